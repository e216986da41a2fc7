"""Agreeing a turn clock: one caller asks for it, and it starts when the other does too."""

from door.base.errors import Refused, Stale
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.round_state import RoundRow
from door.core.rounds import rows, series, turn_clock
from door.core.rounds.turn_clock import ClockTerms
from door.db import locks
from door.db.tx import Tx

BOTH_ON = "A turn clock needs both of you to be on."


def ask_for(tx: Tx, caller: ActiveCall, round_id: int, terms: ClockTerms) -> None:
    calls.require(tx, caller)
    row = rows.get(tx, series.last_round(tx, round_id))
    if row is None or row.state != "open" or caller.player not in row.players:
        raise Stale
    if len(row.seats) > 2 or None in row.players:
        raise Refused("A turn clock is agreed between two callers.")
    clock, seat = turn_clock.of_round(tx, row), row.seat_of(caller.player)
    if clock and clock.due is not None:
        return
    servers = _servers(tx, row)
    if clock and clock.proposer != seat and clock.terms == terms:
        _start(tx, row, servers)
    else:
        tx.run(
            """INSERT OR REPLACE INTO turn_clocks (round, seconds, call_back, proposer, proposed_in)
               VALUES (?, ?, ?, ?, ?)""",
            *(row.id, terms.seconds, terms.call_back, seat, caller.call),
        )
    turn_clock.tell_seats(tx, row.id)


def withdraw(tx: Tx, caller: ActiveCall) -> None:
    """On getting up: a clock must not start behind its proposer's back."""
    sql = "SELECT round FROM turn_clocks WHERE proposed_in = ? AND due IS NULL"
    for (round_id,) in tx.rows(sql, caller.call):
        turn_clock.stop(tx, round_id)


def _servers(tx: Tx, row: RoundRow) -> list[str | None]:
    """The server that each seat has called; None for a door."""
    servers = []
    for player in row.players:
        call = tx.row(f"SELECT process, {turn_clock.SERVER} FROM calls WHERE player = ?", player)
        if call is None or not locks.is_running(tx.config, call[0]):
            raise Refused(BOTH_ON)
        servers.append(call[1])
    return servers


def _start(tx: Tx, row: RoundRow, servers: list[str | None]) -> None:
    turn_clock.prepare(tx)
    sql = "UPDATE turn_clocks SET due = ? + seconds, server0 = ?, server1 = ? WHERE round = ?"
    tx.run(sql, tx.now, *servers, row.id)
