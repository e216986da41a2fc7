"""Format 2 rates its players. The latest rounds of format 1 are put in line to be graded."""

RATINGS = """
-- A JSON list of the indexes of the moves that were hinted. Format 1 did not note which.
ALTER TABLE rounds ADD COLUMN hints TEXT;

CREATE TABLE ungraded (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE
) STRICT;

-- Of seat 0, in a game that is rated by its choices. The columns are those of a Grade.
CREATE TABLE grades (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    choices INTEGER NOT NULL,
    best INTEGER NOT NULL,
    cost REAL NOT NULL,
    counted INTEGER NOT NULL,
    charge REAL NOT NULL,
    rating INTEGER NOT NULL
) STRICT;
CREATE INDEX grades_by_player ON grades (player, game, season, round);

CREATE TABLE slips (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    position TEXT NOT NULL,  -- the round's record, up to the choice
    move TEXT NOT NULL,
    best TEXT NOT NULL,
    cost REAL NOT NULL,
    size REAL NOT NULL  -- the cost, in a measure that all games share
) STRICT;
CREATE INDEX slips_by_player ON slips (player, game);
CREATE INDEX slips_by_round ON slips (round);

-- Each player's rating as the rounds begun in a season left it. The latest is their rating now.
CREATE TABLE ratings (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,  -- a game, or 'live' for every game against another caller
    season INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    basis INTEGER NOT NULL,  -- how many choices, or results, it rests on
    deviation INTEGER,  -- of a rating by results
    settled INTEGER NOT NULL,  -- no longer provisional
    contends INTEGER NOT NULL,  -- settled, with enough play in this season for its title
    PRIMARY KEY (player, kind, season)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_ranked ON ratings (season, kind, settled DESC, rating DESC);

-- A seat's result in a round that is rated so. Each player's go in the order of season and id.
CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    season INTEGER NOT NULL,
    at REAL NOT NULL,
    opponent INTEGER REFERENCES players ON DELETE SET NULL,  -- a caller
    level INTEGER NOT NULL,  -- or else the computer opponent's strength
    score REAL NOT NULL,  -- 1, 0.5 or 0
    weight REAL NOT NULL,  -- 0 if it is unrated
    their_rating REAL NOT NULL,
    their_deviation REAL NOT NULL,
    periods REAL NOT NULL,  -- since the player's last
    -- What it left: the results that have counted, the season's weights, and Glicko-2's figures.
    basis INTEGER, season_weight REAL, rating REAL, deviation REAL, volatility REAL
) STRICT;
CREATE INDEX results_by_player ON results (player, kind, season);
CREATE INDEX results_by_round ON results (round);
CREATE INDEX results_by_opponent ON results (opponent, player) WHERE opponent IS NOT NULL;

CREATE TABLE rivals (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    opponent INTEGER REFERENCES players ON DELETE CASCADE,
    level INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX rivals_by_player ON rivals (player, kind, level, coalesce(opponent, 0));
CREATE INDEX rivals_by_opponent ON rivals (opponent) WHERE opponent IS NOT NULL;
CREATE TRIGGER result_added AFTER INSERT ON results
WHEN new.opponent IS NOT NULL OR new.kind != 'live' BEGIN
    INSERT INTO rivals VALUES (new.player, new.kind, new.opponent, new.level,
        new.score = 1, new.score = 0, new.score = 0.5)
    ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses,
        draws = draws + excluded.draws;
END;
CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    UPDATE rivals SET wins = wins - (old.score = 1), losses = losses - (old.score = 0),
        draws = draws - (old.score = 0.5)
    WHERE player = old.player AND kind = old.kind AND level = old.level
        AND opponent IS old.opponent;
END;

INSERT INTO ungraded SELECT id FROM (
    SELECT id, row_number() OVER (PARTITION BY player0, game, kind ORDER BY id DESC) AS age, game
    FROM rounds WHERE state IN ('open', 'done', 'lapsed') AND kind != 'live'
        AND game IN ('yahtsee', 'poker', 'high', 'dice21', 'liar'))
WHERE age <= iif(game = 'yahtsee', 12, 100);
INSERT INTO ungraded SELECT id FROM rounds WHERE kind = 'live' AND state = 'done';
"""
