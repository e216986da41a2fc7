"""Ratings through the sysop's work, the calendar, and an upgrade."""

import gzip
import json
from pathlib import Path

import pytest

from door.features.scores.store import high_scores
from tests.support.clock import MARCH_10_2030, Clock
from tests.support.hall import open_hall
from tests.support.skill.ratings import TIMID, beat, liar, play_best, ratings, rivals

RELEASES = Path(__file__).parents[2] / "releases"
RESULTS = "(SELECT round, player, kind, opponent, level, score FROM results ORDER BY round, player)"
KEPT = ("ratings", "grades", RESULTS, "fame")


@pytest.fixture
def clock():
    return Clock(MARCH_10_2030, stopped=True)


@pytest.fixture
async def three(hall):
    return [await hall.tables.caller(name) for name in ("Pip", "Zed", "Ann")]


def kept(hall):
    return [hall.query(f"SELECT * FROM {table}") for table in KEPT]


async def titles(hall):
    found = await hall.store.read(high_scores.fame, 99)
    return [(kind, name) for _, kind, name, _ in found if kind.startswith("rating")]


async def test_a_merge_rates_both_as_one_less_their_games_together(hall, three):
    pip, zed, ann = three
    await hall.tables.play(pip, *TIMID)
    await hall.tables.play(zed, *TIMID)
    for winner, loser in ((pip, zed), (pip, zed), (ann, pip), (ann, zed)):
        await beat(hall, winner, loser)
    await hall.grade()
    await beat(hall, pip, zed)  # which is still waiting to be graded
    hall.sysop.ok("merge", "Zed", "Pip", "--yes")
    own = await ratings(hall, pip)
    assert (own["dice21"].basis, own["live"].basis) == (2, 2)
    assert own["live"].rating < 1500
    assert (await rivals(hall, pip), await rivals(hall, ann)) == ([("Ann", 0, 2)], [("Pip", 2, 0)])
    hall.sysop.ok("check")


async def test_a_rename_and_a_deletion_leave_the_others_rating(hall, three):
    pip, zed, _ = three
    await beat(hall, pip, zed)
    await liar(hall, zed, wins=True)
    await hall.tables.play(zed, *TIMID)
    before = await ratings(hall, pip)
    hall.sysop.ok("rename", "Zed", "Zoe")
    assert await rivals(hall, pip) == [("Zoe", 1, 0)]
    hall.sysop.ok("delete", "Zoe", "--yes")
    assert (await ratings(hall, pip), await rivals(hall, pip)) == (before, [])
    assert hall.query("SELECT DISTINCT player FROM ratings") == [(pip.player,)]
    hall.sysop.ok("check")


async def test_a_void_round_counts_for_nothing(hall, three):
    pip, zed, _ = three
    disputed = [await liar(hall, pip, wins=True), await beat(hall, pip, zed)]
    disputed.append((await hall.tables.play(pip, *TIMID)).row.id)
    for each in (pip, zed):
        await liar(hall, each, wins=False)
    await hall.grade()
    for round_id in disputed:
        hall.sysop.ok("void", round_id, "disputed", "--yes")
    own, control = await ratings(hall, pip), await ratings(hall, zed)
    assert (list(own), own["liar"].rating) == (["liar"], control["liar"].rating)
    assert hall.query("SELECT * FROM slips") == []
    hall.sysop.ok("check")


async def test_a_title_is_won_by_a_seasons_own_play(hall, three):
    pip, zed, ann = three
    await play_best(hall, ann)  # flawless, but provisional
    for _ in range(7):
        await hall.tables.play_round(zed, "yahtsee")
    await hall.grade()
    disputed = [await play_best(hall, pip) for _ in range(4)]  # graded only after the month ends
    await hall.pass_days(30)
    assert (await ratings(hall, pip))["yahtsee"].rating == 2000
    assert await titles(hall) == [("rating-yahtsee", "Pip")]
    await play_best(hall, await hall.tables.caller("Pip"))
    await hall.grade()
    await hall.pass_days(30)
    assert await titles(hall) == [("rating-yahtsee", "Pip")]
    for row in disputed[:2]:
        hall.sysop.ok("void", row.id, "disputed", "--yes")
    assert await titles(hall) == [("rating-yahtsee", "Zed")]
    hall.sysop.ok("check")


@pytest.mark.parametrize("settings", ["", "money.reset_each_season = true"])
async def test_fix_clock_gives_back_what_a_fast_clock_took(hall, three):
    pip, zed, _ = three
    await play_best(hall, pip, rounds=3)
    await hall.tables.play_round(zed, "daily")
    await hall.tables.play(pip, "liar", "61", "bet 0")
    await hall.tables.sit_down(pip, zed)
    await hall.tables.hang_up(pip, zed)
    await hall.grade()
    before = kept(hall)
    await hall.pass_days(40)
    await hall.tables.play(await hall.tables.caller("Ann"), *TIMID)
    await hall.grade()
    assert await titles(hall) and "live" in await ratings(hall, zed)
    hall.clock.advance(-40)
    hall.sysop.ok("fix-clock", "--yes")
    assert (await ratings(hall, three[2]))["dice21"].basis == 1
    hall.sysop.ok("check")
    hall.sysop.ok("delete", "Ann", "--yes")
    assert kept(hall) == before
    assert hall.query("SELECT * FROM slips") == []


async def test_a_backup_holds_them(hall, three, tmp_path):
    pip, zed, _ = three
    await beat(hall, pip, zed)
    await hall.tables.play(pip, *TIMID)
    await hall.grade()
    before = kept(hall)
    hall.sysop.ok("backup", tmp_path / "copy.db")
    await beat(hall, zed, pip)
    await hall.grade()
    hall.close_store()
    hall.sysop.ok("restore", tmp_path / "copy.db", "--yes")
    assert kept(hall) == before


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        ("UPDATE ratings SET rating = 1999 WHERE kind = 'dice21'", "Pip has a rating at Dice 21"),
        ("DELETE FROM ratings WHERE kind = 'live'", "Zed has a rating at Live games"),
        ("UPDATE latest_ratings SET rating = 9", "The order of the ratings"),
        ("UPDATE grades SET player = player + 1", "counts for a rating that it should not"),
    ],
)
async def test_check_finds_a_rating_that_was_not_earned(hall, three, tampering, fault):
    await beat(hall, *three[:2])
    await hall.tables.play(three[0], *TIMID)
    await hall.grade()
    hall.sysop.ok("check")
    await hall.store.write(lambda tx: tx.run(tampering))
    found = hall.sysop.run("check")
    assert found.status == 1 and fault in found.out


async def test_the_first_releases_rounds_are_rated_after_an_upgrade(tmp_path):
    (tmp_path / "data").mkdir()
    sample = gzip.decompress((RELEASES / "1.0.0.db.gz").read_bytes())
    (tmp_path / "data/dicehall.db").write_bytes(sample)
    clock = Clock(json.loads((RELEASES / "1.0.0.json").read_text())["at"])
    async with open_hall(tmp_path, '[hall]\ntimezone = "UTC"', clock=clock) as hall:
        fame = hall.query("SELECT * FROM fame")
        await hall.grade()
        rated = {kind for (kind,) in hall.query("SELECT kind FROM ratings")}
        assert rated >= {"yahtsee", "poker", "liar"}
        assert hall.query("SELECT * FROM fame") == fame
    hall.sysop.ok("check")
