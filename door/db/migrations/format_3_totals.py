"""Format 3's running totals, which triggers keep through every void, merge and deletion."""

_ADD = """
    INSERT INTO tallies SELECT new.player0, new.game, new.kind,
        coalesce(new.choices, 0), coalesce(new.best_choices, 0), (new.score IS NOT NULL),
            coalesce(new.score, 0), (new.kind = 'daily' AND new.score IS NULL AND new.state NOT IN
            ('open', 'void')),
        (length(iif(new.kind = 'daily' AND new.state = 'done' AND json_valid(new.record),
            coalesce(new.record ->> 'faces', ''), '')) - length(replace(iif(new.kind = 'daily' AND
            new.state = 'done' AND json_valid(new.record), coalesce(new.record ->> 'faces', ''),
            ''), '1', ''))),
        (length(iif(new.kind = 'daily' AND new.state = 'done' AND json_valid(new.record),
            coalesce(new.record ->> 'faces', ''), '')) - length(replace(iif(new.kind = 'daily' AND
            new.state = 'done' AND json_valid(new.record), coalesce(new.record ->> 'faces', ''),
            ''), '2', ''))),
        (length(iif(new.kind = 'daily' AND new.state = 'done' AND json_valid(new.record),
            coalesce(new.record ->> 'faces', ''), '')) - length(replace(iif(new.kind = 'daily' AND
            new.state = 'done' AND json_valid(new.record), coalesce(new.record ->> 'faces', ''),
            ''), '3', ''))),
        (length(iif(new.kind = 'daily' AND new.state = 'done' AND json_valid(new.record),
            coalesce(new.record ->> 'faces', ''), '')) - length(replace(iif(new.kind = 'daily' AND
            new.state = 'done' AND json_valid(new.record), coalesce(new.record ->> 'faces', ''),
            ''), '4', ''))),
        (length(iif(new.kind = 'daily' AND new.state = 'done' AND json_valid(new.record),
            coalesce(new.record ->> 'faces', ''), '')) - length(replace(iif(new.kind = 'daily' AND
            new.state = 'done' AND json_valid(new.record), coalesce(new.record ->> 'faces', ''),
            ''), '5', ''))),
        (length(iif(new.kind = 'daily' AND new.state = 'done' AND json_valid(new.record),
            coalesce(new.record ->> 'faces', ''), '')) - length(replace(iif(new.kind = 'daily' AND
            new.state = 'done' AND json_valid(new.record), coalesce(new.record ->> 'faces', ''),
            ''), '6', '')))
    WHERE new.player0 IS NOT NULL
    ON CONFLICT DO UPDATE SET choices = choices + excluded.choices, best_choices = best_choices +
        excluded.best_choices, full = full + excluded.full, points = points + excluded.points,
        unfilled = unfilled + excluded.unfilled, own1 = own1 + excluded.own1, own2 = own2 +
        excluded.own2, own3 = own3 + excluded.own3, own4 = own4 + excluded.own4, own5 = own5 +
        excluded.own5, own6 = own6 + excluded.own6;
    INSERT INTO daily_spread SELECT new.day, new.score, 1
    WHERE new.kind = 'daily' AND new.score IS NOT NULL
    ON CONFLICT DO UPDATE SET cards = cards + 1;
"""

_TAKE_AWAY = """
    UPDATE tallies SET
        choices = choices -
        coalesce(old.choices, 0), best_choices = best_choices - coalesce(old.best_choices, 0), full
            = full - (old.score IS NOT NULL), points = points - coalesce(old.score, 0), unfilled =
            unfilled - (old.kind = 'daily' AND old.score IS NULL AND old.state NOT IN ('open',
            'void')),
        own1 = own1 -
        (length(iif(old.kind = 'daily' AND old.state = 'done' AND json_valid(old.record),
            coalesce(old.record ->> 'faces', ''), '')) - length(replace(iif(old.kind = 'daily' AND
            old.state = 'done' AND json_valid(old.record), coalesce(old.record ->> 'faces', ''),
            ''), '1', ''))),
        own2 = own2 -
        (length(iif(old.kind = 'daily' AND old.state = 'done' AND json_valid(old.record),
            coalesce(old.record ->> 'faces', ''), '')) - length(replace(iif(old.kind = 'daily' AND
            old.state = 'done' AND json_valid(old.record), coalesce(old.record ->> 'faces', ''),
            ''), '2', ''))),
        own3 = own3 -
        (length(iif(old.kind = 'daily' AND old.state = 'done' AND json_valid(old.record),
            coalesce(old.record ->> 'faces', ''), '')) - length(replace(iif(old.kind = 'daily' AND
            old.state = 'done' AND json_valid(old.record), coalesce(old.record ->> 'faces', ''),
            ''), '3', ''))),
        own4 = own4 -
        (length(iif(old.kind = 'daily' AND old.state = 'done' AND json_valid(old.record),
            coalesce(old.record ->> 'faces', ''), '')) - length(replace(iif(old.kind = 'daily' AND
            old.state = 'done' AND json_valid(old.record), coalesce(old.record ->> 'faces', ''),
            ''), '4', ''))),
        own5 = own5 -
        (length(iif(old.kind = 'daily' AND old.state = 'done' AND json_valid(old.record),
            coalesce(old.record ->> 'faces', ''), '')) - length(replace(iif(old.kind = 'daily' AND
            old.state = 'done' AND json_valid(old.record), coalesce(old.record ->> 'faces', ''),
            ''), '5', ''))),
        own6 = own6 -
        (length(iif(old.kind = 'daily' AND old.state = 'done' AND json_valid(old.record),
            coalesce(old.record ->> 'faces', ''), '')) - length(replace(iif(old.kind = 'daily' AND
            old.state = 'done' AND json_valid(old.record), coalesce(old.record ->> 'faces', ''),
            ''), '6', '')))
    WHERE player = old.player0 AND game = old.game AND kind = old.kind;
    UPDATE daily_spread SET cards = cards - 1
    WHERE day = old.day AND score = old.score AND old.kind = 'daily' AND old.score IS NOT NULL;
"""

# No trigger runs for a bet or a move: a round is tallied only once it has a score or a grade, or is
# a Daily that is over.
TALLIES = f"""
CREATE TABLE tallies (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,  -- of round
    choices INTEGER NOT NULL,
    best_choices INTEGER NOT NULL,
    full INTEGER NOT NULL,
    points INTEGER NOT NULL,
    unfilled INTEGER NOT NULL,
    own1 INTEGER NOT NULL, own2 INTEGER NOT NULL, own3 INTEGER NOT NULL,
    own4 INTEGER NOT NULL, own5 INTEGER NOT NULL, own6 INTEGER NOT NULL,
    PRIMARY KEY (player, game, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies SELECT player0, game, kind,
    sum(coalesce(rounds.choices, 0)), sum(coalesce(rounds.best_choices, 0)), sum((rounds.score IS
        NOT NULL)), sum(coalesce(rounds.score, 0)), sum((rounds.kind = 'daily' AND rounds.score IS
        NULL AND rounds.state NOT IN ('open', 'void'))),
    sum((length(iif(rounds.kind = 'daily' AND rounds.state = 'done' AND json_valid(rounds.record),
        coalesce(rounds.record ->> 'faces', ''), '')) - length(replace(iif(rounds.kind = 'daily'
        AND rounds.state = 'done' AND json_valid(rounds.record), coalesce(rounds.record ->>
        'faces', ''), ''), '1', '')))),
    sum((length(iif(rounds.kind = 'daily' AND rounds.state = 'done' AND json_valid(rounds.record),
        coalesce(rounds.record ->> 'faces', ''), '')) - length(replace(iif(rounds.kind = 'daily'
        AND rounds.state = 'done' AND json_valid(rounds.record), coalesce(rounds.record ->>
        'faces', ''), ''), '2', '')))),
    sum((length(iif(rounds.kind = 'daily' AND rounds.state = 'done' AND json_valid(rounds.record),
        coalesce(rounds.record ->> 'faces', ''), '')) - length(replace(iif(rounds.kind = 'daily'
        AND rounds.state = 'done' AND json_valid(rounds.record), coalesce(rounds.record ->>
        'faces', ''), ''), '3', '')))),
    sum((length(iif(rounds.kind = 'daily' AND rounds.state = 'done' AND json_valid(rounds.record),
        coalesce(rounds.record ->> 'faces', ''), '')) - length(replace(iif(rounds.kind = 'daily'
        AND rounds.state = 'done' AND json_valid(rounds.record), coalesce(rounds.record ->>
        'faces', ''), ''), '4', '')))),
    sum((length(iif(rounds.kind = 'daily' AND rounds.state = 'done' AND json_valid(rounds.record),
        coalesce(rounds.record ->> 'faces', ''), '')) - length(replace(iif(rounds.kind = 'daily'
        AND rounds.state = 'done' AND json_valid(rounds.record), coalesce(rounds.record ->>
        'faces', ''), ''), '5', '')))),
    sum((length(iif(rounds.kind = 'daily' AND rounds.state = 'done' AND json_valid(rounds.record),
        coalesce(rounds.record ->> 'faces', ''), '')) - length(replace(iif(rounds.kind = 'daily'
        AND rounds.state = 'done' AND json_valid(rounds.record), coalesce(rounds.record ->>
        'faces', ''), ''), '6', ''))))
FROM rounds NOT INDEXED
WHERE (rounds.score IS NOT NULL OR rounds.choices IS NOT NULL OR rounds.kind = 'daily' AND
    rounds.state NOT IN ('open', 'void')) AND player0 IS NOT NULL GROUP BY 1, 2, 3;

-- How many cards of each Daily came to each score, from which a place is found.
CREATE TABLE daily_spread (
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    cards INTEGER NOT NULL,
    PRIMARY KEY (day, score)
) STRICT, WITHOUT ROWID;
INSERT INTO daily_spread SELECT day, score, count(*) FROM rounds
WHERE rounds.kind = 'daily' AND rounds.score IS NOT NULL GROUP BY 1, 2;

CREATE TRIGGER tally_added AFTER INSERT ON rounds
WHEN (new.score IS NOT NULL OR new.choices IS NOT NULL
    OR new.kind = 'daily' AND new.state NOT IN ('open', 'void'))
BEGIN {_ADD} END;
CREATE TRIGGER tally_removed AFTER DELETE ON rounds
WHEN (old.score IS NOT NULL OR old.choices IS NOT NULL
    OR old.kind = 'daily' AND old.state NOT IN ('open', 'void'))
BEGIN {_TAKE_AWAY} END;
CREATE TRIGGER tally_before
AFTER UPDATE OF player0, kind, state, record, score, choices, best_choices, day ON rounds
WHEN (old.score IS NOT NULL OR old.choices IS NOT NULL
    OR old.kind = 'daily' AND old.state NOT IN ('open', 'void'))
BEGIN {_TAKE_AWAY} END;
CREATE TRIGGER tally_after
AFTER UPDATE OF player0, kind, state, record, score, choices, best_choices, day ON rounds
WHEN (new.score IS NOT NULL OR new.choices IS NOT NULL
    OR new.kind = 'daily' AND new.state NOT IN ('open', 'void'))
BEGIN {_ADD} END;

-- The lists leave these few out, which is quicker than looking up everyone else.
CREATE INDEX banned_players ON players (id) WHERE banned;
"""

# Each player's latest rating at each game, in rank order, so that a rank is one quick count.
LATEST_RATINGS = """
CREATE TABLE latest_ratings (
    player INTEGER NOT NULL,
    kind TEXT NOT NULL,
    season INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (player, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX latest_ratings_ranked ON latest_ratings (kind, settled, rating, season);
INSERT INTO latest_ratings SELECT player, kind, max(season), settled, rating FROM ratings
GROUP BY player, kind;

CREATE TRIGGER rating_added AFTER INSERT ON ratings BEGIN
    DELETE FROM latest_ratings WHERE player = new.player AND kind = new.kind;
    INSERT INTO latest_ratings SELECT player, kind, max(season), settled, rating FROM ratings
    WHERE player = new.player AND kind = new.kind GROUP BY player, kind;
END;
CREATE TRIGGER rating_changed AFTER UPDATE ON ratings BEGIN
    DELETE FROM latest_ratings WHERE player = old.player AND kind = old.kind;
    INSERT INTO latest_ratings SELECT player, kind, max(season), settled, rating FROM ratings
    WHERE player = old.player AND kind = old.kind GROUP BY player, kind;
    DELETE FROM latest_ratings WHERE player = new.player AND kind = new.kind;
    INSERT INTO latest_ratings SELECT player, kind, max(season), settled, rating FROM ratings
    WHERE player = new.player AND kind = new.kind GROUP BY player, kind;
END;
CREATE TRIGGER rating_removed AFTER DELETE ON ratings BEGIN
    DELETE FROM latest_ratings WHERE player = old.player AND kind = old.kind;
    INSERT INTO latest_ratings SELECT player, kind, max(season), settled, rating FROM ratings
    WHERE player = old.player AND kind = old.kind GROUP BY player, kind;
END;
"""
