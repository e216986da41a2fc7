"""A round's turn clock, as its moves wind it.

Two callers agree one, and whoever runs out forfeits. A live table of three or more has one from the
start, which "plays on": see `missed_turns`.
"""

from msgspec import Struct

from door.core import signals
from door.core.round_state import RoundRow
from door.core.rounds import parties, rows, series
from door.db.tx import Tx
from engine.record import parse_record

BETWEEN_ROUNDS = 20  # seconds more for a series's next move, in which to see how a round ended
MOST_MISSED = 3  # turns in a row, where the clock plays on. The last of them gives up the seat
_TO_WATCH_A_TURN = 5  # seconds
_ON_ITS_WAY = 1  # second, for a move that was made in time
_TOGETHER = 5  # seconds between the ends of two calls
# For a query on `calls`: the process, if it is one that a caller could call again.
SERVER = "iif(way IN ('door', 'local'), NULL, process)"


class ClockTerms(Struct, frozen=True):
    seconds: int  # for each move
    call_back: int  # more, once a round, for a dropped line


class TurnClock(Struct, frozen=True):
    terms: ClockTerms
    proposer: int  # a seat
    due: float | None  # None while it is only proposed
    turn: int | None  # the seat whose time it is
    dropped: int  # a bit for each seat that has had this round's time to call back
    plays_on: bool = False


def of_round(tx: Tx, row: RoundRow) -> TurnClock | None:
    found = row.state == "open" and tx.row(
        """SELECT seconds, call_back, proposer, due, dropped, plays_on FROM turn_clocks
           WHERE round = ?
               AND (due IS NOT NULL OR EXISTS (SELECT 1 FROM calls WHERE id = proposed_in))""",
        row.id,
    )
    if not found:
        return None
    seconds, call_back, proposer, due, dropped, plays_on = found
    return TurnClock(
        ClockTerms(seconds, call_back), proposer, due, row.turn, dropped, bool(plays_on)
    )


def of_series(tx: Tx, round_id: int) -> TurnClock | None:
    """That of the round which this one's series has reached."""
    row = rows.get(tx, series.last_round(tx, round_id))
    return of_round(tx, row) if row else None


def any_running(tx: Tx) -> bool:
    return bool(tx.value("SELECT 1 FROM turn_clocks WHERE due IS NOT NULL LIMIT 1"))


def running_for(tx: Tx, player: int) -> list[int]:
    """The player's rounds that are on the clock; those that wait for them first."""
    found = tx.rows(
        """SELECT id FROM seats INDEXED BY seats_unfinished JOIN turn_clocks USING (round)
           JOIN rounds ON id = round
           WHERE player = ? AND ended IS NULL AND seats.state = 'taken' AND due IS NOT NULL
           ORDER BY turn = seat DESC, due""",
        player,
    )
    return [round_id for (round_id,) in found]


def prepare(tx: Tx) -> None:
    """Before a clock starts. With none running nobody tended them, which was no outage."""
    if not any_running(tx):
        tx.run("UPDATE clocks_tended SET at = ?", tx.now)


def start_playing_on(tx: Tx, row: RoundRow) -> None:
    """Only at a live table of three or more, with two people at it. It runs from the next step."""
    if len(row.seats) > 2 and len(row.stakers) > 1 and parties.get(tx, row.party).is_live:
        tx.run(
            """INSERT OR REPLACE INTO turn_clocks
                   (round, seconds, call_back, proposer, proposed_in, plays_on)
               VALUES (?, ?, 0, 0, 0, 1)""",
            *(row.id, tx.config.tables.live_turn_seconds),
        )


def missed(tx: Tx) -> list[int]:
    """The rounds whose clocks play on, and have run out."""
    sql = "SELECT round FROM turn_clocks WHERE plays_on AND due < ?"
    return [round_id for (round_id,) in tx.rows(sql, tx.now - _ON_ITS_WAY)]


def pause(tx: Tx, round_id: int) -> None:
    """One that plays on, while nobody is there to be kept waiting."""
    tx.run("UPDATE turn_clocks SET due = NULL WHERE round = ?", round_id)
    tell_seats(tx, round_id)


def resume(tx: Tx, round_id: int) -> None:
    if tx.value("SELECT plays_on AND due IS NULL FROM turn_clocks WHERE round = ?", round_id):
        prepare(tx)
        tx.run("UPDATE turn_clocks SET due = ? + seconds WHERE round = ?", tx.now, round_id)
        tell_seats(tx, round_id)


def restart_playing_on(tx: Tx) -> None:
    """The hall has been down, or its clock has jumped, which is no player's fault."""
    sql = "UPDATE turn_clocks SET due = ? + seconds WHERE plays_on AND due NOT NULL RETURNING round"
    for (round_id,) in tx.rows(sql, tx.now):
        tell_seats(tx, round_id)


def wind(tx: Tx, before: RoundRow, row: RoundRow) -> None:
    """After every step. One seat's leaving gives the mover no more time, unless for new dice."""
    if row.state == "open":
        resume(tx, row.id)
        has_same_seats = _still_in(before) == _still_in(row)
        if has_same_seats or before.turn != row.turn or _faces(before) != _faces(row):
            sql = "UPDATE turn_clocks SET due = ? + seconds WHERE round = ? AND due IS NOT NULL"
            tx.run(sql, tx.now + _time_to_watch(before, row), row.id)
    else:
        tx.run("DELETE FROM turn_clocks WHERE round = ?", row.id)


def _time_to_watch(before: RoundRow, row: RoundRow) -> int:
    """The characters between two people move at once, but take a while to show."""
    if before.turn is None or row.turn is None or before.turn == row.turn:
        return 0
    if before.turn < row.turn:
        between = row.seats[before.turn + 1 : row.turn]
    else:
        between = row.seats[before.turn + 1 :] + row.seats[: row.turn]
    return _TO_WATCH_A_TURN * sum(seat.level is not None for seat in between)


def _faces(row: RoundRow) -> str:
    return parse_record(row.record).faces


def _still_in(row: RoundRow) -> int:
    return sum(seat.state == "taken" for seat in row.seats)


def hand_on(tx: Tx, ended: int, following: int) -> None:
    """To the next round of a series, in which each may again call back once."""
    tx.run("UPDATE turn_clocks SET round = ?, dropped = 0 WHERE round = ?", following, ended)


def extend(tx: Tx, round_id: int, seconds: float) -> None:
    tx.run("UPDATE turn_clocks SET due = due + ? WHERE round = ?", seconds, round_id)


def stop(tx: Tx, round_id: int) -> None:
    """The round goes on, with a week for each move. One that plays on is left to pause itself."""
    sql = "DELETE FROM turn_clocks WHERE round = ? AND NOT plays_on RETURNING due"
    if tx.value(sql, round_id) is not None:
        tx.run("INSERT OR IGNORE INTO stopped_clocks VALUES (?1, 0), (?1, 1)", round_id)
    tell_seats(tx, round_id)


def was_stopped(tx: Tx, round_id: int) -> bool:
    """Of the round that this one's series has reached."""
    row = rows.get(tx, series.last_round(tx, round_id))
    return row is not None and row.state == "open" and len(row.seats) == 2 and not of_round(tx, row)


def stopped_for(tx: Tx, player: int) -> tuple[str, ...]:
    """Their opponents at the open tables whose clocks have stopped since they last came in."""
    found = tx.rows(
        """SELECT name FROM stopped_clocks CROSS JOIN seats AS own USING (round, seat)
           JOIN seats AS other ON other.round = own.round AND other.seat != own.seat
           JOIN players ON players.id = other.player
           WHERE own.player = ? AND own.ended IS NULL
               AND own.round NOT IN (SELECT round FROM turn_clocks WHERE due IS NOT NULL)""",
        player,
    )
    return tuple(name for (name,) in found)


def forget_stopped(tx: Tx, player: int) -> None:
    sql = """DELETE FROM stopped_clocks WHERE (
                 SELECT ended IS NOT NULL OR player = ? FROM seats
                 WHERE round = stopped_clocks.round AND seat = stopped_clocks.seat)"""
    tx.run(sql, player)


def stop_for(tx: Tx, player: int) -> None:
    for round_id in running_for(tx, player):
        stop(tx, round_id)


def stop_if_both_cut_off(tx: Tx, player: int) -> None:
    """The player is leaving. If their opponent has only just gone, a board is probably closing."""
    sql = """SELECT 1 FROM seats JOIN players ON players.id = player
             WHERE round = ?1 AND player != ?2 AND last_call >= ?3
                 AND players.id NOT IN (SELECT player FROM calls)"""
    for round_id in running_for(tx, player):
        if tx.value(sql, round_id, player, tx.now - _TOGETHER):
            stop(tx, round_id)


def stop_all(tx: Tx) -> None:
    for (round_id,) in tx.rows("SELECT round FROM turn_clocks"):
        stop(tx, round_id)


def tell_seats(tx: Tx, round_id: int) -> None:
    sql = "SELECT player FROM seats WHERE round = ? AND player IS NOT NULL"
    for (player,) in tx.rows(sql, round_id):
        signals.send(tx, player)
