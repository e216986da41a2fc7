"""A card in play at midnight has fifteen minutes more, and its dice stay secret until then."""

import pytest

from door.base.errors import Stale
from door.features.daily.store import daily, ranks
from door.features.scores.catalogue import gather
from tests.support.caller import F3
from tests.support.clock import DAY, MARCH_10_2030
from tests.support.skill.daily import play_daily

MIDNIGHT = MARCH_10_2030 + DAY / 2
DATE = "2030-03-10"


async def test_it_counts_for_its_own_day_and_keeps_the_streak(hall):
    hall.clock.now = MIDNIGHT - 120
    await hall.tables.leave_open(pip := await hall.tables.caller("Pip"), "daily")
    await hall.tables.hang_up(pip)
    hall.clock.now = MIDNIGHT + 14 * 60
    pip = await hall.tables.caller("Pip")
    await hall.tables.finish(await hall.tables.open(pip, "daily"))
    await play_daily(hall, "Pip")
    rounds = hall.query("SELECT day, state FROM rounds ORDER BY id")
    assert rounds == [(DATE, "done"), ("2030-03-11", "done")]
    assert (await hall.store.read(ranks.streak_of, pip.player, "2030-03-11")).days == 2
    hall.sysop.ok("check")


async def test_after_that_it_lapses_and_none_begins_late(hall):
    hall.clock.now = MIDNIGHT - 120
    begun = await hall.tables.leave_open(await hall.tables.caller("Pip"), "daily")
    waiting = await hall.tables.open(await hall.tables.caller("Zed"), "daily")
    hall.clock.now = MIDNIGHT + 1
    with pytest.raises(Stale):
        await waiting.play(None)
    await begun.play("score c")
    hall.clock.now = MIDNIGHT + 15 * 60
    with pytest.raises(Stale):
        await begun.play("score y")


async def test_nothing_tells_how_its_dice_are_best_played_until_then(hall):
    row = await play_daily(hall, "Zed")

    async def revealed():
        await hall.store.catch_up()
        await hall.grade()
        return [
            await hall.store.read(daily.best, DATE) is not None,
            await hall.store.read(ranks.last_over, row.owner) is not None,
            bool(hall.query("SELECT 1 FROM grades")),
            "dice are hidden" not in hall.sysop.ok("replay", row.id),
        ]

    hall.clock.now = MIDNIGHT + 14 * 60
    assert await revealed() == [False] * 4
    lists = {each.key: each for each in (await hall.store.read(gather)).lists}
    assert "last cards" in lists["daily-skill"].when_empty
    hall.clock.now = MIDNIGHT + 15 * 60
    assert await revealed() == [True] * 4


@pytest.mark.parametrize("is_plain", [False, True])
async def test_the_deadline_shows_at_the_table_and_on_leaving(hall, is_plain):
    hall.clock.now = MIDNIGHT - 110
    pip = await hall.call()
    if is_plain:
        await pip.type("/plain\r", "Pick a game")
    await pip.open("daily", "Roll within 2 minutes. A card in play then gets 15 minutes more")
    await pip.start_turn(None if is_plain else "Closes in 17 minutes")
    await pip.type("\x03", "Finish your Daily card within 17 minutes, or it lapses")
    assert "Everything is saved" not in pip.text
    await pip.type("y", "Come again")
    await pip.see("Finish your Daily card within 17 minutes")


async def test_a_card_filled_after_midnight_ends_on_its_standing(hall):
    hall.clock.now = MIDNIGHT - 110
    pip = await hall.call()
    await pip.open("daily")
    await pip.start_turn()
    await pip.type(F3, "Pick a game")
    hall.clock.advance(seconds=300)
    await pip.open("daily", "Finish this card within 12 minutes")
    await pip.keep_dice()
    await pip.type("q")
    await pip.settle()
    await pip.type("y", "Press Enter to see how you stand")
    await pip.type(" ", "THE DAILY, MAR 10")
    await pip.see("New dice now")
