"""What a caller does at a table of friends until its round begins."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from msgspec.structs import replace

from door.base.errors import StoreFailure
from door.base.text import dollars, listed
from door.call.addresses import of_round
from door.call.asking import Actions, ask, confirm_at_table
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.exits import GetUp, GoTo, ToMenu
from door.call.live_page import room_prompt
from door.call.places import Action
from door.core.play import offers, party_news
from door.core.play.live import LiveTable
from door.core.rounds import parties
from door.core.rounds.sitting import FULL
from door.tables import events
from door.tables.live.prompts import in_company, terms_of
from door.tables.live.sitters import sitters_at
from door.tables.sharing import show_share
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt, Share
from engine.games import GAMES
from engine.levels import LEVELS

# Signs, not letters, which may be the start of a remark.
_SIT = Choice(ENTER, "sit down", id="sit", guarded=True)
_START = Choice(ENTER, "start", id="start", guarded=True)
_ADD = Choice("+", "character", id="add", touch_label="add a character", weight="peer")
_REMOVE = Choice("-", "remove", id="remove", weight="quiet")
_STAND_UP = Choice("!", "stand up", id="stand-up", weight="quiet")
_DECLINE = Choice("!", "sit this one out", id="stand-up", weight="quiet")
_NAME_IN_LEGEND = 10
_BETWEEN_LOOKS = 0.5  # seconds. A look reads nothing unless the player has news


class WaitingRoom:
    def __init__(self, call: Call, table: LiveTable) -> None:
        self._call = call
        self._table = table

    @contextmanager
    def keeping_seat(self) -> Iterator[None]:
        """One who wanders off from a live table is told when it begins, wherever they are."""
        call, table, errand = self._call, self._table, f"start {self._table.row.id}"
        call.errands.stop(errand)
        try:
            yield
        except (GetUp, ToMenu, GoTo):
            if table.state == "offered" and table.seating.has_sat and table.seating.party.is_live:
                call.errands.start(errand, partial(_tell_of_start, call, table.row.id))
            raise

    def prompt(self) -> Prompt:
        """It gives no count of seats: a prompt that changed would void a press on its way."""
        seating = self._table.seating
        if seating.has_sat:
            return (
                self._as_host()
                if self._is_host
                else in_company("Waiting for the others.", _STAND_UP)
            )
        if not (seating.own or self._has("open")):
            return in_company(FULL)
        stake = seating.row.held
        label = (
            f"Sit down, and put {dollars(stake)} in the pot?"
            if stake
            else "Sit down? It costs nothing."
        )
        return in_company(label, _SIT, *([_DECLINE] if seating.own else []))

    def actions(self) -> Actions:
        call, seating = self._call, self._table.seating
        if not seating.has_sat:
            return {}
        lines = (f"Come and play {terms_of(seating)} at {call.hall.config.hall.name}.",)
        share = Share((*lines, f"Table code: {seating.party.code}"), f"join/{seating.party.code}")
        sharing = Choice("*", "share", spare=True, shares=share, touch_label="")
        actions: Actions = {sharing: partial(show_share, call, share)}
        added = events.waiting_room_actions(call, self._table)
        return {choice: action for each in (*added, actions) for choice, action in each.items()}

    async def obey(self, pressed: str) -> None:
        acts: dict[str, Action] = {
            _SIT.id: partial(sit_down, self._call, self._table),
            _START.id: self._start,
            _ADD.id: self._add_character,
            _REMOVE.id: self._remove,
            _STAND_UP.id: self._stand_up,
        }
        await acts[pressed]()

    @property
    def _is_host(self) -> bool:
        seating = self._table.seating
        return parties.host_at(seating.party, seating.row) == self._call.player.id

    def _has(self, state: str) -> bool:
        return any(seat.state == state for seat in self._table.row.seats)

    def _as_host(self) -> Prompt:
        row = self._table.row
        may_start = sum(seat.has_sat for seat in row.seats) > 1
        start = replace(_START, weight="quiet") if self._has("reserved") else _START
        offered = [start] if may_start else []
        offered += [_ADD] if self._has("open") and not row.held else []
        offered += [_REMOVE] if may_start or self._has("reserved") else []
        if self._has("reserved"):
            label = "It begins when all are in."
        else:
            label = (
                "Start now, or wait for more."
                if may_start
                else "Send your friends the code or the link."
            )
        return in_company(label, *offered, _STAND_UP)

    async def _start(self) -> None:
        call, seating = self._call, self._table.seating
        seats = zip(seating.row.seats, seating.names, strict=True)
        late = [call.fit_name(name) for seat, name in seats if seat.state == "reserved"]
        whom = listed(late) if len(late) <= 2 else f"{len(late)} of your friends"
        if not late or await confirm_at_table(call, f"Start without {whom}?", ""):
            await offers.start_early(call.player, seating.row.id)

    async def _add_character(self) -> None:
        named = {str(number): CHARACTERS[level].name for number, level in enumerate(LEVELS, 1)}
        if picked := await self._pick("Which character? The last plays best.", named):
            await offers.add_character(
                self._call.player, self._table.row.id, LEVELS[int(picked) - 1]
            )

    async def _remove(self) -> None:
        call, seating = self._call, self._table.seating
        others = {
            str(number + 1): call.fit_name(sitter.name, _NAME_IN_LEGEND)
            for number, sitter in enumerate(sitters_at(seating))
            if number != seating.seat and seating.row.seats[number].state != "open"
        }
        if picked := await self._pick("Remove whom? One who has sat cannot come back.", others):
            number = int(picked) - 1
            await offers.remove(call.player, seating.row.id, number, seating.row.seats[number])

    async def _pick(self, label: str, named: dict[str, str]) -> str:
        offered = [Choice(key, name, weight="peer") for key, name in named.items()]
        with self._call.aside("question"):
            pressed = await ask(self._call, room_prompt(label, *offered, back="back"))
        return pressed if pressed in named else ""

    async def _stand_up(self) -> None:
        call, seating = self._call, self._table.seating
        is_last = seating.row.stakers == [call.player.id]
        question = (
            "Nobody else has sat down. Call the round off?" if is_last else "Give up your seat?"
        )
        if await confirm_at_table(call, question, _STAND_UP.key):
            await self._table.call_off()
            back = " Your stake is back." if seating.has_sat and seating.row.held else ""
            call.display.announce(f"You have left the table.{back}")
            call.hall.notifications.hurry()
            raise GetUp


async def sit_down(call: Call, table: LiveTable) -> None:
    if await may_sit(call, table.row.held, of_round(table.row.id)):
        await table.accept()
        call.player.count_move()


async def may_sit(call: Call, stake: int, address: str) -> bool:
    return all([await asking for asking in events.ready_to_sit(call, stake, address)])


async def _tell_of_start(call: Call, round_id: int) -> None:
    player, heard = call.player, -1
    while True:
        if player.own_news != heard:
            heard = player.own_news
            with suppress(StoreFailure):
                found = await party_news.seating_of(player, round_id)
                if found is None or not found.has_sat or found.row.state != "offered":
                    break
        await asyncio.sleep(_BETWEEN_LOOKS)
    if found and found.has_sat and found.row.state == "open":
        how = f" Type /join {found.party.code}" if call.console.is_terminal else ""
        line = f"Your table has begun its {GAMES[found.row.game].title}.{how}"
        call.waiter.announcements.add(line, address=of_round(round_id))
        call.options.play("alert")
