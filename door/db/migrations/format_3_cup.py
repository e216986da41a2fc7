"""Format 3's tables for the weekly cup."""

CUP = """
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
