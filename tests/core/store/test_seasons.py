"""The lists, the Daily, and the turning of days and seasons."""

import asyncio

import pytest

from door.base.errors import Refused, Stale
from door.core import calendar, seasons
from door.features.daily.store import daily
from door.features.league.standings import own_standings
from door.features.scores.catalogue import gather
from door.features.scores.store import high_scores
from tests.support.best_play import best_move

WIN, LOSS = ("444", "bet 10 4"), ("111", "bet 10 4")


async def listed(hall, key):
    found = next(each for each in (await hall.store.read(gather)).lists if each.key == key)
    return [(line.rank, line.name, line.value) for line in found.lines]


async def test_ties_share_a_rank(hall):
    for name, outcome in (("Pip", WIN), ("Zed", WIN), ("Ace", LOSS)):
        await hall.tables.play(await hall.tables.caller(name), "chuck", *outcome)
    assert await listed(hall, "richest") == [(1, "Pip", 1030), (1, "Zed", 1030), (3, "Ace", 990)]
    assert await listed(hall, "wins") == [(1, "Pip", 30), (1, "Zed", 30)]


@pytest.mark.parametrize("dodge", ["quit", "hint", "leave"])
async def test_no_way_out_of_a_yahtsee_game_improves_an_average(hall, dodge):
    pip = await hall.tables.caller()
    scores = [
        (await hall.tables.finish(await hall.tables.open(pip, "yahtsee")))["score"]
        for _ in range(3)
    ]
    table = await hall.tables.play(pip, "yahtsee", "66666" * 3, None)
    if dodge == "quit":
        await table.play("quit")
    elif dodge == "hint":
        await table.note_hint()
        await table.play("score y")
        await table.play("score y")
        assert (await hall.tables.finish(table))["score"] > max(scores)
    assert await listed(hall, "averages") == [(1, "Pip", round(sum(scores) / 4, 1))]
    assert await listed(hall, "yahtsee") == [(1, "Pip", max(scores))]


async def test_a_streak_grows_only_by_unaided_wins_for_money(hall):
    pip = await hall.tables.caller()

    async def high_dice(stake, mine, theirs, hint=False):
        table = await hall.tables.play(pip, "high", f"61 {mine} {theirs * 30}", f"bet {stake}")
        if hint:
            await table.note_hint()
        await table.play("stand")
        hall.dice.faces.clear()
        return hall.query("SELECT streak FROM stats WHERE game = 'high'")

    assert await high_dice(1, "66666", "1") == [(1,)]
    assert await high_dice(0, "66666", "1") == [(1,)]
    assert await high_dice(1, "66666", "1", hint=True) == [(1,)]
    assert await high_dice(1, "66666", "1") == [(2,)]
    assert await high_dice(0, "11111", "6") == [(0,)]
    assert await listed(hall, "streaks") == [(1, "Pip", 2)]


async def test_a_season_turns_once_however_many_look_and_however_late(hall):
    await hall.tables.play(await hall.tables.caller(), "chuck", *WIN)
    await hall.tables.caller("Idle")
    hall.clock.advance(200)
    await asyncio.gather(*(hall.reopen().write(calendar.catch_up) for _ in range(5)))
    assert hall.query("SELECT month FROM seasons") == [("2027-03",), ("2027-09",)]
    assert await hall.store.read(high_scores.fame, 9) == [
        ("2027-03", "richest", "Pip", 1030),
        ("2027-03", "win", "Pip", 30),
    ]
    assert await listed(hall, "wins") == []
    assert (await listed(hall, "richest"))[0] == (1, "Pip", 1030)


async def test_the_season_turns_in_the_sysops_time_zone(hall):
    hall.reopen(zone="America/Chicago")
    await hall.pass_days(21.6)  # April in UTC, but not yet in Chicago
    assert await hall.store.read(seasons.season) == (1, "2027-03")
    await hall.pass_days(0.2)
    assert await hall.store.read(seasons.season) == (2, "2027-04")


async def test_starting_afresh_lapses_open_rounds_and_keeps_history(hall):
    hall.reopen("[money]\nreset_each_season = true")
    pip = await hall.tables.caller()
    await hall.tables.play(pip, "chuck", *WIN)
    table = await hall.tables.play(pip, "big6", "", "bet 500 1")
    hall.clock.advance(30)
    with pytest.raises(Stale):
        await table.play("roll")
    assert await hall.tables.worth(pip) == (1000, 0)
    assert hall.query("SELECT state FROM rounds") == [("done",), ("lapsed",)]


async def daily_table(hall, name):
    table = await hall.tables.open(await hall.tables.caller(name), "daily")
    await table.play(None)
    return table


async def test_a_daily_die_is_fixed_by_its_turn_roll_and_position(hall):
    pip, zed = await daily_table(hall, "Pip"), await daily_table(hall, "Zed")
    assert pip.view().table.dice == zed.view().table.dice
    await pip.play("reroll 12345")
    await zed.play("reroll 35")
    assert pip.view().table.dice[2::2] == zed.view().table.dice[2::2]
    await pip.play("reroll 1")
    for table in (pip, zed):
        await table.play("score c")
    assert pip.view().table.dice == zed.view().table.dice


async def test_the_daily_is_one_attempt_and_over_with_its_day(hall):
    pip, zed = await daily_table(hall, "Pip"), await daily_table(hall, "Zed")
    while not pip.played.over:
        await pip.play(best_move(pip.view()))
    score = pip.played.result()["score"]
    with pytest.raises(Refused, match="today's attempt"):
        await daily_table(hall, "Pip")
    assert await listed(hall, "daily") == [(1, "Pip", score)]
    assert not any("best play" in found.note for found in (await hall.store.read(gather)).lists)
    hall.clock.advance(1)
    with pytest.raises(Stale):
        await zed.play("score c")
    assert (await listed(hall, "daily"), await listed(hall, "yahtsee")) == ([], [])
    assert await listed(hall, "last-daily") == [(1, "Pip", score)]
    today, yesterday = await hall.store.read(daily.latest, 2)
    notes = [found.note for found in (await hall.store.read(gather)).lists]
    assert f"Mar 10: best play scored {score}." in notes
    assert today.seed != yesterday.seed


async def test_a_weaker_opponent_gives_no_streak_and_no_seat(hall):
    table = await hall.tables.open(await hall.tables.caller(), "liar")
    table.wanted_level = 0
    table.next_round()
    hall.dice.line_up("61 11111 23456 2345 2345")
    for move in ("bet 1", "stand", "claim 11111"):
        await table.play(move)
    assert hall.query("SELECT wins, streak FROM stats") == [(1, 0)]
    assert (await hall.tables.open(table.caller, "liar")).view().first is None


@pytest.mark.parametrize("ended_by", ["the month", "the sysop"])
async def test_a_round_belongs_to_the_season_in_which_it_began(hall, ended_by):
    pip = await hall.tables.caller()
    card = await hall.tables.play(pip, "yahtsee", "66666" * 4, None, *["score y"] * 4)
    await hall.tables.play(pip, "craps", "34", "bet 1 pass", "roll")
    point = await hall.tables.play(pip, "craps", "22", "bet 500 pass", "roll")
    if ended_by == "the month":
        await hall.pass_days(30)
    else:
        await hall.store.write(seasons.end_season)
    fame, news = hall.query("SELECT * FROM fame"), hall.query("SELECT * FROM news")
    hall.dice.line_up("22")
    await point.play("roll")
    assert (await hall.tables.finish(card))["score"] >= 350
    assert await hall.tables.worth(pip) == (1501, 0)
    assert [await listed(hall, key) for key in ("yahtsee", "wins", "streaks")] == [[], [], []]
    assert hall.query("SELECT DISTINCT season FROM stats UNION SELECT season FROM bests") == [(1,)]
    assert (await hall.store.read(own_standings)).yahtsee == ()
    assert hall.query("SELECT * FROM news WHERE kind != 'badge-earned'") == news
    await hall.store.write(seasons.end_season)
    assert hall.query("SELECT * FROM fame") == fame
    hall.sysop.ok("check")
