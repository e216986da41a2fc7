"""A caller's own line in each list, and the reading that a large hall's callers share."""

import time

from door.core import ledger, seasons
from door.core.accounts import players
from door.features.scores.service import LARGE_HALL, SHARED_FOR, ScoreBoard

# The higher a player's number, the better they are at everything.
RANKED = """
INSERT INTO ledger (player, amount, kind, at) SELECT id, id, 'sysop', 0 FROM players;
INSERT INTO bests SELECT season, value, players.id, 100 + players.id, 'yahtsee', 0, 0
    FROM players, hall, json_each('["win", "streak", "yahtsee"]');
INSERT INTO stats (season, game, player, rounds, points)
    SELECT season, 'yahtsee', id, 4, 400 + id FROM players, hall;
INSERT INTO ratings SELECT id, value, season, 1500 + players.id, 500, NULL, 1, 1
    FROM players, hall, (SELECT 'poker' AS value UNION SELECT 'high');
INSERT INTO rounds (game, kind, state, owner, record, revision, held, score, level, day, season,
                    began, moved)
    SELECT 'yahtsee', 'daily', 'done', id, '{}', 1, 0, 100 + id, 2, dailies.day, season, 0, 0
    FROM players, hall, dailies;
INSERT INTO grades SELECT id, owner, game, season, 1, 1, 0, 1, 0, 1000 + owner FROM rounds;
"""


async def crowd(hall, count):
    def fill(tx):
        for number in range(1, count + 1):
            players.sign_up(tx, f"P{number}", "hash")
        tx.db.execute(RANKED)

    await hall.pass_days(0)
    await hall.pass_days(1)
    await hall.store.write(fill)
    return ScoreBoard(hall.store)


async def test_a_player_below_the_first_ten_has_a_place_in_each_list(hall):
    board = await crowd(hall, 20)
    await hall.store.write(lambda tx: tx.run("UPDATE players SET banned = 1 WHERE id = 20"))
    _, own = await board.seen_by(3, "P3")
    assert {key: (line.rank, line.shown) for key, line in own.items() if key != "ratings"} == {
        "richest": (17, "$1,003"),
        "yahtsee": (17, "103"),
        "averages": (17, "100.8"),
        "wins": (17, "$103"),
        "streaks": (17, "103 in a row"),
        "daily": (17, "103"),
        "last-daily": (17, "103"),
        "daily-skill": (17, "1003"),
        "ratings-poker": (17, "1503"),
        "ratings-high": (17, "1503"),
    }


async def test_a_small_hall_is_always_read_afresh(hall):
    board = await crowd(hall, 20)
    await board.seen_by(3, "P3")
    await hall.store.write(ledger.pay, 3, 500, "sysop")
    assert (await board.seen_by(3, "P3"))[1]["richest"].rank == 1


async def test_a_large_hall_shares_one_reading_for_a_few_seconds(hall, monkeypatch):
    board = await crowd(hall, LARGE_HALL)
    scores, own = await board.seen_by(3, "P3")
    await hall.store.write(ledger.pay, 3, 5000, "sysop")
    assert (await board.seen_by(None, ""))[0] is scores
    assert (await board.seen_by(3, "P3"))[1] is own
    monkeypatch.setattr("door.base.cache.monotonic", lambda: time.monotonic() + SHARED_FOR)
    assert (await board.seen_by(3, "P3"))[1]["richest"].rank == 1


async def test_only_each_players_latest_rating_takes_a_place(hall):
    board = await crowd(hall, 20)
    await hall.store.write(seasons.end_season)
    fallen = "INSERT INTO ratings SELECT 20, 'poker', season, 900, 500, NULL, 1, 1 FROM hall"
    await hall.store.write(lambda tx: tx.run(fallen))
    assert (await board.seen_by(3, "P3"))[1]["ratings-poker"].rank == 17
    await hall.store.write(lambda tx: tx.run("DELETE FROM ratings WHERE rating = 900"))
    assert (await board.seen_by(3, "P3"))[1]["ratings-poker"].rank == 18
