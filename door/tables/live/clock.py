"""Proposing a turn clock, agreeing to one, and saying what becomes of it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from door.base.text import counted
from door.call.asking import Actions, confirm_at_table
from door.call.call import Call
from door.call.exits import GetUp, GoTo, Quit, ToMenu
from door.call.waiting import alongside
from door.core.play import turn_clocks
from door.core.play.live import LiveTable
from door.core.rounds.clock_agreement import BOTH_ON
from door.core.rounds.turn_clock import MOST_MISSED, ClockTerms, TurnClock
from door.tables.live.countdown import AT, Countdown, Reminder, reminder_name
from door.tables.live.display import missed_turn_line
from door.tables.live.sitters import seats_for
from door.ui.colours import BLACK
from door.ui.parts.part import Part
from door.ui.parts.text import Text
from door.ui.prompt import Choice
from door.ui.spans import dim, key

_CLOCK = Choice("@", "clock", spare=True)


class TableClock:
    def __init__(self, call: Call, table: LiveTable, opponent: Callable[[], str]) -> None:
        self._call = call
        self._table = table
        self._opponent = opponent
        self._countdown = Countdown(call, table, opponent)
        self._known: TurnClock | None = None
        self._missed = [seat.missed for seat in table.row.seats]  # of which the caller knows
        self._has_asked = False
        self._has_heard_proposal = False  # it is announced once, however often it is made

    @contextmanager
    def watching(self) -> Iterator[None]:
        """While the caller sits at the table."""
        call, table = self._call, self._table
        call.errands.stop(reminder_name(table))
        try:
            with alongside(self._countdown.tick()):
                yield
        except (GetUp, ToMenu, GoTo, Quit):
            own = table.seating.own
            if table.seating.is_on_clock and own and own.state == "taken":
                reminder = Reminder(call, table, self._company())
                call.errands.start(reminder_name(table), reminder.run)
            raise
        finally:
            if self._has_asked:
                turn_clocks.withdraw_proposal(table)

    def catch_up(self) -> None:
        before, clock = self._known, self._table.seating.clock
        self._known = clock
        if line := self._news(before, clock):
            self._call.display.say(line)
        self._countdown.follow(clock)
        if clock != before:
            self._call.display.touch()

    def tell_missed_turns(self) -> None:
        call, table, before = self._call, self._table, self._missed
        self._missed = [seat.missed for seat in table.row.seats]
        for seat, (was, now) in enumerate(zip(before, self._missed, strict=False)):
            if now > was and seat == table.seat:
                left = counted(MOST_MISSED - now, "more turn")
                more = f" Miss {left}, and you lose your seat." if table.state == "open" else ""
                call.display.say(f"Your turn was played for you.{more}")
            elif now > was:
                call.display.say(missed_turn_line(seats_for(call, table.seating), seat))

    def actions(self) -> Actions:
        seating = self._table.seating
        is_pair = len(seating.row.seats) == 2 and None not in seating.row.players
        if (
            not is_pair
            or self._table.state != "open"
            or not turn_clocks.terms_at(self._table).seconds
        ):
            return {}
        is_wanted = seating.other_is_on and not seating.is_on_clock
        return {_CLOCK if is_wanted else replace(_CLOCK, does=""): self._ask_for}

    def parts(self) -> list[Part]:
        clock = self._known
        if clock is None or clock.due is not None:
            return self._countdown.parts()
        if clock.proposer == self._table.seat:
            return [Text(AT, (dim(" Clock proposed "),), say="", on=BLACK)]
        how = (": ", key(_CLOCK.key)) if self._call.console.is_terminal else ()
        return [Text(AT, (" Clock proposed", *how, " "), say="", on=BLACK)]

    def _company(self) -> str:
        return "friends" if len(self._table.row.seats) > 2 else self._opponent()

    async def _ask_for(self) -> None:
        call, table = self._call, self._table
        clock, terms = table.seating.clock, turn_clocks.terms_at(table)
        if clock and clock.due is not None:
            call.display.announce(f"The clock is on: {_each_move(terms)}.")
        elif not table.seating.other_is_on:
            call.display.warn(BOTH_ON)
        elif clock and clock.proposer == table.seat:
            call.display.announce(f"It is for {self._opponent()} to agree to the clock.")
        elif await self._confirm("Agree to" if clock else "Propose", terms):
            self._has_asked = True
            await turn_clocks.ask_for(table, terms)
            call.hall.notifications.hurry()

    async def _confirm(self, verb: str, terms: ClockTerms) -> bool:
        call = self._call
        if terms.call_back:
            more = _duration(terms.call_back)
            call.display.announce(f"A dropped line gets {more} more to call back, once a round.")
        return await confirm_at_table(call, f"{verb} a clock of {_each_move(terms)}?", _CLOCK.key)

    def _news(self, before: TurnClock | None, clock: TurnClock | None) -> str:
        if any(each and each.plays_on for each in (before, clock)):
            return ""  # the waiting room has told of it
        was_running = before is not None and before.due is not None
        if clock is None:
            is_off = was_running and self._table.state == "open"
            return "The hall has stopped the clock. A move may take seven days." if is_off else ""
        if before and clock.dropped > before.dropped:
            more = _duration(clock.terms.call_back)
            return f"A line has dropped or gone silent, so this move gets {more} more."
        if clock.due is not None:
            return "" if was_running else f"The clock is on: {_each_move(clock.terms)}."
        if clock.proposer == self._table.seat:
            return "" if before else f"The clock starts if {self._opponent()} agrees."
        if self._has_heard_proposal:
            return ""
        self._has_heard_proposal = True
        return f"{self._opponent()} proposes a turn clock: {self._call.how_to(_CLOCK)}."


def _each_move(terms: ClockTerms) -> str:
    return f"{_duration(terms.seconds)} a move, or forfeit"


def _duration(seconds: int) -> str:
    return counted(seconds, "second") if seconds % 60 else counted(seconds // 60, "minute")
