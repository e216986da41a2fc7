"""A round's turn clock, as its moves wind it. `agreement` starts one, and `tending` runs them."""

from msgspec import Struct

from door.core import signals
from door.core.round_state import RoundRow
from door.core.rounds import rows, series
from door.db.tx import Tx

BETWEEN_ROUNDS = 20  # seconds more for a series's next move, in which to see how a round ended
_TOGETHER = 5  # seconds between the ends of two calls
# For a query on `calls`: the process, if it is one that a caller could call again.
SERVER = "iif(way IN ('door', 'local'), NULL, process)"


class Terms(Struct, frozen=True):
    seconds: int  # for each move
    call_back: int  # more, once a round, for a dropped line


class TurnClock(Struct, frozen=True):
    terms: Terms
    proposer: int  # a seat
    due: float | None  # None while it is only proposed
    turn: int | None  # the seat whose time it is
    dropped: int  # a bit for each seat that has had this round's time to call back


def of_round(tx: Tx, row: RoundRow) -> TurnClock | None:
    found = row.state == "open" and tx.row(
        """SELECT seconds, call_back, proposer, due, dropped FROM turn_clocks WHERE round = ?
           AND (due IS NOT NULL OR EXISTS (SELECT 1 FROM calls WHERE id = proposed_in))""",
        row.id,
    )
    return TurnClock(Terms(*found[:2]), found[2], found[3], row.turn, found[4]) if found else None


def of_series(tx: Tx, round_id: int) -> TurnClock | None:
    """That of the round which this one's series has reached."""
    row = rows.get(tx, series.last_round(tx, round_id))
    return of_round(tx, row) if row else None


def any_running(tx: Tx) -> bool:
    return bool(tx.value("SELECT 1 FROM turn_clocks WHERE due IS NOT NULL LIMIT 1"))


def running_for(tx: Tx, player: int) -> list[int]:
    """The player's rounds that are on the clock; those that wait for them first."""
    found = tx.rows(
        """SELECT id FROM (
               SELECT id, turn = 0 AS is_mine FROM rounds INDEXED BY rounds_unfinished
               WHERE kind = 'live' AND owner = ?1 AND state IN ('offered', 'open')
               UNION ALL SELECT id, turn = 1 FROM rounds WHERE player1 = ?1 AND state = 'open')
           JOIN turn_clocks ON round = id WHERE due IS NOT NULL ORDER BY is_mine DESC, due""",
        player,
    )
    return [round_id for (round_id,) in found]


def wind(tx: Tx, row: RoundRow) -> None:
    """After every move."""
    if row.state == "open":
        sql = "UPDATE turn_clocks SET due = ? + seconds WHERE round = ? AND due IS NOT NULL"
        tx.run(sql, tx.now, row.id)
    else:
        tx.run("DELETE FROM turn_clocks WHERE round = ?", row.id)


def hand_on(tx: Tx, ended: int, following: int) -> None:
    """To the next round of a series, in which each may again call back once."""
    tx.run("UPDATE turn_clocks SET round = ?, dropped = 0 WHERE round = ?", following, ended)


def extend(tx: Tx, round_id: int, seconds: float) -> None:
    tx.run("UPDATE turn_clocks SET due = due + ? WHERE round = ?", seconds, round_id)


def stop(tx: Tx, round_id: int) -> None:
    """The round goes on, with a week for each move."""
    if tx.value("DELETE FROM turn_clocks WHERE round = ? RETURNING due", round_id) is not None:
        tx.run("INSERT OR IGNORE INTO stopped_clocks VALUES (?1, 0), (?1, 1)", round_id)
    tell_seats(tx, round_id)


def was_stopped(tx: Tx, round_id: int) -> bool:
    """Of the round that this one's series has reached."""
    row = rows.get(tx, series.last_round(tx, round_id))
    return row is not None and row.state == "open" and of_round(tx, row) is None


def stopped_for(tx: Tx, player: int) -> tuple[str, ...]:
    """Their opponents at the open tables whose clocks have stopped since they last came in."""
    found = tx.rows(
        """SELECT name FROM stopped_clocks CROSS JOIN rounds ON rounds.id = round
           JOIN players ON players.id = iif(seat, owner, player1)
           WHERE iif(seat, player1, owner) = ? AND state = 'open'
               AND round NOT IN (SELECT round FROM turn_clocks WHERE due IS NOT NULL)""",
        player,
    )
    return tuple(name for (name,) in found)


def forget_stopped(tx: Tx, player: int) -> None:
    sql = """DELETE FROM stopped_clocks WHERE (
                 SELECT state != 'open' OR iif(seat, player1, owner) = ?
                 FROM rounds WHERE id = round)"""
    tx.run(sql, player)


def stop_for(tx: Tx, player: int) -> None:
    for round_id in running_for(tx, player):
        stop(tx, round_id)


def stop_if_both_cut_off(tx: Tx, player: int) -> None:
    """The player is leaving. If their opponent has only just gone, a board is probably closing."""
    sql = """SELECT 1 FROM rounds JOIN players ON players.id = iif(owner = ?2, player1, owner)
             WHERE rounds.id = ?1 AND last_call >= ?3
                 AND players.id NOT IN (SELECT player FROM calls)"""
    for round_id in running_for(tx, player):
        if tx.value(sql, round_id, player, tx.now - _TOGETHER):
            stop(tx, round_id)


def stop_all(tx: Tx) -> None:
    for (round_id,) in tx.rows("SELECT round FROM turn_clocks"):
        stop(tx, round_id)


def tell_seats(tx: Tx, round_id: int) -> None:
    for player in tx.row("SELECT owner, player1 FROM rounds WHERE id = ?", round_id) or ():
        signals.send(tx, player)
