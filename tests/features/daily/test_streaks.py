"""Days running with a full card, through all that the sysop can do to them."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from door.features.daily.store import daily, ranks
from tests.support.hall import open_hall
from tests.support.skill.daily import play_daily

SAMPLE = Path(__file__).parents[2] / "releases/1.0.0.db.gz"


async def play_days(hall, **days):
    """For each player, a letter a day: x for a full card, q for one given up, and - for none."""
    played = []
    for number, letters in enumerate(zip(*days.values(), strict=True)):
        await hall.pass_days(min(number, 1))
        for name, letter in zip(days, letters, strict=True):
            if letter != "-":
                played.append(await play_daily(hall, name, give_up=letter == "q"))
    return played


async def streak(hall, name="Pip"):
    today = await hall.store.read(daily.current)
    found = await hall.store.read(ranks.streak_of, await hall.player(name), today.day)
    return found.days, found.longest


@pytest.mark.parametrize(
    ("days", "expected"),
    [("xxx", (3, 3)), ("xx-", (2, 2)), ("xx--", (0, 2)), ("xxq", (0, 2)), ("xxqx", (1, 2))],
)
async def test_a_streak_is_of_full_cards_and_stands_while_today_is_open(hall, days, expected):
    await play_days(hall, Pip=days)
    assert await streak(hall) == expected


async def test_a_void_card_breaks_the_streak_and_leaves_every_ranking(hall):
    void = (await play_days(hall, Pip="xxxxx"))[2]
    await hall.grade()
    assert len(await hall.store.read(ranks.by_skill, void.day)) == 1
    hall.sysop.ok("void", void.id, "disputed", "--yes")
    assert await streak(hall) == (2, 2)
    for ranking in (ranks.by_score, ranks.by_skill):
        assert await hall.store.read(ranking, void.day) == []
    assert len(await hall.store.read(ranks.history, void.owner, 9)) == 4
    hall.sysop.ok("check")


async def test_merged_players_have_one_streak(hall):
    await play_days(hall, Pip="x-xx", Ann="-xx-")
    hall.sysop.ok("merge", "Ann", "Pip", "--yes")
    assert await streak(hall) == (4, 4)
    hall.sysop.ok("check")


async def test_a_deleted_player_leaves_the_rankings(hall):
    day = (await play_days(hall, Pip="x-", Ann="x-"))[0].day
    await hall.grade()
    hall.sysop.ok("delete", "Ann", "--yes")
    for ranking in (ranks.by_score, ranks.by_skill):
        assert [each.name for each in await hall.store.read(ranking, day)] == ["Pip"]
    hall.sysop.ok("check")


async def test_a_fast_clock_adds_no_days_and_today_is_secret_again(hall):
    today = (await play_days(hall, Pip="xxxx"))[1]
    await hall.grade()
    hall.clock.advance(-2)
    hall.sysop.ok("fix-clock", "--yes")
    assert await streak(hall) == (2, 2)
    assert await hall.store.read(ranks.by_skill, today.day) == []
    latest = (await hall.store.read(ranks.history, today.owner, 9))[0]
    assert (latest.day, latest.skill, latest.best) == (today.day, None, None)
    assert (await hall.store.read(ranks.last_over, today.owner)).day < today.day
    hall.sysop.ok("check")


async def test_the_first_releases_dailies_are_counted(tmp_path):
    (tmp_path / "data").mkdir()
    file = tmp_path / "data/dicehall.db"
    file.write_bytes(gzip.decompress(SAMPLE.read_bytes()))
    columns = (
        "game, kind, state, player0, record, revision, held, score, level, season, began, moved"
    )
    with closing(sqlite3.connect(file)) as old, old:
        for day in ("2001-02-27", "2001-02-28", "2001-03-01", "2001-03-03"):
            old.execute(
                f"""INSERT INTO rounds ({columns}, day) SELECT {columns}, ? FROM rounds
                    WHERE kind = 'daily' AND score IS NOT NULL ORDER BY id LIMIT 1""",
                (day,),
            )
    async with open_hall(tmp_path) as hall:
        cards = hall.query("SELECT owner, day FROM rounds WHERE day < '2002' ORDER BY day")
        counted = [(await hall.store.read(ranks.streak_of, *card)).days for card in cards]
    assert counted == [1, 2, 3, 1]


async def test_reading_takes_no_more_steps_as_the_days_pile_up(hall):
    def steps(tx, player):
        counted, today = [], daily.current(tx).day
        tx.db.set_progress_handler(lambda: bool(counted.append(1)), 1)  # true would abort
        ranks.history(tx, player, 2)
        ranks.by_score(tx, today)
        ranks.by_skill(tx, ranks.last_over(tx, player).day)
        tx.db.set_progress_handler(None)
        return len(counted)

    taken = []
    for days in ("xxxx", "-" + "x" * 20):
        await play_days(hall, Pip=days)
        await hall.grade()
        await hall.store.read(steps, await hall.player())  # so that its statements are prepared
        taken.append(await hall.store.read(steps, await hall.player()))
    assert 0 < taken[1] <= taken[0] * 1.1
