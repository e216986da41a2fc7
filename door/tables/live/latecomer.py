"""For one who has a table's code, but no seat in the round that it has reached."""

from msgspec.structs import replace

from door.call.addresses import of_round
from door.call.call import Call
from door.call.exits import GetUp
from door.call.live_page import LivePage, room_prompt
from door.core.play import offers, party_news
from door.core.rounds.offers import Terms
from door.tables import events
from door.tables.live.prompts import AGAIN
from door.tables.live.roster import seats_scene
from door.tables.live.waiting_room import may_sit
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.prompt import Choice, Prompt

_ASK, _WATCH = Choice(ENTER, "join the next round", id="ask"), Choice("w", "watch")


async def come_late(call: Call, round_id: int) -> None:
    """Raises GetUp with a round in which they may sit, and Stale if there is nothing for them."""
    party = await party_news.party_at(call.player, round_id)
    await _LatecomerPage(call, party).visit()


class _LatecomerPage(LivePage):
    place = "table"

    def __init__(self, call: Call, party: int) -> None:
        super().__init__(call)
        self._party = party
        self._news: party_news.PartyNews

    async def look(self, *, is_news: bool) -> None:
        self._news = await party_news.news_of(self.call.player, self._party)
        current = self._news.current
        if not self._news.is_welcome:
            raise GetUp
        if current.row.state == "withdrawn":
            self.call.display.announce("That table has closed.")
            raise GetUp
        if current.own or current.row.state == "offered":
            raise GetUp(current.row.id)

    async def choose(self) -> str:
        with self.call.waiter.excused():
            return await super().choose()

    def scene(self) -> Scene:
        return seats_scene(self.call, self._news)

    def prompt(self) -> Prompt:
        current = self._news.current
        has_room = len(current.others) < current.party.seats
        if current.row.state != "open":
            offered = [replace(AGAIN, does="sit down")] if has_room else []
            label = "They are between rounds." if has_room else "Every seat is taken."
        elif self._news.has_asked:
            offered, label = [_WATCH], "You have asked for a seat in the next round."
        elif has_room:
            offered, label = [_ASK, _WATCH], "They are in the midst of a round."
        else:
            offered, label = [_WATCH], "Every seat is taken, but you can watch."
        return room_prompt(label, *offered, back="lobby")

    async def go_to(self, pressed: str) -> None:
        call, current = self.call, self._news.current
        row = current.row
        if pressed != _WATCH.key and not await may_sit(call, row.stake, of_round(row.id)):
            return
        if pressed == AGAIN.id:
            terms = Terms(row.game, stake=row.stake, best_of=current.best_of)
            raise GetUp(await offers.play_again(call.player, self._party, terms))
        if pressed == _ASK.id:
            await offers.ask_for_seat(call.player, self._party)
        for watching in events.watch(call, row.id):
            await watching
