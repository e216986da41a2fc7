"""From format 2 to format 3, of release 1.1.0."""

from door.db.migrations.format_3_totals import LATEST_RATINGS, TALLIES

_PRESENCE = """
ALTER TABLE calls ADD COLUMN place TEXT NOT NULL DEFAULT '';
CREATE TABLE guests_on (
    process TEXT NOT NULL,
    number INTEGER NOT NULL,
    place TEXT NOT NULL,
    PRIMARY KEY (process, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_last_call ON players (last_call);
"""

# Where each player stood on the lists when they last called.
_MARKS = """
CREATE TABLE rank_marks (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    marks TEXT NOT NULL,  -- JSON: the fields of a Mark, by the key of its list
    cup_pair TEXT  -- their last that had been decided
) STRICT;
"""

# A row lasts no longer than its watchers' calls, so it needs no foreign keys.
_WATCHING = """
CREATE TABLE audiences (
    low INTEGER NOT NULL,  -- the two who are playing, the lower number first
    high INTEGER NOT NULL,
    round INTEGER NOT NULL,
    process TEXT NOT NULL,
    named TEXT NOT NULL,  -- the latest few members to come, as a JSON list
    members INTEGER NOT NULL,
    guests INTEGER NOT NULL,
    PRIMARY KEY (low, high, round, process)
) STRICT, WITHOUT ROWID;

-- Only a round that is done has a net. Worded by its state, these would lure other queries away
-- from better indexes.
CREATE INDEX live_results ON rounds (moved) WHERE kind = 'live' AND net IS NOT NULL;
CREATE INDEX live_results_0 ON rounds (player0, moved) WHERE kind = 'live' AND net IS NOT NULL;
CREATE INDEX live_results_1 ON rounds (player1, moved) WHERE kind = 'live' AND net IS NOT NULL;
"""

_POSTS = """
CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place TEXT NOT NULL,  -- wall or lobby
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    text TEXT NOT NULL,  -- empty once removed: the row still counts against its writer's limit
    at REAL NOT NULL
) STRICT;
CREATE INDEX posts_by_place ON posts (place);
CREATE INDEX posts_by_player ON posts (player, place, at);

CREATE TABLE closed_places (
    place TEXT PRIMARY KEY
) STRICT;
"""

# Every arrival looks for these, and must not read the rounds that are over.
_OPEN_BY_OPPONENT = """
CREATE INDEX open_by_opponent ON rounds (player1) WHERE player1 IS NOT NULL AND state = 'open';
"""

_FREE_ROUNDS = "ALTER TABLE allowances ADD COLUMN free INTEGER NOT NULL DEFAULT 0;"

# None of these names a player, so each simply follows its round.
_MATCHES_AND_CLOCKS = """
-- A match between callers is a chain of rounds, and stands as the last of them does.
CREATE TABLE live_match_rounds (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    match INTEGER NOT NULL,  -- its first round
    best_of INTEGER NOT NULL,
    won0 INTEGER NOT NULL,  -- the score as this round began
    won1 INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    winner INTEGER,  -- this round's, by seat, once it is done
    next_round INTEGER,  -- to which the stakes went on
    seen INTEGER NOT NULL DEFAULT 0  -- a bit for each seat that has gone on from its end
) STRICT;
CREATE INDEX live_match_rounds_by_match ON live_match_rounds (match);

-- Why a round was forfeited, if not for a week without a move.
CREATE TABLE forfeits (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    cause TEXT NOT NULL  -- resigned or clock
) STRICT;

CREATE TABLE turn_clocks (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    seconds INTEGER NOT NULL,  -- for each move
    call_back INTEGER NOT NULL,  -- more, for a dropped line
    proposer INTEGER NOT NULL,  -- a seat
    proposed_in INTEGER NOT NULL,  -- a call, with which the proposal ends
    due REAL,  -- null until it is agreed
    dropped INTEGER NOT NULL DEFAULT 0,  -- a bit for each seat that has had its time to call back
    server0 TEXT,  -- the process that each seat called, unless it was a door
    server1 TEXT
) STRICT;

-- When any process last looked at the turn clocks.
CREATE TABLE clocks_tended (at REAL NOT NULL) STRICT;
INSERT INTO clocks_tended VALUES (0);
"""

_CUP = """
CREATE TABLE cups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    drawn TEXT NOT NULL,
    ends TEXT NOT NULL,  -- the final's last day; each round's is a day before the next one's
    rounds INTEGER NOT NULL,
    seed BLOB NOT NULL,
    rules TEXT NOT NULL,
    state TEXT NOT NULL,  -- open, done, or lapsed if no caller filled a card
    turned TEXT NOT NULL  -- the latest day on which its pairs were looked over
) STRICT;
CREATE INDEX cups_open ON cups (id) WHERE state = 'open';

-- Who waits for the next draw.
CREATE TABLE cup_entries (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE
) STRICT;

-- A line of the bracket, and the card played there. A pair is decided once its winner has a row.
CREATE TABLE cup_places (
    cup INTEGER NOT NULL REFERENCES cups ON DELETE CASCADE,
    place INTEGER NOT NULL,  -- numbered as in engine/cup.py
    player INTEGER REFERENCES players ON DELETE SET NULL,
    level INTEGER,  -- of one of the house's players; null for a caller
    nth INTEGER,  -- tells those of one level apart; 0 for a stand-in
    came_from INTEGER,  -- the place that won it; null in the first round, and for a stand-in
    won_by TEXT,  -- points, choices, time or forfeit
    struck INTEGER NOT NULL DEFAULT 0,  -- by the sysop, or by a merge
    record TEXT,
    revision INTEGER NOT NULL DEFAULT 0,
    ended INTEGER,  -- 1 if its card was the pair's first to end, 2 if the second
    score INTEGER,  -- of a full card
    skill INTEGER,  -- the rating of its choices, worked out only for a tie
    wanted TEXT,  -- card or skill, while its pair waits for a solver
    PRIMARY KEY (cup, place)
) STRICT;
CREATE INDEX cup_places_by_player ON cup_places (player, cup) WHERE player IS NOT NULL;
CREATE INDEX cup_places_wanted ON cup_places (cup, place) WHERE wanted IS NOT NULL;
"""

STEPS = (
    *(_PRESENCE, _WATCHING, TALLIES, LATEST_RATINGS, _MARKS, _POSTS, _OPEN_BY_OPPONENT),
    *(_FREE_ROUNDS, _MATCHES_AND_CLOCKS, _CUP),
)
