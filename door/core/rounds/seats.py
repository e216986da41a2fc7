"""The seats of a round between callers, as rows."""

from collections.abc import Iterable, Sequence

from msgspec import json
from msgspec.structs import astuple

from door.core.round_state import Cause, Seat, Step
from door.db.tx import Tx

_COLUMNS = ", ".join(Seat.__struct_fields__)
_MARKS = ", ".join("?" * len(Seat.__struct_fields__))


def of_round(tx: Tx, round_id: int) -> tuple[Seat, ...]:
    sql = f"SELECT {_COLUMNS} FROM seats WHERE round = ? ORDER BY seat"
    return tuple(Seat(*row) for row in tx.rows(sql, round_id))


def lay(tx: Tx, round_id: int, seats: Sequence[Seat]) -> None:
    """In place of any that it had."""
    tx.run("DELETE FROM seats WHERE round = ?", round_id)
    for number, seat in enumerate(seats):
        put(tx, round_id, number, seat)


def put(tx: Tx, round_id: int, number: int, seat: Seat) -> None:
    sql = f"INSERT OR REPLACE INTO seats (round, seat, {_COLUMNS}) VALUES (?, ?, {_MARKS})"
    tx.run(sql, round_id, number, *astuple(seat))


def note_step(tx: Tx, round_id: int, step: Step) -> None:
    """Who has left; and once it is over, how each has done."""
    for number in step.gone:
        tx.run("UPDATE seats SET state = 'left' WHERE round = ? AND seat = ?", round_id, number)
    for number, result in enumerate(zip(step.payouts, step.places, step.scores, strict=True)):
        sql = "UPDATE seats SET payout = ?, place = ?, score = ? WHERE round = ? AND seat = ?"
        tx.run(sql, *result, round_id, number)


def note_cause(tx: Tx, round_id: int, number: int, cause: Cause) -> None:
    tx.run("UPDATE seats SET left_by = ? WHERE round = ? AND seat = ?", cause, round_id, number)


def give_back(tx: Tx, round_id: int, number: int) -> None:
    sql = "UPDATE seats SET state = 'taken', left_by = '', missed = 0 WHERE round = ? AND seat = ?"
    tx.run(sql, round_id, number)


def set_missed(tx: Tx, round_id: int, number: int, turns: int) -> None:
    tx.run("UPDATE seats SET missed = ? WHERE round = ? AND seat = ?", turns, round_id, number)


def unchosen(tx: Tx, round_id: int, number: int) -> list[int]:
    """The indexes, in the record's moves, of those that the hall made for this seat."""
    sql = "SELECT unchosen FROM seats WHERE round = ? AND seat = ?"
    return list(json.decode(tx.value(sql, round_id, number) or "[]"))


def add_unchosen(tx: Tx, round_id: int, number: int, moves: Iterable[int]) -> None:
    listed = json.encode([*unchosen(tx, round_id, number), *moves]).decode()
    tx.run("UPDATE seats SET unchosen = ? WHERE round = ? AND seat = ?", listed, round_id, number)
