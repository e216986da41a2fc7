"""What a player stands to lose by staying away, and how soon."""

from collections.abc import Iterator
from itertools import chain

from msgspec import Struct

from door.base.hooks import Hook
from door.base.text import dollars, time_left
from door.core import ledger, seasons
from door.core.rounds import seating, settlement
from door.core.rounds.turn_clock import MOST_MISSED
from door.db.tx import Tx

_PRESSING = 2 * 86400  # seconds


class Deadline(Struct, frozen=True):
    kind: str
    seconds: float  # left, at the least
    warning: str
    is_pressing: bool = False  # so that it is also told on arriving
    interrupts: bool = False  # and even to one who arrives in the midst of play


feature_deadlines = Hook[[Tx, int], list[Deadline]]("events")


def of_player(tx: Tx, player: int) -> list[Deadline]:
    """The soonest of each kind, in the order that they fall due."""
    found = chain(_at_tables(tx, player), *feature_deadlines(tx, player), _of_season(tx, player))
    soonest: dict[str, Deadline] = {}
    for deadline in sorted(found, key=lambda each: each.seconds):
        soonest.setdefault(deadline.kind, deadline)
    return list(soonest.values())


def _at_tables(tx: Tx, player: int) -> Iterator[Deadline]:
    for table in seating.tables_of(tx, player):
        row, clock = table.row, table.clock
        forfeit = f"forfeit {dollars(row.held)}" if row.held else "forfeit"
        if clock and clock.plays_on:
            warning = (
                f"Play goes on with {table.other}: miss {MOST_MISSED} turns, and you {forfeit}."
            )
            yield Deadline("clock", (clock.due or tx.now) - tx.now, warning)
        elif clock and clock.due is not None:
            warning = f"The clock runs on with {table.other}: move in time, or {forfeit}."
            yield Deadline("clock", clock.due - tx.now, warning)
        elif row.state == "open" and table.my_move:
            left = settlement.seconds_left(tx, row, tx.now)
            warning = f"Move against {table.other} within {time_left(left)}, or {forfeit}."
            yield Deadline("move", left, warning, left < _PRESSING)


def _of_season(tx: Tx, player: int) -> Iterator[Deadline]:
    if tx.config.money.reset_each_season and (stake := ledger.staked(tx, player)):
        left = tx.start_of(seasons.season_ends(tx)) - tx.now
        warning = (
            f"Finish your open rounds within {time_left(left)}, or their {dollars(stake)} lapses."
        )
        yield Deadline("season", left, warning, left < _PRESSING)
