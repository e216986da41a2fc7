"""Ratings by results: Liar Dice, and games between callers."""

import pytest

from engine.rating.glicko import Result, Strength, aged, rated
from tests.support.skill.ratings import beat, liar, ratings, rivals

RESETS = ["money.reset_each_season = true"]


def test_glickmans_own_example():
    games = [(1400, 30, 1), (1550, 100, 0), (1700, 300, 0)]
    after = rated(Strength(1500, 200), [Result(Strength(r, d), score) for r, d, score in games])
    assert (after.rating, after.deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_time_away_widens_the_deviation_up_to_a_newcomers():
    known = Strength(1600, 50)
    assert 50 < aged(known, 30).deviation < aged(known, 10**6).deviation == 350


async def test_liar_dice_moves_with_each_result_and_grows_surer(hall):
    pip, seen = await hall.tables.caller(), []
    for wins in (True, False) * 9:
        await liar(hall, pip, wins=wins)
        seen.append((await ratings(hall, pip))["liar"])
    assert seen[0].rating > seen[1].rating < seen[2].rating
    assert seen[0].deviation > seen[-1].deviation
    assert (seen[0].rank, seen[-1].settled) == ("provisional", True)
    assert await rivals(hall, pip) == [(2, 9, 9)]


async def test_a_hinted_win_is_unrated_but_a_hinted_loss_counts(hall):
    pip = await hall.tables.caller()
    await liar(hall, pip, wins=True, hint=True)
    assert await ratings(hall, pip) == {}
    await liar(hall, pip, wins=False, hint=True)
    own = (await ratings(hall, pip))["liar"]
    assert own.rating < 1500 and own.basis == 1


async def test_a_weak_opponent_cannot_be_farmed(hall):
    pip, seen = await hall.tables.caller(), set()
    for _ in range(4):
        await liar(hall, pip, wins=True, level=0)
        seen.add((await ratings(hall, pip))["liar"].rating)
    assert len(seen) == 1


async def test_a_round_left_open_is_lost_until_it_is_finished(hall):
    pip = await hall.tables.caller()
    await hall.tables.play(pip, "liar", "61 11111 22346", "bet 0", "stand")
    await hall.tables.hang_up(pip)
    assert (await ratings(hall, pip))["liar"].rating < 1500
    await hall.tables.play(await hall.tables.caller(), "liar", "2" * 10, "claim 11111")
    own = (await ratings(hall, pip))["liar"]
    assert own.rating > 1500 and own.basis == 1
    assert await rivals(hall, pip) == [(2, 1, 0)]


@pytest.mark.parametrize("start_time", [1900800000])  # 27 March 2030
@pytest.mark.parametrize(("settings", "days"), [("", 8), (*RESETS, 6)])
async def test_whoever_abandons_a_live_round_loses_it(hall, days):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    await hall.tables.sit_down(pip, zed, "yahtsee")
    await hall.pass_days(days)
    left, stayed = [(await ratings(hall, each))["live"].rating for each in (pip, zed)]
    assert left < 1500 < stayed


@pytest.mark.parametrize("start_time", [1901228400])  # 31 March 2030, 23:00
@pytest.mark.parametrize("settings", [f'{RESETS[0]}\n[hall]\ntimezone = "UTC"'])
async def test_a_live_round_that_the_season_cuts_short_is_lost_by_nobody(hall):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    await hall.tables.sit_down(pip, zed, "yahtsee")
    await hall.pass_days(0.1)
    assert hall.query("SELECT state FROM rounds") == [("lapsed",)]
    assert await ratings(hall, pip) == {}


async def test_beating_the_same_account_again_and_again_gains_next_to_nothing(hall):
    pip, zed, seen = await hall.tables.caller("Pip"), await hall.tables.caller("Zed"), []
    for _ in range(30):
        await beat(hall, pip, zed)
        seen.append((await ratings(hall, pip))["live"])
    assert seen[0].rating > 1600
    assert seen[-1].rating - seen[4].rating < 5
    assert not seen[-1].settled
    assert (await rivals(hall, pip), await rivals(hall, zed)) == (
        [("Zed", 30, 0)],
        [("Pip", 0, 30)],
    )


async def test_nor_does_losing_now_and_then_to_start_afresh(hall):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    for game in range(1, 80):
        await (beat(hall, pip, zed) if game % 8 else beat(hall, zed, pip))
    assert (await ratings(hall, pip))["live"].rating < 1600


async def test_an_idle_players_deviation_grows_until_they_are_provisional_again(hall):
    pip = await hall.tables.caller()
    for number in range(20):
        await liar(hall, pip, wins=bool(number % 2))
    before = (await ratings(hall, pip))["liar"]
    assert before.settled
    await hall.pass_days(2)
    soon = (await ratings(hall, pip))["liar"]
    await hall.pass_days(38)
    later = (await ratings(hall, pip))["liar"]
    assert before.deviation < soon.deviation <= 90 < later.deviation
    assert (soon.settled, later.settled, later.rating) == (True, False, before.rating)
    assert later.deviation == pytest.approx((before.deviation**2 + 40 * 10.4**2) ** 0.5, abs=2)
    hall.sysop.ok("check")
