"""The lists, the Daily, and the turning of days and seasons."""

import asyncio

import pytest

from door.errors import Refused, Stale
from door.scores import gather
from door.store import calendar
from door.store.rounds import daily
from door.store.scores import lists
from engine.solvers import best_move

WIN, LOSS = ("444", "bet 10 4"), ("111", "bet 10 4")


async def listed(room, key):
    found = next(each for each in (await room.store.read(gather)).lists if each.key == key)
    return [(line.rank, line.name, line.value) for line in found.lines]


async def test_ties_share_a_rank(room):
    for name, outcome in (("Pip", WIN), ("Zed", WIN), ("Ace", LOSS)):
        await room.play(await room.caller(name), "chuck", *outcome)
    assert await listed(room, "richest") == [(1, "Pip", 1030), (1, "Zed", 1030), (3, "Ace", 990)]
    assert await listed(room, "wins") == [(1, "Pip", 30), (1, "Zed", 30)]


@pytest.mark.parametrize("dodge", ["quit", "hint", "leave"])
async def test_no_way_out_of_a_yahtsee_game_improves_an_average(room, dodge):
    pip = await room.caller()
    scores = [(await room.finish(await room.table(pip, "yahtsee")))["score"] for _ in range(3)]
    table = await room.play(pip, "yahtsee", "66666" * 3, None)
    if dodge == "quit":
        await table.play("quit")
    elif dodge == "hint":
        await table.note_hint()
        await table.play("score y")
        await table.play("score y")
        assert (await room.finish(table))["score"] > max(scores)
    assert await listed(room, "averages") == [(1, "Pip", round(sum(scores) / 4, 1))]
    assert await listed(room, "yahtsee") == [(1, "Pip", max(scores))]


async def test_a_streak_grows_only_by_unaided_wins_for_money(room):
    pip = await room.caller()

    async def high_dice(stake, mine, theirs, hint=False):
        table = await room.play(pip, "high", f"61 {mine} {theirs * 30}", f"bet {stake}")
        if hint:
            await table.note_hint()
        await table.play("stand")
        room.dice.faces.clear()
        return await room.rows("SELECT streak FROM stats WHERE game = 'high'")

    assert await high_dice(1, "66666", "1") == [(1,)]
    assert await high_dice(0, "66666", "1") == [(1,)]
    assert await high_dice(1, "66666", "1", hint=True) == [(1,)]
    assert await high_dice(1, "66666", "1") == [(2,)]
    assert await high_dice(0, "11111", "6") == [(0,)]
    assert await listed(room, "streaks") == [(1, "Pip", 2)]


async def test_a_season_turns_once_however_many_look_and_however_late(room):
    await room.play(await room.caller(), "chuck", *WIN)
    await room.caller("Idle")
    room.clock.advance(200)
    await asyncio.gather(*(room.reopen().write(calendar.catch_up) for _ in range(5)))
    assert await room.rows("SELECT month FROM seasons") == [("2027-03",), ("2027-09",)]
    assert await room.store.read(lists.fame, 9) == [
        ("2027-03", "richest", "Pip", 1030),
        ("2027-03", "win", "Pip", 30),
    ]
    assert await listed(room, "wins") == []
    assert (await listed(room, "richest"))[0] == (1, "Pip", 1030)


async def test_the_season_turns_in_the_sysops_time_zone(room):
    room.reopen(zone="America/Chicago")
    await room.pass_days(21.6)  # April in UTC, but not yet in Chicago
    assert await room.store.read(lists.season) == (1, "2027-03")
    await room.pass_days(0.2)
    assert await room.store.read(lists.season) == (2, "2027-04")


async def test_starting_afresh_lapses_open_rounds_and_keeps_history(room):
    room.reopen("[money]\nreset_each_season = true")
    pip = await room.caller()
    await room.play(pip, "chuck", *WIN)
    table = await room.play(pip, "big6", "", "bet 500 1")
    room.clock.advance(30)
    with pytest.raises(Stale):
        await table.play("roll")
    assert await room.worth(pip) == (1000, 0)
    assert await room.rows("SELECT state FROM rounds") == [("done",), ("lapsed",)]


async def daily_table(room, name):
    table = await room.table(await room.caller(name), "yahtsee", daily=True)
    await table.play(None)
    return table


async def test_a_daily_die_is_fixed_by_its_turn_roll_and_position(room):
    pip, zed = await daily_table(room, "Pip"), await daily_table(room, "Zed")
    assert pip.view().table.dice == zed.view().table.dice
    await pip.play("reroll 12345")
    await zed.play("reroll 35")
    assert pip.view().table.dice[2::2] == zed.view().table.dice[2::2]
    await pip.play("reroll 1")
    for table in (pip, zed):
        await table.play("score c")
    assert pip.view().table.dice == zed.view().table.dice


async def test_the_daily_is_one_attempt_and_over_with_its_day(room):
    pip, zed = await daily_table(room, "Pip"), await daily_table(room, "Zed")
    while not pip.played.over:
        await pip.play(best_move(pip.view()))
    score = pip.played.result()["score"]
    with pytest.raises(Refused, match="today's attempt"):
        await daily_table(room, "Pip")
    assert await listed(room, "daily") == [(1, "Pip", score)]
    assert not any("best play" in found.note for found in (await room.store.read(gather)).lists)
    room.clock.advance(1)
    with pytest.raises(Stale):
        await zed.play("score c")
    assert (await listed(room, "daily"), await listed(room, "yahtsee")) == ([], [])
    assert await listed(room, "last-daily") == [(1, "Pip", score)]
    today, yesterday = await room.store.read(daily.latest, 2)
    notes = [found.note for found in (await room.store.read(gather)).lists]
    assert f"Mar 10: best play scored {score}." in notes
    assert today.seed != yesterday.seed


async def test_a_weaker_opponent_gives_no_streak_and_no_seat(room):
    table = await room.table(await room.caller(), "liar")
    table.wanted_level = 0
    table.next_round()
    room.dice.line_up("61 11111 23456 2345 2345")
    for move in ("bet 1", "stand", "claim 11111"):
        await table.play(move)
    assert await room.rows("SELECT wins, streak FROM stats") == [(1, 0)]
    assert (await room.table(table.caller, "liar")).view().first is None
