"""The work of rating a round, counted in SQLite's steps, does not grow with a player's history."""

import pytest

from door.base.ticket import Ticket
from door.core import arrivals
from door.core.rounds import rows
from door.features.ratings.service import marks_of
from door.features.ratings.store import grades, queue, standings
from tests.support.live import copy_round
from tests.support.skill.ratings import TIMID, beat, liar


async def steps_to_rate(hall, round_id, copies):
    """Rates that many copies of the round, and counts the steps of the last."""
    marks = await marks_of(await hall.store.read(grades.waiting, round_id))

    def rate(tx):
        steps = []

        def step():
            steps.append(1)
            return False  # so the statement goes on

        for copy in [copy_round(tx, round_id) for _ in range(copies)]:
            tx.run("INSERT INTO ungraded VALUES (?)", copy)
            steps.clear()
            tx.db.set_progress_handler(step, 10)
            grades.keep(tx, waiting := grades.waiting(tx, copy), *marks)
            standings.of_player(tx, waiting.row.owner)
            standings.leaders(tx, waiting.kind, 10)
            tx.db.set_progress_handler(None)
        return len(steps)

    return await hall.store.write(rate)


@pytest.mark.parametrize("kind", ["dice21", "liar", "live"])
async def test_twice_the_history_is_no_more_work(hall, kind):
    pip = await hall.tables.caller()
    if kind == "dice21":
        round_id = (await hall.tables.play(pip, *TIMID)).row.id
    elif kind == "liar":
        round_id = await liar(hall, pip, wins=False)
    else:
        round_id = await beat(hall, pip, await hall.tables.caller("Zed"))
    first, second = [await steps_to_rate(hall, round_id, 320) for _ in range(2)]
    assert 0 < second <= first * 1.1


async def steps_to_arrive(hall, pip, round_ids):
    """After 400 more of each round, all waiting to be graded. They ended before the last call."""

    def arrive(tx):
        for round_id in round_ids:
            for copy in [copy_round(tx, round_id) for _ in range(400)]:
                queue.add(tx, copy)
        tx.run("UPDATE players SET last_call = ?", tx.now)
        steps = []
        tx.db.set_progress_handler(lambda: bool(steps.append(1)), 10)
        arrivals.begin(tx, pip.player, hall.process, Ticket("telnet"))
        due = queue.due_for(tx, pip.player, 200)
        tx.db.set_progress_handler(None)
        sql = f"SELECT id FROM rounds WHERE {rows.OF_PLAYER} ORDER BY id DESC LIMIT 200"
        assert due == sorted(round_id for (round_id,) in tx.rows(sql, pip.player))
        return len(steps)

    return await hall.store.write(arrive)


async def test_arriving_and_finding_what_to_grade_do_not_grow_either(hall):
    pip, zed = await hall.tables.caller(), await hall.tables.caller("Zed")
    others = (await hall.tables.play(zed, *TIMID)).row.id
    round_ids = [await beat(hall, pip, zed), await beat(hall, zed, pip), others]
    first, _, third = [await steps_to_arrive(hall, pip, round_ids) for _ in range(3)]
    assert 0 < third <= first * 1.1
