"""Opening a table: all its terms on one page, which Enter accepts as they stand."""

from msgspec.structs import replace

from door.base.errors import Refused
from door.base.text import dollars
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.live_page import LEAVE_KEY, room_prompt
from door.core.play.offers import open_table
from door.core.rounds import stakes
from door.core.rounds.offers import Terms
from door.features.parties.screens.joining import go_to_table
from door.features.parties.service.opening import read_stake
from door.screens.nickname import require_nickname
from door.tables.games import APPEARANCES, games_by_key
from door.tables.layouts.betting import figures
from door.tables.live.game_choice import games_for_callers
from door.ui.colours import BLACK
from door.ui.drawing.boxes import PLAQUE_ROW, TOP
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.menu import Menu, MenuEntry
from door.ui.parts.text import Heading, Plaque
from door.ui.prompt import Choice, Prompt, choices
from door.ui.spans import Span, dim, money, text_of
from engine.games import GAMES

PLACE = "new table"
_SEATS, _STAKE, _WHO, _PACE = "s", "b", "p", "l"
_OPEN = Choice(ENTER, "open the table", id="open")
_COLUMNS = Column(8, gap=1, name="Term"), Column(12, name="Now"), Column(50, name="About")


async def host_table(call: Call, back: str | None = None) -> None:
    """`back` is where leaving leads, if not the menu."""
    if round_id := await _NewTable(call, back).run():
        await go_to_table(call, round_id)


class _NewTable:
    def __init__(self, call: Call, back: str | None) -> None:
        self._call, self._back = call, back
        offered = games_for_callers(call.hall.config)
        self._games = {key: game for key, game in games_by_key().items() if game in offered}
        if not offered:
            raise Refused("The sysop has closed every game for two or more.")
        game = max(offered, key=lambda game: GAMES[game].most_seats)
        self._terms = Terms(game, GAMES[game].most_seats, is_public=False, is_live=True)

    async def run(self) -> int | None:
        call = self._call
        with call.at(PLACE, self._scene):
            while True:
                with forgiving(call):
                    pressed = await ask(call, self._prompt())
                    if pressed == LEAVE_KEY:
                        return None
                    if pressed != _OPEN.id:
                        self._terms = await self._changed(pressed)
                    elif await require_nickname(call):
                        return await open_table(call.player, self._terms)

    async def _changed(self, pressed: str) -> Terms:
        terms, most = self._terms, GAMES[self._terms.game].most_seats
        if game := self._games.get(pressed):
            room = GAMES[game].most_seats
            seats = room if terms.seats == most else min(terms.seats, room)
            return replace(terms, game=game, seats=seats)
        if pressed == _SEATS:
            if most == 2:
                raise Refused(f"{GAMES[terms.game].title} is a game for two.")
            return replace(terms, seats=terms.seats - 1 if terms.seats > 2 else most)
        if pressed == _WHO:
            return replace(terms, is_public=not terms.is_public)
        if pressed == _PACE:
            return replace(terms, is_live=not terms.is_live)
        return replace(terms, stake=await self._ask_stake())

    async def _ask_stake(self) -> int:
        call, terms = self._call, self._terms
        if call.player.is_guest:
            raise Refused(stakes.GUESTS_PLAY_FREE)
        most = min(call.hall.config.money.max_bet, call.player.bankroll)
        label, offered = f"For what stake, $0 to {dollars(most)}?", (Choice(ENTER, "go back"),)
        prompt = Prompt(label, offered, entry="amount", escape="", amounts=(0, most))
        while typed := await ask(call, prompt):
            with forgiving(call):
                return read_stake(call.player, terms.game, figures(typed))
        return terms.stake

    def _prompt(self) -> Prompt:
        games = choices("".join(self._games), "game", on="menu")
        terms = choices(_SEATS + _STAKE + _WHO + _PACE, "terms", on="list")
        return room_prompt("Open this table?", _OPEN, *games, *terms, back=self._back)

    def _scene(self) -> Scene:
        games = Menu((2, TOP + 1), tuple(map(self._game, self._games, self._games.values())))
        terms = Listing((3, PLAQUE_ROW - 6), _COLUMNS, _rows(self._terms), key_width=1)
        bar = Heading((3, PLAQUE_ROW - 7), "Terms", terminal_only=True)
        foot = Plaque(("You get a code and a link to send your friends",), terminal_only=True)
        return Scene("A new table", BLACK, [games, bar, terms, foot])

    def _game(self, key: str, game: str) -> MenuEntry:
        look, most = APPEARANCES[game], GAMES[game].most_seats
        is_chosen = game == self._terms.game
        note = "chosen" if is_chosen else f"2 to {most} seats" if most > 2 else "for two"
        return MenuEntry(key, GAMES[game].title, look.felt, note, is_chosen, look.emblem)


def _rows(terms: Terms) -> tuple[Row, ...]:
    pot = f"each, for a pot of up to {dollars(terms.stake * terms.seats)}; no guests"
    return (
        _row(_SEATS, "Seats", str(terms.seats), _about_seats(terms.seats)),
        _row(
            _STAKE,
            "Stake",
            money(dollars(terms.stake)),
            pot if terms.stake else "so guests can play too",
        ),
        _row(_WHO, "Who", "public", "shown in the main hall, for anyone")
        if terms.is_public
        else _row(_WHO, "Who", "private", "only those with its code or link"),
        _row(_PACE, "Pace", "live", _about_live(terms.seats))
        if terms.is_live
        else _row(_PACE, "Pace", "at leisure", "each move waits up to seven days"),
    )


def _about_seats(seats: int) -> str:
    return "or start with fewer" if seats > 2 else "you and one other"


def _about_live(seats: int) -> str:
    return "a missed turn is played for you" if seats > 2 else "a turn clock, if you both agree"


def _row(key: str, term: str, now: Span, about: str) -> Row:
    say = f"{key.upper()}, {term}: {text_of((now,))}, {about}."
    return Row((term, now, dim(about)), say, keys=(key,))
