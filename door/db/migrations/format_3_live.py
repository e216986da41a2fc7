"""The tables of matches and turn clocks. None names a player, so each simply follows its round."""

TABLES = """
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
