"""Once a round between callers is over: looking back at it, and playing on."""

from msgspec.structs import replace

from door.base.text import listed
from door.call.asking import ask
from door.call.call import Call
from door.call.exits import GetUp
from door.core.play import offers
from door.core.play.live import LiveTable
from door.core.play.party_news import PartyNews
from door.core.rounds.seating import Seating
from door.tables import events
from door.tables.live.display import LiveDisplay
from door.tables.live.game_choice import ask_game, games_for_callers
from door.tables.live.prompts import AGAIN, CHANGE_GAME, PLAY_BACK, REMATCH, REVIEW, TALLY
from door.tables.live.roster import tally_scene
from door.tables.live.series_result import SeriesResult
from door.tables.review.show import show_review
from door.tables.turn import show_committed
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt
from engine.games import GAMES

_BACK = Prompt(
    "The tally of this table's rounds.",
    (Choice(ENTER, "back"), Choice("q", "", touch_label="")),
    escape="",
)


class Afterwards:
    def __init__(self, display: LiveDisplay) -> None:
        self._display = display
        self.result: SeriesResult | None = None  # once the caller has gone on to it
        self.has_sat_at_next = False  # before that round began, so they are to see its start

    async def obey(self, pressed: str, news: PartyNews) -> None:
        """An answer to `prompts.after_round`. Raises GetUp to go to the party's next round."""
        display, call, table = self._display, self._display.call, self._display.table
        ways_on = {REMATCH.key: _rematch, AGAIN.id: _play_again, CHANGE_GAME.id: _change_game}
        if pressed == REVIEW.key:
            await show_review(display, table.record(), await table.unchosen())
        elif pressed == PLAY_BACK.key:
            for showing in events.play_back(call, table.row.id):
                await showing
        elif pressed == TALLY.id:
            await _show_tally(call, news)
        elif play_on := ways_on.get(pressed):
            offer = following(table, news)
            if round_id := await play_on(call, table, offer):
                self.has_sat_at_next = offer is None or offer.row.state == "offered"
                raise GetUp(round_id)
        elif table.next_round:
            await show_committed(display, table, await table.go_on())
            call.waiter.hear_news()  # of those who follow the series to this round
        else:
            self.result = SeriesResult(table, await table.winners())


def following(table: LiveTable, news: PartyNews | None) -> Seating | None:
    """The party's next round, once somebody has offered one."""
    if news is None or table.state != "done" or table.next_round:
        return None
    return news.current if news.current.row.id > table.row.id else None


def offer_line(call: Call, offer: Seating | None) -> str:
    """Of those who have sat down at the next round, while the caller has not."""
    if offer is None or offer.row.state != "offered" or offer.has_sat:
        return ""
    seats = zip(offer.row.seats, offer.names, strict=True)
    ready = [call.fit_name(name) for seat, name in seats if seat.has_sat and name]
    if offer.party.is_challenge:
        return f"{listed(ready)} offers a rematch: {call.how_to(REMATCH)}."
    who = listed(ready) if len(ready) <= 2 else f"{len(ready)} of the others"
    return f"{who} {'has' if len(ready) == 1 else 'have'} sat down for the next round."


async def _rematch(call: Call, table: LiveTable, offer: Seating | None) -> int:
    """Typed at a standing offer, R may be the start of a remark, so it stakes nothing by itself."""
    if offer and offer.row.state == "offered" and offer.row.held and call.console.is_terminal:
        return offer.row.id
    return await offers.play_again(call.player, table.seating.party.id, table.terms)


async def _play_again(call: Call, table: LiveTable, offer: Seating | None) -> int:
    """On the terms that the prompt has shown."""
    if offer and offer.row.state != "offered":
        return offer.row.id
    terms = table.terms
    if offer:
        terms = replace(terms, game=offer.row.game, best_of=offer.best_of)
    return await offers.play_again(call.player, table.seating.party.id, terms)


async def _change_game(call: Call, table: LiveTable, offer: Seating | None) -> int | None:
    if offer:
        call.display.warn("The next round has been chosen. Change the game after it.")
        return None
    people = 1 + len(table.seating.others)
    games = [key for key in games_for_callers(call.hall.config) if GAMES[key].most_seats >= people]
    with call.aside("question"):
        game = await ask_game(call, games)
    if game is None:
        return None
    terms = replace(table.terms, game=game, best_of=1)
    return await offers.play_again(call.player, table.seating.party.id, terms)


async def _show_tally(call: Call, news: PartyNews) -> None:
    with call.addresses.at("#scoreboard"), call.at("scoreboard", tally_scene(call, news)):
        await ask(call, _BACK)
