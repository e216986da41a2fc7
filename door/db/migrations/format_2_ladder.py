"""Format 2's tables for the ladder, its prizes, and badges."""

CLIMB = """
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    level INTEGER NOT NULL,  -- the opponent's strength
    goal INTEGER NOT NULL,  -- the rounds that win it
    state TEXT NOT NULL  -- open, won, lost or void
) STRICT;
CREATE INDEX matches_by_player ON matches (player, game);
CREATE UNIQUE INDEX one_open_match ON matches (player, game) WHERE state = 'open';

CREATE TABLE match_rounds (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    winner INTEGER  -- the seat; null for a round that is open, tied or void
) STRICT;
CREATE INDEX match_rounds_by_match ON match_rounds (match);

-- First victories. They outlast the seasons, so that a prize is won only once.
CREATE TABLE victories (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    level INTEGER NOT NULL,
    prize INTEGER NOT NULL CHECK (prize >= 0),
    entry INTEGER,  -- the ledger row that paid it; null while it waits
    PRIMARY KEY (player, game, level)
) STRICT, WITHOUT ROWID;

-- The part of a player's worth that came from prizes, and may not pass to another player.
CREATE TABLE prize_money (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    amount INTEGER NOT NULL
) STRICT;

-- Every time that one was earned, so that it outlasts the voiding of the first.
CREATE TABLE badges (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    badge TEXT NOT NULL,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    at REAL NOT NULL,
    PRIMARY KEY (player, badge, round)
) STRICT, WITHOUT ROWID;
CREATE INDEX badges_by_round ON badges (round);
"""
