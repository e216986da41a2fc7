"""A caller's place in the league's Daily while it is still being played."""

from door.features.daily.store import daily, ranks
from door.features.league.message import seal
from door.features.league.standings import own_standings
from tests.support.league.boards import LEAGUE
from tests.support.skill.daily import play_daily
from tests.support.tour import step


async def test_scores_so_far_cross_the_league_without_their_dice(broker, join, clock, rng):
    attic, barn = join(broker, "attic"), join(broker, "barn")
    score = await attic.daily("Ann", rng)
    assert b"faces" not in seal(LEAGUE, 1, await attic.store.read(own_standings))
    await attic.sync()
    await barn.sync()
    try:
        await (await barn.call()).hang_up()
        mine = (await play_daily(barn, "Pip")).score
        pip = await barn.call()
        await step(pip, "d", "What now")
        assert "1st of 1 so far; league 1st of 2" in pip.text
        await pip.see(rf"2\. Ann +{score} +{mine - score} behind, attic")
        await pip.type("c", "1st of 2 in the league so far")
        await barn.pass_days(1)
        today, over = await barn.store.read(daily.latest, 2)
        for day in (today, over):  # a day that is over counts only games that were replayed
            assert await barn.store.read(ranks.at_other_boards, day) == []
    finally:
        await barn.close()
