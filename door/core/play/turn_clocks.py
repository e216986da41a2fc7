"""What one seat may ask of its table's turn clock."""

from contextlib import suppress

from door.base.errors import StoreFailure
from door.core.play.live import LiveTable
from door.core.rounds import clock_agreement, turn_clock
from door.core.rounds.turn_clock import ClockTerms, TurnClock


def terms_at(table: LiveTable) -> ClockTerms:
    """Those that are agreed or proposed there, or else the sysop's."""
    clock, settings = table.seating.clock, table.store.config.tables
    return clock.terms if clock else ClockTerms(settings.turn_seconds, settings.call_back_seconds)


async def clock_at(table: LiveTable) -> TurnClock | None:
    return await table.store.read(turn_clock.of_series, table.row.id)


async def ask_for(table: LiveTable, terms: ClockTerms) -> None:
    """Propose a clock, or agree to the other seat's proposal."""
    await table.store.write(clock_agreement.ask_for, table.caller, table.row.id, terms)


def withdraw_proposal(table: LiveTable) -> None:
    table.store.write_and_forget(clock_agreement.withdraw, table.caller)


async def is_off_the_clock(table: LiveTable) -> bool:
    """Whether the hall has stopped its clock."""
    with suppress(StoreFailure):
        return await table.store.read(turn_clock.was_stopped, table.row.id)
    return False
