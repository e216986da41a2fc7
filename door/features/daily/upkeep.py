"""What the sysop's acts do to the Daily."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from door.base.text import counted
from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.daily.store import daily
from door.features.ratings.store import queue
from door.sysop import events, reopening
from door.sysop.events import Dropped
from engine.daily import DAILY_GAME, replay_daily
from engine.record import MalformedRecord, parse_record


@events.merge_drops.handler
def _second_attempts(tx: Tx, old: int, kept: int) -> Dropped:
    """Whoever began second could have known the dice."""
    found = tx.rows(
        """SELECT max(id) FROM rounds WHERE owner IN (?, ?) AND game = ?
               AND kind = 'daily' GROUP BY day HAVING count(*) > 1""",
        *(old, kept, DAILY_GAME),
    )
    what = f"The second attempt at {counted(len(found), 'Daily', 'Dailies')}"
    return Dropped([round_id for (round_id,) in found], what)


@events.outlasting_reset.handler
def _attempts_to_remember(tx: Tx) -> list[int]:
    """A league's dice cannot change, so whoever has seen today's must not play them again."""
    return [row.id for row in _attempts(tx, daily.current(tx).day)] if tx.config.in_league else []


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    """The hall has a new secret, and so new dice."""
    tx.run("DELETE FROM dailies WHERE day NOT IN (SELECT day FROM rounds WHERE kind = 'daily')")
    tx.clear("daily_spread")
    daily.turn(tx)


@events.clock_turned_back.handler
def _turn_back(tx: Tx, undone: Counter[str]) -> None:
    today = daily.today(tx)
    for row in rows.select(tx, "WHERE kind = 'daily' AND day > ?", today):
        _keep_as_ordinary(tx, row)
    undone["dailies"] = tx.run("DELETE FROM dailies WHERE day > ?", today)
    if undone["dailies"]:
        tx.run("UPDATE dailies SET best = NULL, is_over = 0 WHERE day = ?", today)
        for row in _attempts(tx, today):
            events.ending_undone(tx, row.id)
        tx.run("UPDATE hall SET secret = randomblob(32)")  # those days' dice have been seen
    undone["rounds"] += reopening.undo_lapses(tx, today)


def _keep_as_ordinary(tx: Tx, row: RoundRow) -> None:
    """An attempt at a day that has yet to come is on no list. If not finished, it is over."""
    if row.state not in ("done", "void"):
        rows.close_unplayed(tx, row.id, "withdrawn")
    tx.run("UPDATE rounds SET kind = 'house', day = NULL WHERE id = ?", row.id)
    queue.add(tx, row.id)


def _attempts(tx: Tx, day: str) -> list[RoundRow]:
    return rows.select(tx, "WHERE kind = 'daily' AND day = ?", day)


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    counted_again = tx.rows(
        """SELECT day, score, count(*) FROM rounds WHERE kind = 'daily' AND score IS NOT NULL
           GROUP BY day, score"""
    )
    wrong = set(counted_again) ^ set(tx.rows("SELECT * FROM daily_spread WHERE cards != 0"))
    for day in sorted({day for day, _, _ in wrong}):
        yield f"The places in the Daily of {day} are miscounted."
    for round_id, record, day, seed, rules in tx.db.execute(
        """SELECT id, record, day, seed, rules FROM rounds LEFT JOIN dailies USING (day)
           WHERE kind = 'daily' ORDER BY id"""
    ):
        with suppress(MalformedRecord):  # which is reported with the other rounds
            if seed is None or replay_daily(parse_record(record), seed, rules) is None:
                yield (
                    f"Round {round_id}: it was not played on the dice and rules of the Daily "
                    f"for {day}."
                )
