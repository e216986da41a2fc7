"""Format 1, of release 1.0.0. Times are seconds since 1970, and days are ISO dates."""

_TABLES = """
CREATE TABLE hall (
    secret BLOB NOT NULL,
    day TEXT NOT NULL,  -- the latest seen, so that a clock set back turns nothing twice
    season INTEGER NOT NULL
) STRICT;

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    month TEXT NOT NULL,
    began REAL NOT NULL,
    ended REAL
) STRICT;

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    board TEXT NOT NULL,  -- empty for a caller who signed up at the hall
    bankroll INTEGER NOT NULL DEFAULT 0 CHECK (bankroll >= 0),  -- kept by ledger_pays alone
    created REAL NOT NULL,
    last_call REAL,
    last_day TEXT NOT NULL,
    banned INTEGER NOT NULL DEFAULT 0,
    muted INTEGER NOT NULL DEFAULT 0,
    prefs TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE accounts (
    login TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    password_hash TEXT NOT NULL
) STRICT;

-- How boards have named a player. Text here is case-folded.
CREATE TABLE identities (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT NOT NULL,
    user TEXT,
    name TEXT,
    alias TEXT,
    number INTEGER
) STRICT;
CREATE UNIQUE INDEX identities_by_user ON identities (board, user);
CREATE INDEX identities_by_name ON identities (board, name);
CREATE INDEX identities_by_alias ON identities (board, alias);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,  -- house, daily or live
    state TEXT NOT NULL,  -- offered, withdrawn, open, lapsed or done
    player0 INTEGER REFERENCES players ON DELETE SET NULL,
    player1 INTEGER REFERENCES players ON DELETE SET NULL,
    record TEXT NOT NULL,
    revision INTEGER NOT NULL,
    turn INTEGER,  -- the seat to move
    held INTEGER NOT NULL,  -- what each seated player has out on it
    net INTEGER,  -- seat 0's, once done
    score INTEGER,
    level INTEGER NOT NULL,  -- the computer opponent's strength
    unaided INTEGER,  -- null until a hint; then the points that were on the card
    choices INTEGER,  -- null until graded for the statistics screen
    best_choices INTEGER,
    day TEXT,  -- of a Daily
    season INTEGER NOT NULL,  -- in which it began
    began REAL NOT NULL,
    moved REAL NOT NULL
) STRICT;
CREATE INDEX rounds_by_player ON rounds (player0, game);
CREATE INDEX rounds_by_opponent ON rounds (player1) WHERE player1 IS NOT NULL;
CREATE UNIQUE INDEX one_open_round ON rounds (player0, game)
    WHERE state = 'open' AND kind = 'house';
CREATE UNIQUE INDEX one_daily ON rounds (day, player0) WHERE kind = 'daily';
CREATE INDEX daily_ranked ON rounds (day, score DESC, moved)
    WHERE kind = 'daily' AND score IS NOT NULL;
CREATE INDEX rounds_unfinished ON rounds (kind, player0) WHERE state IN ('offered', 'open');

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    amount INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- start, top-up, stake, payout, refund, season or sysop
    round INTEGER,
    note TEXT,
    at REAL NOT NULL
) STRICT;
CREATE INDEX ledger_by_player ON ledger (player);
CREATE TRIGGER ledger_pays AFTER INSERT ON ledger BEGIN
    UPDATE players SET bankroll = bankroll + new.amount WHERE id = new.player;
END;

-- What a player has used of each day's limits.
CREATE TABLE allowances (
    day TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rounds INTEGER NOT NULL DEFAULT 0,
    seconds INTEGER NOT NULL DEFAULT 0,
    won INTEGER NOT NULL DEFAULT 0,  -- from other players
    PRIMARY KEY (day, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE stats (
    season INTEGER NOT NULL,
    game TEXT NOT NULL,  -- or 'live', for every game against another caller
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rounds INTEGER NOT NULL DEFAULT 0,  -- Yahtsee's are counted as they begin
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    -- How often each face came up, for the player and for the other seat.
    own1 INTEGER NOT NULL DEFAULT 0, other1 INTEGER NOT NULL DEFAULT 0,
    own2 INTEGER NOT NULL DEFAULT 0, other2 INTEGER NOT NULL DEFAULT 0,
    own3 INTEGER NOT NULL DEFAULT 0, other3 INTEGER NOT NULL DEFAULT 0,
    own4 INTEGER NOT NULL DEFAULT 0, other4 INTEGER NOT NULL DEFAULT 0,
    own5 INTEGER NOT NULL DEFAULT 0, other5 INTEGER NOT NULL DEFAULT 0,
    own6 INTEGER NOT NULL DEFAULT 0, other6 INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (season, game, player)
) STRICT, WITHOUT ROWID;

-- Each player's best of a season, so that a list never reads the rounds.
CREATE TABLE bests (
    season INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- win, streak or yahtsee
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    value INTEGER NOT NULL,
    game TEXT NOT NULL,
    round INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (season, kind, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX bests_ranked ON bests (season, kind, value DESC, at);

CREATE TABLE fame (
    season INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- richest, or a kind of best
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    value INTEGER NOT NULL
) STRICT;

CREATE TABLE dailies (
    day TEXT PRIMARY KEY,
    seed BLOB NOT NULL,
    rules TEXT NOT NULL,
    best INTEGER  -- what best play scored, once the day is over
) STRICT;

CREATE TABLE news (
    id INTEGER PRIMARY KEY,
    player INTEGER REFERENCES players ON DELETE CASCADE,  -- whose name starts the line
    text TEXT NOT NULL,
    at REAL NOT NULL
) STRICT;

CREATE TABLE chat (
    round INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (round, player)
) STRICT;

CREATE TABLE calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    process TEXT NOT NULL,
    way TEXT NOT NULL,
    node INTEGER,
    address TEXT NOT NULL,
    began REAL NOT NULL,
    seen REAL NOT NULL
) STRICT;

-- How one process tells the callers of another that something has changed.
CREATE TABLE signals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER,  -- null: whoever is in the lobby
    ends_call INTEGER,
    reason TEXT,
    at REAL NOT NULL
) STRICT;

-- The latest word from each other board in the league. The broker can supply all of it again.
CREATE TABLE league_boards (
    board TEXT PRIMARY KEY,
    league BLOB NOT NULL,  -- stands for the name and secret under which it was heard
    stamp INTEGER NOT NULL,  -- the message's own, in milliseconds
    heard REAL NOT NULL,
    hall TEXT NOT NULL,
    month TEXT NOT NULL,
    points INTEGER NOT NULL  -- the sum of its Yahtsee scores
) STRICT;

CREATE TABLE league_scores (
    board TEXT NOT NULL REFERENCES league_boards ON DELETE CASCADE,
    kind TEXT NOT NULL,  -- richest, yahtsee or daily
    place INTEGER NOT NULL,
    period TEXT NOT NULL,  -- Yahtsee's month, or the Daily's day
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    proof BLOB,  -- a digest of the game that was replayed
    PRIMARY KEY (board, kind, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX league_ranked ON league_scores (kind, period, value DESC);

CREATE TABLE league_sent (
    stamp INTEGER NOT NULL  -- of this board's latest message
) STRICT;
"""

STEPS = (_TABLES,)
