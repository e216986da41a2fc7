"""Skill ratings, as the hall keeps them."""

import asyncio

import pytest

from door.features.ratings.service import marks_of
from door.features.ratings.store import grades, mistakes
from engine.games import GAMES
from engine.record import parse_record
from engine.round import restore
from tests.support.best_play import best_move, rank
from tests.support.skill.ratings import TIMID, play_best, ratings


async def costliest(hall, caller):
    return await hall.store.read(mistakes.costliest, caller.player, 99)


async def test_a_round_keeps_its_grade_and_a_player_their_costliest_slips(hall):
    pip = await hall.tables.caller()
    for _ in range(mistakes.KEPT + 2):
        table = await hall.tables.play(pip, *TIMID)
    own = (await ratings(hall, pip))["dice21"]
    kept = hall.query("SELECT choices, best, rating FROM grades WHERE round = ?", table.row.id)
    assert kept == [(1, 0, own.rating)] and own.basis == mistakes.KEPT + 2
    found = await costliest(hall, pip)
    assert [(slip.move, slip.best) for slip in found] == [("stand", "roll")] * mistakes.KEPT
    assert restore(parse_record(found[0].position)).turn == 0


async def test_it_is_provisional_at_first_and_forgets_old_rounds(hall):
    pip = await hall.tables.caller()
    await hall.tables.play(pip, "yahtsee", "6666612345", None, "score c", "quit")
    await play_best(hall, pip)
    early = (await ratings(hall, pip))["yahtsee"]
    assert early.rank == "provisional" and early.rating < 1200
    await play_best(hall, pip, rounds=3)
    later = (await ratings(hall, pip))["yahtsee"]
    assert later.settled and early.rating < later.rating < 2000
    await play_best(hall, pip, rounds=9)
    last = (await ratings(hall, pip))["yahtsee"]
    assert (last.rating, last.rank) == (2000, "Grandmaster")
    assert 0 <= last.basis - GAMES["yahtsee"].rated_by.window < 60


@pytest.mark.parametrize("then", ["pause", "hint", "quit", "lapse"])
@pytest.mark.parametrize("settings", ["money.reset_each_season = true"])
async def test_nothing_hides_a_slip(hall, then):
    pip = await hall.tables.caller()
    table = await hall.tables.play(pip, "yahtsee", "6666612345", None, "score c")
    if then == "hint":
        await table.hint()
    elif then == "quit":
        await table.play("quit")
    elif then == "lapse":
        await hall.pass_days(32)
    await hall.tables.hang_up(pip)
    own = (await ratings(hall, pip))["yahtsee"]
    assert own.basis == 1 and own.rating < (100 if then == "pause" else 50)
    assert len(await costliest(hall, pip)) == (then in ("quit", "lapse"))


async def test_hinting_at_the_hard_choices_does_not_raise_it(hall):
    found = {}
    for name in ("Errs", "Hints"):
        caller = await hall.tables.caller(name)
        # The same dice whatever is kept, and the second best move wherever it is close.
        table = await hall.tables.play(caller, "yahtsee", "1246335" * 28, None)
        while not table.is_over:
            best, *others = rank(table.view())
            is_hard = others and 0 < best.value - others[0].value < 1
            if is_hard and name == "Hints":
                await table.hint()
            await table.play(others[0].move if is_hard and name == "Errs" else best.move)
        found[name] = (await ratings(hall, caller))["yahtsee"].rating
    assert found["Hints"] < found["Errs"] < 2000


async def test_a_daily_is_graded_only_once_its_day_is_over(hall):
    pip = await hall.tables.caller()
    await hall.tables.play_round(pip, "daily")
    assert (await ratings(hall, pip), await costliest(hall, pip)) == ({}, [])
    await hall.pass_days(1)
    assert (await ratings(hall, pip))["yahtsee"].rating < 1000
    assert await costliest(hall, pip)


async def test_a_round_that_moves_on_while_it_is_graded_is_graded_again(hall):
    pip = await hall.tables.caller()
    table = await hall.tables.play(pip, "yahtsee", "", None)
    stale = await hall.store.read(grades.waiting, table.row.id)
    await table.play(best_move(table.view()))
    await hall.store.write(grades.keep, stale, None, None)
    await hall.tables.hang_up(pip)
    assert (await ratings(hall, pip))["yahtsee"].basis == 1


async def test_others_get_a_turn_at_every_move_that_is_graded(hall):
    row = await play_best(hall, await hall.tables.caller())
    waiting, turns = await hall.store.read(grades.waiting, row.id), 0
    grading = asyncio.create_task(marks_of(waiting))
    while not grading.done():
        turns += 1
        await asyncio.sleep(0)
    assert turns >= len(parse_record(row.record).moves)
