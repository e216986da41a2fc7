"""What the sysop's acts do to the puzzles."""

from collections import Counter

from door.db.tx import Tx
from door.features.daily.store import daily
from door.sysop import events


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    """Of two answers the first stands, since whoever gave the second could have seen it marked."""
    tx.run(
        """INSERT INTO puzzle_answers SELECT ?, day, number, move, is_right, at
           FROM puzzle_answers WHERE player = ? ON CONFLICT DO UPDATE
           SET move = excluded.move, is_right = excluded.is_right, at = excluded.at
           WHERE (excluded.at, excluded.is_right) < (at, is_right)""",
        *(kept, old),
    )


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("puzzles", "puzzle_answers")


@events.moments.handler
def _moments() -> dict[str, str]:
    return {"puzzle_answers": "at"}


@events.clock_turned_back.handler
def _turn_back(tx: Tx, undone: Counter[str]) -> None:
    for table in ("puzzles", "puzzle_answers"):
        tx.run(f"DELETE FROM {table} WHERE day > ?", daily.today(tx))
