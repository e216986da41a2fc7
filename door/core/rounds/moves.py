"""The moves of a round between callers, who may be in different processes."""

from collections.abc import Sequence

from door.base.errors import Stale
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.chance import Chance
from door.core.round_state import RoundRow, Step
from door.core.rounds import rows, seats, series, settlement
from door.core.rounds.seating import Seating, seating_at
from door.db.tx import Tx


def move(
    tx: Tx, caller: ActiveCall, before: RoundRow, step: Step, following: Sequence[Step]
) -> Seating:
    calls.require(tx, caller)
    revision = tx.value("SELECT revision FROM rounds WHERE id = ?", before.id)
    if revision != before.revision or settlement.is_overdue(tx, before):
        raise Stale
    if before.turn is not None and before.seats[before.turn].missed:
        seats.set_missed(tx, before.id, before.turn, 0)
    return seating_at(tx, caller.player, settlement.record_step(tx, before, step, following))


def resign(tx: Tx, caller: ActiveCall, round_id: int, chance: Chance) -> None:
    """The round, or all of its series, whoever is to move."""
    calls.require(tx, caller)
    row = rows.get(tx, series.last_round(tx, round_id))
    seat = row.seat_of(caller.player) if row and row.state == "open" else None
    if row is None or seat is None or row.seats[seat].state != "taken":
        raise Stale
    settlement.forfeit(tx, row, seat, "resigned", chance)
