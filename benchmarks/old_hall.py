"""An old, busy hall, for benchmarks. It is written in release 1.0.0's format, and then upgraded.

Every player has played this season, and has finished both today's Daily and yesterday's, which is
the most that a list can have to rank. The rounds are copies of ones that the engine played.
"""

import random
import time
from contextlib import closing
from datetime import date, timedelta

import apsw

from door.base.config_file import load_config
from door.core.round_state import Step
from door.db import marks
from door.db.connect import transaction
from door.db.existence import database_path
from door.db.migrations import steps
from door.db.opening import open_database
from door.features.cup.store import draw
from door.features.wall import store as posts
from engine.daily import daily_dice
from engine.games import GAMES
from engine.record import new_record
from engine.round import Round
from tests.support.random_play import random_dice, random_move, random_round

PLAYERS, ROUNDS = 10_000, 1_000_000
VETERAN = "Player 1"  # who has played 15% of the rounds, and met a great many rivals

_HOUSE_MODELS, _LIVE_MODELS, _DAILY_MODELS = 100 * len(GAMES), 50, 20
_LIVE_GAMES = ("liar", "poker", "high", "dice21", "barbudi")
_CACHE_KB = 200_000

_FORMAT_1 = """
INSERT INTO seasons VALUES (1, substr(:today, 1, 7), :now - :rounds, NULL);
INSERT INTO hall VALUES (randomblob(32), :today, 1);
INSERT INTO players (id, name, name_key, board, created, last_call, last_day)
    WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < :players)
    SELECT n, 'Player ' || n, 'player ' || n, 'BBS', :now - :rounds, :now - n, :today FROM up;
INSERT INTO identities (player, board, user, name, alias)
    SELECT players.id, value, name_key, name_key, name_key
    FROM players, json_each('["bbs", "local"]');  -- by a door, and by rlogin
INSERT INTO ledger (player, amount, kind, note, at)
    SELECT id, iif(id = 1, 1000000, 20000), 'sysop', 'to play with', created FROM players;

-- Each player's last two are Dailies. Of the rest, one in twenty is against another caller.
CREATE TEMP TABLE dealt (id INTEGER PRIMARY KEY, player, other, model);
INSERT INTO dealt
    WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n + 1 < :rounds)
    SELECT n + 1, iif(n < :rounds * 0.15, 1, n % :players + 1),
        (n + 1 + n / :players) % (:players - 1) + 2,
        CASE WHEN (:rounds - 1 - n) / :players < 2
            THEN :house + :live + (:rounds - 1 - n) / :players * :daily + abs(random() % :daily)
        WHEN n % 19 = 0 THEN :house + abs(random() % :live)
        ELSE abs(random() % :house) END
    FROM up;
UPDATE dealt SET other = 1 WHERE other = player;

INSERT INTO rounds (id, game, kind, state, player0, player1, record, revision, held, net, score,
                    level, day, season, began, moved)
    SELECT dealt.id, game, kind, 'done', player, iif(kind = 'live', other, NULL), record, 1, 0,
        returned - staked, score, 2, day, 1, :now - :rounds + dealt.id, :now - :rounds + dealt.id
    FROM dealt CROSS JOIN models ON models.id = model;

INSERT INTO ledger (player, amount, kind, round, at)
    SELECT iif(seat, other, player),
        iif(entry = 'stake', -staked, iif(seat, 2 * staked - returned, returned)) AS amount,
        entry, dealt.id, :now
    FROM dealt CROSS JOIN models ON models.id = model
        CROSS JOIN (SELECT 'stake' AS entry UNION ALL SELECT 'payout')
        CROSS JOIN (SELECT 0 AS seat UNION ALL SELECT 1)
    WHERE amount != 0 AND (seat = 0 OR kind = 'live');

INSERT INTO stats (season, game, player, rounds, wins, losses, net, points)
    SELECT season, iif(kind = 'live', kind, game), player0, count(*), sum(net > 0), sum(net < 0),
        sum(net), total(score)
    FROM rounds NOT INDEXED WHERE kind != 'daily' GROUP BY 2, 3;

INSERT INTO bests
    SELECT season, 'win', player0, max(net), game, id, moved FROM rounds NOT INDEXED
    WHERE net > 0 GROUP BY player0;
INSERT INTO bests
    SELECT season, 'yahtsee', player0, max(score), game, id, moved FROM rounds NOT INDEXED
    WHERE kind = 'house' AND score IS NOT NULL GROUP BY player0;
INSERT INTO bests
    SELECT season, 'streak', player, 2 + player % 9, game, round, at FROM bests WHERE kind = 'win';
INSERT INTO news (player, text, at)
    SELECT id, 'won $500 at Craps.', :now - id FROM players ORDER BY id DESC LIMIT 50;
"""

_SINCE_THE_UPGRADE = """
DELETE FROM grades; DELETE FROM ratings; DELETE FROM results;  -- the few that a door has made
DELETE FROM ungraded;
INSERT INTO grades SELECT id, owner, game, season, 30, 20, 1, 30, 1, 1000 + abs(random() % 1000)
    FROM rounds NOT INDEXED
    WHERE kind != 'live' AND game IN ('yahtsee', 'poker', 'high', 'dice21')
        AND day IS NOT (SELECT day FROM hall);  -- today's Dailies wait until the day is over
INSERT INTO ratings
    SELECT players.id, value, season, 1000 + abs(random() % 1000), 500,
        iif(value IN ('liar', 'live'), 80, NULL), 1, 1
    FROM players, hall, json_each('["yahtsee", "poker", "high", "dice21", "liar", "live"]');

INSERT INTO results (round, player, kind, season, at, opponent, level, score, weight, their_rating,
                     their_deviation, periods, basis, season_weight, rating, deviation, volatility)
    SELECT id, coalesce(own.player, owner), iif(kind = 'live', kind, game), season, moved,
        other.player, iif(kind = 'live', 0, rounds.level),
        0.5 + 0.5 * sign(iif(own.seat, -net, net)), 1, 1500, 80, 1, 10, 10, 1500, 80, 0.06
    FROM rounds NOT INDEXED LEFT JOIN seats AS own ON own.round = id
    LEFT JOIN seats AS other ON other.round = id AND other.seat != own.seat
    WHERE kind = 'live' OR game = 'liar';

INSERT INTO posts (place, player, text, at)
    SELECT value, players.id, 'Sixes are a way of life, and so are the other five.', :now
    FROM players, json_each('["wall", "lobby"]') WHERE players.id <= :posts;
INSERT INTO cup_entries (player) SELECT id FROM players WHERE id <= 2000;

-- 200 challenges stand in the lobby, and 200 tables are in play.
CREATE TEMP TABLE hosts AS SELECT id AS host, id + (SELECT max(id) FROM rounds) AS round
    FROM players WHERE id <= 400;
INSERT INTO parties (id, host, seats, is_public, is_live) SELECT round, host, 2, 1, 0 FROM hosts;
INSERT INTO rounds (id, party, game, kind, state, record, revision, turn, held, level,
                    season, began, moved)
    SELECT round, round, 'liar', 'live', iif(host % 2, 'open', 'offered'),
        iif(host % 2, :dealt, :offered), 1, iif(host % 2, 0, NULL), 5, 2, 1, :now, :now FROM hosts;
INSERT INTO seats (round, seat, state, player, stake)
    SELECT round, 0, 'taken', host, 5 FROM hosts
    UNION ALL SELECT round, 1, 'taken', host + 401, 5 FROM hosts WHERE host % 2
    UNION ALL SELECT round, 1, 'open', NULL, 0 FROM hosts WHERE NOT host % 2;
INSERT INTO ledger (player, amount, kind, round, at)
    SELECT player, -stake, 'stake', round, :now FROM seats JOIN hosts USING (round) WHERE stake;
"""


def build(folder, player_count=PLAYERS, round_count=ROUNDS):
    config = build_first_release(folder, player_count, round_count)
    play_on(config)
    return config


def build_first_release(folder, player_count=PLAYERS, round_count=ROUNDS):
    config, rng = load_config(None, folder), random.Random(1)
    folder.mkdir(parents=True, exist_ok=True)
    with closing(apsw.Connection(str(database_path(config)))) as db:
        db.pragma("cache_size", -_CACHE_KB)
        with transaction(db, config, write=True) as tx:
            db.execute("".join(steps.MIGRATIONS[1]))
            db.execute(f"PRAGMA application_id = {marks.APPLICATION_ID}; PRAGMA user_version = 1")
            days = [str(date.today() - timedelta(back)) for back in (0, 1)]
            for day in days:
                tx.run("INSERT INTO dailies VALUES (?, ?, 'classic', NULL)", day, day.encode())
            _keep_models(tx, _models(days, rng))
            sizes = {"house": _HOUSE_MODELS, "live": _LIVE_MODELS, "daily": _DAILY_MODELS}
            sizes |= {"players": player_count, "rounds": round_count}
            db.execute(_FORMAT_1, sizes | {"now": tx.now, "today": days[0]})
        db.pragma("journal_mode", "wal")
    return config


def play_on(config):
    """Upgrades it if need be, and adds ratings, rivals, the wall, a cup and a busy lobby."""
    offered = Round(new_record("liar", live=True))
    offered.move("bet 5")
    dealt = Round(new_record("liar", live=True, first=0))
    dealt.move("bet 5")
    dealt.roll_on(random_dice(random.Random(1)))
    records = {"offered": Step.of(offered).record, "dealt": Step.of(dealt).record}
    with closing(open_database(config)) as db:
        db.pragma("cache_size", -_CACHE_KB)
        with transaction(db, config, write=True) as tx:
            db.execute(_SINCE_THE_UPGRADE, records | {"now": time.time(), "posts": posts.KEPT})
            draw.draw_if_due(tx)


def _keep_models(tx, models):
    columns = "id INTEGER PRIMARY KEY, kind, game, record, staked, returned, score, day"
    tx.run(f"CREATE TEMP TABLE models ({columns})")
    for number, (kind, played, day) in enumerate(models):
        step = Step.of(played)
        values = (kind, step.game, step.record, step.staked, step.returned, step.score, day)
        tx.run("INSERT INTO models VALUES (?, ?, ?, ?, ?, ?, ?, ?)", number, *values)


def _models(days, rng):
    for game in [*GAMES] * (_HOUSE_MODELS // len(GAMES)):
        yield "house", random_round(new_record(game), rng), None
    for game in _LIVE_GAMES * (_LIVE_MODELS // len(_LIVE_GAMES)):
        yield "live", random_round(new_record(game, live=True), rng), None
    for day in days:
        for _ in range(_DAILY_MODELS):
            played, dice = Round(new_record("yahtsee", rules="classic")), daily_dice(day.encode())
            played.roll_on(dice)
            while not played.over:
                played.move(random_move(played, rng))
                played.roll_on(dice)
            yield "daily", played, day
