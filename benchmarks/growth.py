"""What an old, busy hall costs: python -m benchmarks.growth

Builds a hall of 10,000 players and 1,000,000 rounds, and one a tenth of the size. Every player
has played this season, and has finished both today's Daily and yesterday's, which is the most
that a list can have to rank. Needs about 700 MB in the temporary folder. Exits 1 on a miss.
"""

import asyncio
import random
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from door import scores
from door.bulletins import refresh
from door.config import load_config
from door.play.score_board import ScoreBoard
from door.play.tables.chance import Chance
from door.play.tables.house import HouseTable
from door.store import calendar
from door.store.accounts import calls, players
from door.store.climb import badges
from door.store.db import locks
from door.store.db.connect import database_path, open_database, transaction
from door.store.rounds import daily
from door.store.rounds.rows import Step
from door.store.scores import dailies
from door.store.scores.record import records
from door.store.store import Store
from door.ticket import Ticket
from engine.daily import daily_dice
from engine.games import GAMES
from engine.record import new_record
from engine.round import Round
from tests.support.random_play import random_move, random_round

PLAYERS, ROUNDS = 10_000, 1_000_000
SCREEN_MS, BULLETINS_MS = 50, 1000
MOVES = 2000
NOISE = 1.10  # how far apart two timings of one hall's moves can fall
HOUSE_MODELS, DAILY_MODELS = 100 * len(GAMES), 20
DAY = 24 * 3600

# The rounds are copies of ones that the engine played, with the rows that play leaves beside them.
FILL = """
INSERT INTO ledger (player, amount, kind, at) SELECT id, 20000, 'sysop', created FROM players;

CREATE TEMP TABLE dealt (id INTEGER PRIMARY KEY, player, model);
INSERT INTO dealt
    WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n + 1 < :rounds)
    SELECT n + 1, n % :players + 1, iif(
        (:rounds - 1 - n) / :players < 2,
        :house + (:rounds - 1 - n) / :players * :daily + abs(random() % :daily),
        abs(random() % :house))
    FROM up;

INSERT INTO rounds (id, game, kind, state, player0, record, revision, held, net, score, level, day,
                    season, began, moved)
    SELECT dealt.id, game, iif(day IS NULL, 'house', 'daily'), 'done', player, record, 1, 0,
        returned - staked, score, 2, day, (SELECT season FROM hall), :now, :now - dealt.id
    FROM dealt CROSS JOIN models ON models.id = model;

INSERT INTO ledger (player, amount, kind, round, at)
    SELECT player, iif(kind = 'stake', -staked, returned) AS amount, kind, dealt.id, :now
    FROM dealt CROSS JOIN models ON models.id = model
        CROSS JOIN (SELECT 'stake' AS kind UNION ALL SELECT 'payout')
    WHERE amount != 0;

INSERT INTO stats (season, game, player, rounds, wins, losses, net, points)
    SELECT season, game, player0, count(*), sum(net > 0), sum(net < 0), sum(net), total(score)
    FROM rounds NOT INDEXED WHERE kind = 'house' GROUP BY game, player0;

INSERT INTO grades SELECT id, player0, game, season, 30, 20, 1, 30, 1, 1000 + abs(random() % 1000)
    FROM rounds NOT INDEXED WHERE kind = 'daily';
INSERT INTO ratings
    SELECT players.id, value, season, 1000 + abs(random() % 1000), 500, NULL, 1, 1
    FROM players, hall, json_each('["yahtsee", "poker", "high", "dice21", "liar", "live"]');

-- One player has a long record.
UPDATE rounds SET player0 = 1, choices = 3, best_choices = 2 WHERE id <= :rounds * 0.15;

INSERT INTO bests
    SELECT season, 'win', player0, max(net), game, id, moved FROM rounds NOT INDEXED
    WHERE net > 0 GROUP BY player0;
INSERT INTO bests
    SELECT season, 'yahtsee', player0, max(score), game, id, moved FROM rounds NOT INDEXED
    WHERE kind = 'house' AND score IS NOT NULL GROUP BY player0;
INSERT INTO bests
    SELECT season, 'streak', player, 2 + player % 9, game, round, at FROM bests WHERE kind = 'win';
"""

FIRST_LOOK = """
import sys, time
from pathlib import Path
from door import scores
from door.config import load_config
from door.store.db.connect import open_to_read, transaction
config = load_config(None, Path(sys.argv[1]))
with transaction(open_to_read(config), config) as tx:
    began = time.perf_counter()
    scores.gather(tx)
    print(1000 * (time.perf_counter() - began))
"""


def build(folder, player_count, round_count):
    config, rng = load_config(None, folder), random.Random(1)
    with closing(open_database(config, create=True)) as db:
        db.pragma("cache_size", -200_000)
        with transaction(db, config, write=True) as tx:
            for back in (DAY, 0):
                tx.now = time.time() - back
                calendar.catch_up(tx)
            for number in range(player_count):
                players.sign_up(tx, f"Player {number}", "no password")
            db.execute(
                """CREATE TEMP TABLE models (
                       id INTEGER PRIMARY KEY, game, record, staked, returned, score, day)"""
            )
            for number, (played, day) in enumerate(models(daily.latest(tx, 2), rng)):
                step = Step.of(played)
                values = (step.game, step.record, step.staked, step.returned, step.score, day)
                tx.run("INSERT INTO models VALUES (?, ?, ?, ?, ?, ?, ?)", number, *values)
            sizes = {"players": player_count, "rounds": round_count, "now": tx.now}
            db.execute(FILL, sizes | {"house": HOUSE_MODELS, "daily": DAILY_MODELS})
    return config


def models(days, rng):
    for game in [*GAMES] * (HOUSE_MODELS // len(GAMES)):
        yield random_round(new_record(game), rng), None
    for each in days:
        for _ in range(DAILY_MODELS):
            played, dice = Round(new_record("yahtsee", rules=each.rules)), daily_dice(each.seed)
            played.roll_on(dice)
            while not played.over:
                played.move(random_move(played, rng))
                played.roll_on(dice)
            yield played, each.day


async def milliseconds(awaitable):
    began = time.perf_counter()
    await awaitable
    return 1000 * (time.perf_counter() - began)


async def score_screen(config):
    with closing(Store(config)) as store:
        return [await milliseconds(store.read(scores.gather)) for _ in range(21)]


async def own_places(config):
    """The lists, and the places of a player who is in none of their first tens."""
    with closing(Store(config)) as store:
        looks = (ScoreBoard(store).seen_by(player, "") for player in range(100, 121))
        return [await milliseconds(look) for look in looks]


async def long_record(config):
    def read(tx):
        return records(tx, 1), dailies.history(tx, 1, 24), badges.of_player(tx, 1)

    with closing(Store(config)) as store:
        return [await milliseconds(store.read(read)) for _ in range(21)]


def first_looks(config):
    """A door is a new process for each caller, with nothing remembered."""
    command = [sys.executable, "-c", FIRST_LOOK, str(config.data)]
    return [float(subprocess.check_output(command)) for _ in range(5)]


async def bulletins(config):
    times = []
    for _ in range(5):
        shutil.rmtree(config.bulletins.folder, ignore_errors=True)
        times.append(await milliseconds(asyncio.to_thread(refresh, config, time.time())))
    return times


async def moves(halls):
    """Whole rounds of Under/Over, the dearest kind of write; the halls take turns, for fairness."""
    rng, times = random.Random(2), [[] for _ in halls]
    with ExitStack() as cleanup:
        seats = []
        for config, player_count in halls:
            store = cleanup.enter_context(closing(Store(config)))
            process, tables = cleanup.enter_context(locks.running(config)), []
            for player in rng.sample(range(1, player_count + 1), 200):
                arrival = await store.write(calls.begin, player, process, Ticket("telnet"))
                tables.append(HouseTable("underover", Chance(rng), store, arrival.caller))
            seats.append(tables)
        for _ in range(MOVES):
            for hall in rng.sample(range(len(halls)), len(halls)):
                await (table := rng.choice(seats[hall])).reload()
                times[hall].append(await milliseconds(table.play("bet 5 under")))
    return [median(each) for each in times]


def report(what, times, limit):
    print(f"{what:<42}median {median(times):6.1f} ms, worst {max(times):6.1f} ms (limit {limit})")
    return median(times) <= limit


async def measure(folder):
    small = build(folder / "small", PLAYERS // 10, ROUNDS // 10)
    large = build(folder / "large", PLAYERS, ROUNDS)
    size = database_path(large).stat().st_size / 1e6
    print(f"{PLAYERS:,} players and {ROUNDS:,} rounds take {size:.0f} MB")
    met = [
        report("The score screen's data", await score_screen(large), SCREEN_MS),
        report("The same, first thing in a new process", first_looks(large), SCREEN_MS),
        report("The same, with one player's places", await own_places(large), SCREEN_MS),
        report("A record of 150,000 rounds", await long_record(large), SCREEN_MS),
        report("All bulletins, every file written", await bulletins(large), BULLETINS_MS),
    ]
    tenth, whole = await moves([(small, PLAYERS // 10), (large, PLAYERS)])
    print(
        f"{'A move':<42}median {whole:6.3f} ms; with a tenth {tenth:.3f} ms ({whole / tenth:.2f}x)"
    )
    return all(met) and whole <= tenth * NOISE


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        sys.exit(0 if asyncio.run(measure(Path(temporary))) else 1)
