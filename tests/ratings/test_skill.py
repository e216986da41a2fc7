"""Skill ratings, as the hall keeps them."""

from door.store.ratings import grades, slips
from engine.record import parse_record
from engine.round import restore

TIMID = ("dice21", "616", "bet 1", "stand")  # goes first, and stands on 6


async def rating(hall, caller, kind):
    await hall.grade()
    sql = "SELECT rating, basis FROM ratings WHERE player = ? AND kind = ? ORDER BY season DESC"
    return await hall.store.read(lambda tx: tx.row(sql, caller.player, kind))


async def test_a_round_keeps_its_grade_and_a_player_their_costliest_slips(hall):
    pip = await hall.tables.caller()
    for _ in range(slips.KEPT + 2):
        table = await hall.tables.play(pip, *TIMID)
    found, choices = await rating(hall, pip, "dice21")
    kept = await hall.store.read(grades.of_round, table.row.id)
    assert (kept.choices, kept.best, kept.rating, choices) == (1, 0, found, slips.KEPT + 2)
    costliest = await hall.store.read(slips.costliest, pip.player, 99)
    assert [(slip.move, slip.best) for slip in costliest] == [("stand", "roll")] * slips.KEPT
    assert restore(parse_record(costliest[0].position)).turn == 0


async def test_a_paused_card_is_rated_but_gives_no_slips(hall):
    pip = await hall.tables.caller()
    table = await hall.tables.play(pip, "yahtsee", "6666612345", None, "score c")
    await hall.tables.hang_up(pip)
    paused, _ = await rating(hall, pip, "yahtsee")
    assert paused < 200
    assert await hall.store.read(slips.costliest, pip.player, 99) == []
    pip = await hall.tables.caller()
    table = await hall.tables.open(pip, "yahtsee")
    await table.hint()
    await table.play("score l")
    await table.hint()
    await hall.tables.hang_up(pip)
    hinted, choices = await rating(hall, pip, "yahtsee")
    assert hinted < paused and choices == 1
