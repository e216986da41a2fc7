"""Honest boards, and the accidents that befall them."""

import shutil
from datetime import date

import pytest

from door.core.accounts import players
from door.features.league import standings
from door.features.league.message import unseal
from door.features.scores.store import high_scores
from tests.support.clock import DAY, Clock
from tests.support.league.boards import LEAGUE, NOON, as_game, dice_of, play, sealed

ATTIC = "dicehall/north/attic"


async def sync(*boards):
    """Twice round, so that each has heard all the others."""
    for board in boards + boards[:-1]:
        assert (await board.sync()).complaints == []


async def published(broker):
    return unseal(LEAGUE, "attic", await broker.retained("barn", ATTIC), 16384).standings


async def test_three_boards_show_the_same_lists(broker, join, clock, rng):
    boards = {name: join(broker, name) for name in ("attic", "barn", "cellar")}
    games, dailies = [], []
    for number, (name, board) in enumerate(boards.items()):
        await board.pay("Pip", 100 * number)
        games.append(("Pip", await board.yahtsee("Pip", rng), name))
        dailies.append(("Pip", await board.daily("Pip", rng), name))
    clock.now += DAY
    await sync(*boards.values())
    games.sort(key=lambda row: -row[1])
    for board in boards.values():
        richest = [("Pip", 1200, "cellar"), ("Pip", 1100, "barn"), ("Pip", 1000, "attic")]
        assert await board.listed("richest") == richest
        assert await board.listed("yahtsee") == games
        assert await board.listed("daily") == sorted(dailies, key=lambda row: -row[1])
        assert await board.listed("boards") == [(name, score, name) for _, score, name in games]
    assert await boards["attic"].store.read(high_scores.richest, 9) == [("Pip", 1000, "")]


async def test_a_board_fields_its_five_best_and_ties_share_a_rank(broker, join, rng):
    attic, barn = join(broker, "attic"), join(broker, "barn")
    made = sorted([await attic.yahtsee(f"Player {number}", rng) for number in range(7)])
    await barn.pay("Zed", 0)
    await sync(attic, barn)
    for board in (attic, barn):
        assert await board.listed("boards") == [
            ("attic", sum(made[2:]), "attic"),
            ("barn", 0, "barn"),
        ]
        assert [line.rank for line in (await board.lists())["league-richest"].lines] == [1] * 6


@pytest.mark.parametrize("rules", ["classic", "official"])
async def test_a_card_from_a_match_is_listed_and_a_hinted_game_is_not(broker, join, rng, rules):
    attic, barn = join(broker, "attic"), join(broker, "barn")
    score = await attic.yahtsee("Pip", rng, cards=2, rules=rules)
    await attic.hinted_yahtsee("Zed", rng)
    await sync(attic, barn)
    assert await barn.listed("yahtsee") == [("Pip", score, "attic")]


async def test_a_daily_is_published_only_once_its_day_is_over(broker, join, clock, rng):
    attic = join(broker, "attic")
    score = await attic.daily("Pip", rng)
    for now in (NOON, NOON + DAY / 2, NOON + DAY / 2 + 15 * 60 - 1):
        clock.now = now
        await attic.sync()
        assert (await published(broker)).daily == ()
        assert await attic.listed("daily") == []
    clock.now += 1
    await attic.sync()
    assert [game.score for game in (await published(broker)).daily] == [score]
    assert await attic.listed("daily") == [("Pip", score, "attic")]


async def test_a_daily_from_before_joining_stays_at_home(broker, join, clock, rng):
    alone = join(broker, "attic", broker="")
    await alone.daily("Pip", rng)
    assert not [key for key in await alone.lists() if "league" in key]
    clock.now += DAY
    attic = join(broker, "attic")
    await attic.sync()
    assert (await published(broker)).daily == ()
    assert await attic.listed("daily") == []


async def test_a_board_that_syncs_first_each_night_still_has_rivals(broker, join, clock, rng):
    attic, barn = join(broker, "attic"), join(broker, "barn")
    for _ in range(2):
        for board in (attic, barn):
            await board.daily("Pip", rng)
        clock.now += DAY
        await attic.sync()
        await barn.sync()
    for board, day in ((attic, "Jan 15"), (barn, "Jan 16")):
        shown = (await board.lists())["league-daily"]
        assert shown.note.startswith(day)
        assert {line.detail for line in shown.lines} == {"attic", "barn"}


async def test_old_dailies_past_seasons_and_quiet_boards_age_out(broker, join, clock, rng):
    attic, barn = join(broker, "attic"), join(broker, "barn")
    await attic.yahtsee("Pip", rng)
    await attic.daily("Pip", rng)
    clock.now += DAY
    await attic.sync()
    for days, left in (
        (1, "daily yahtsee richest"),
        (8, "yahtsee richest"),
        (45, "richest"),
        (47, ""),
    ):
        clock.now = NOON + days * DAY
        await barn.sync()
        assert [
            key for key in ("daily", "yahtsee", "richest") if await barn.listed(key)
        ] == left.split()
    assert await barn.listed("boards") == [("barn", 0, "barn")]
    await sync(attic, barn)
    assert await barn.listed("richest") == [("Pip", 1000, "attic")]


@pytest.mark.parametrize("change", [{"secret": "an altogether new phrase"}, {"name": "south"}])
async def test_a_changed_league_shows_nothing_of_the_old(broker, join, change):
    await broker.retain("attic", ATTIC, sealed("attic"))
    assert (await join(broker, "barn").sync()).boards == 1
    moved = join(broker, "barn", **change)
    assert await moved.listed("richest") == []
    assert (await moved.sync()).boards == 0


async def test_a_repeat_or_a_late_arrival_changes_nothing(broker, join):
    barn = join(broker, "barn")
    for at, bankroll, updated in ((NOON, 2, 1), (NOON, 2, 0), (NOON - 1, 1, 0)):
        await broker.retain("attic", ATTIC, sealed("attic", at, bankroll))
        assert (await barn.sync()).updated == updated
        assert await barn.listed("richest") == [("Zed", 2, "attic")]


@pytest.mark.parametrize("error", [-400 * DAY, 4000 * DAY])
@pytest.mark.parametrize("lost", ["", "hall", "broker"])
async def test_a_board_is_heard_after_a_wrong_clock(broker, join, error, lost):
    wrong = Clock(NOON, stopped=True)
    attic, barn = join(broker, "attic", clock=wrong), join(broker, "barn")
    await sync(attic, barn)
    for offset in (error, 0):
        wrong.now = NOON + offset
        if lost == "hall":
            attic = join(broker, "attic", clock=wrong, folder=f"installed{offset}")
        if lost == "broker":
            broker.stop(forget=True)
            broker.start()
        await attic.pay("Pip", 5 + bool(offset))
        await attic.sync()
        await barn.sync()
        assert await barn.listed("richest") == await attic.listed("richest")


async def test_a_far_future_stamp_that_only_a_reader_remembers(broker, join, clock):
    barn = join(broker, "barn")
    await broker.retain("attic", ATTIC, sealed("attic", NOON + 9000 * DAY))
    await barn.sync()
    clock.now += 46 * DAY
    assert (await barn.sync()).boards == 0
    broker.stop(forget=True)
    broker.start()
    attic = join(broker, "attic")
    await attic.pay("Pip", 1)
    await sync(attic, barn)
    assert await barn.listed("richest") == [("Pip", 1001, "attic")]


async def test_a_restored_backup_is_heard(broker, join, tmp_path):
    attic, barn = join(broker, "attic"), join(broker, "barn")
    await attic.pay("Pip", 1)
    shutil.copytree(tmp_path / "attic", tmp_path / "backup")
    await attic.store.write(players.create, "Zed", "")
    await sync(attic, attic, barn)
    await sync(join(broker, "attic", folder="backup"), barn)
    assert await barn.listed("richest") == [("Pip", 1001, "attic")]


async def test_a_restart_of_the_broker_loses_nothing(broker, join):
    attic, barn, cellar = (join(broker, name) for name in ("attic", "barn", "cellar"))
    await attic.pay("Pip", 1)
    await attic.sync()
    broker.stop()
    broker.start()
    assert (await barn.sync()).boards == 1
    broker.stop(forget=True)
    broker.start()
    assert (await cellar.sync()).boards == 0
    await barn.sync()
    assert await barn.listed("richest") == [("Pip", 1001, "attic")]


async def test_a_game_is_replayed_once_but_not_trusted_for_another_day(
    broker, join, rng, monkeypatch
):
    replayed, replays = [], standings.replays
    monkeypatch.setattr(standings, "replays", lambda *each: replayed.append(each) or replays(*each))
    barn, games = join(broker, "barn"), (as_game("Pip", play(rng, dice_of("2027-01-13"))),)
    for step, (day, count, lines) in enumerate(((13, 1, 1), (13, 1, 1), (14, 2, 0))):
        payload = sealed("attic", NOON + step, day=date(2027, 1, day), daily=games)
        await broker.retain("attic", ATTIC, payload)
        await barn.sync()
        assert (len(replayed), len(await barn.listed("daily"))) == (count, lines)
