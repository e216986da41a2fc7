"""Each player's latest rating at each game, in rank order, so that a place is one quick count."""

# Beside max(), SQLite takes the other columns from the row that holds it.
LATEST_OF_EACH = "SELECT player, kind, max(season), settled, rating FROM ratings"

_RENEW = f"""
    DELETE FROM latest_ratings WHERE player = {{r}}.player AND kind = {{r}}.kind;
    INSERT INTO latest_ratings {LATEST_OF_EACH}
    WHERE player = {{r}}.player AND kind = {{r}}.kind GROUP BY player, kind;
"""
_OLD, _NEW = _RENEW.format(r="old"), _RENEW.format(r="new")

LATEST_RATINGS = f"""
CREATE TABLE latest_ratings (
    player INTEGER NOT NULL,
    kind TEXT NOT NULL,
    season INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (player, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX latest_ratings_ranked ON latest_ratings (kind, settled, rating, season);
INSERT INTO latest_ratings {LATEST_OF_EACH} GROUP BY player, kind;

CREATE TRIGGER rating_added AFTER INSERT ON ratings BEGIN {_NEW} END;
CREATE TRIGGER rating_changed AFTER UPDATE ON ratings BEGIN {_OLD} {_NEW} END;
CREATE TRIGGER rating_removed AFTER DELETE ON ratings BEGIN {_OLD} END;
"""
