"""Each day's puzzles, and the one answer that each player gives to each."""

from datetime import date, timedelta

from msgspec import Struct

from door.base.errors import Refused
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.db.tx import Tx
from door.features.daily.store import daily
from door.features.daily.store.daily import Daily
from engine.record import Record, dump_record, parse_record
from engine.seeds import derive

A_DAY = 5  # as in `engine.puzzles`, which is too slow to load for the menu


class Answer(Struct, frozen=True):
    move: str
    is_right: bool


def source(tx: Tx, days_ago: int) -> Daily:
    """The day, seed and rules to make puzzles from. The seed tells nothing of the Daily's."""
    found = daily.of_day(tx, _day(tx, days_ago))
    return Daily(found.day, derive(found.seed, "puzzles"), found.rules)


def of_day(tx: Tx, day: str) -> list[Record]:
    """Empty until somebody has asked for them."""
    rows = tx.rows("SELECT record FROM puzzles WHERE day = ? ORDER BY number", day)
    return [parse_record(record) for (record,) in rows]


def keep(tx: Tx, day: str, made: list[Record]) -> list[Record]:
    """Returns those that stand: another process may have made them meanwhile."""
    if not of_day(tx, day):
        for number, record in enumerate(made, 1):
            tx.run("INSERT INTO puzzles VALUES (?, ?, ?)", day, number, dump_record(record))
    return of_day(tx, day)


def answers(tx: Tx, player: int, day: str) -> dict[int, Answer]:
    """By the puzzle's number, from 1."""
    sql = "SELECT number, move, is_right FROM puzzle_answers WHERE player = ? AND day = ?"
    return {row[0]: Answer(row[1], bool(row[2])) for row in tx.rows(sql, player, day)}


def left_to_answer(tx: Tx, player: int, days_ago: int) -> int:
    return A_DAY - len(answers(tx, player, _day(tx, days_ago)))


def solved_today(tx: Tx, player: int) -> int:
    """By the hall's day. A league's, which the puzzles keep, may be one behind."""
    sql = """SELECT count(*) FROM puzzle_answers
             WHERE player = ? AND day >= date(?, '-2 days') AND at >= ? AND is_right"""
    return int(tx.value(sql, player, tx.today, tx.midnight))


def _day(tx: Tx, days_ago: int) -> str:
    return (date.fromisoformat(daily.current(tx).day) - timedelta(days_ago)).isoformat()


def answer(tx: Tx, caller: ActiveCall, day: str, number: int, given: Answer) -> None:
    calls.require(tx, caller)
    if not tx.run(
        "INSERT OR IGNORE INTO puzzle_answers VALUES (?, ?, ?, ?, ?, ?)",
        *(caller.player, day, number, given.move, given.is_right, tx.now),
    ):
        raise Refused("You have answered that puzzle already.")


def require_current(tx: Tx, day: str) -> None:
    """Once the day is over, any guest can see its answers."""
    if day != daily.current(tx).day:
        raise Refused("The day has turned, and there are new puzzles.")
