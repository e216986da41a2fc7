"""Running totals of the rounds, so that a record costs the same however long it is.

Triggers keep them, so they follow every void, merge and deletion. None runs for a bet or a move:
a round is tallied only once it has a score or a grade, or is a Daily that is over.
"""

from collections.abc import Iterator

from door.db.tx import Tx

OWN_FACES = [f"own{face}" for face in range(1, 7)]

# In these, {r} stands for a row of rounds.
_COUNTS = """({r}.score IS NOT NULL OR {r}.choices IS NOT NULL
    OR {r}.kind = 'daily' AND {r}.state NOT IN ('open', 'void'))"""
_IS_RANKED = "{r}.kind = 'daily' AND {r}.score IS NOT NULL"
_FACES = """iif({r}.kind = 'daily' AND {r}.state = 'done' AND json_valid({r}.record),
    coalesce({r}.record ->> 'faces', ''), '')"""
_ADDS = {
    "choices": "coalesce({r}.choices, 0)",
    "best_choices": "coalesce({r}.best_choices, 0)",
    "full": "({r}.score IS NOT NULL)",
    "points": "coalesce({r}.score, 0)",
    "unfilled": "({r}.kind = 'daily' AND {r}.score IS NULL AND {r}.state NOT IN ('open', 'void'))",
    **{
        column: f"(length({_FACES}) - length(replace({_FACES}, '{face}', '')))"
        for face, column in enumerate(OWN_FACES, 1)
    },
}

_TALLIED = f"""
    SELECT player0, game, kind, {", ".join(f"sum({adds})" for adds in _ADDS.values())}
    FROM rounds NOT INDEXED WHERE {_COUNTS} AND player0 IS NOT NULL GROUP BY 1, 2, 3
""".format(r="rounds")
_SPREAD = f"SELECT day, score, count(*) FROM rounds WHERE {_IS_RANKED} GROUP BY 1, 2".format(
    r="rounds"
)
_ADD = f"""
    INSERT INTO tallies SELECT new.player0, new.game, new.kind, {", ".join(_ADDS.values())}
    WHERE new.player0 IS NOT NULL
    ON CONFLICT DO UPDATE SET {", ".join(f"{name} = {name} + excluded.{name}" for name in _ADDS)};
    INSERT INTO daily_spread SELECT new.day, new.score, 1 WHERE {_IS_RANKED}
    ON CONFLICT DO UPDATE SET cards = cards + 1;
""".format(r="new")
_TAKE_AWAY = f"""
    UPDATE tallies SET {", ".join(f"{name} = {name} - {adds}" for name, adds in _ADDS.items())}
    WHERE player = old.player0 AND game = old.game AND kind = old.kind;
    UPDATE daily_spread SET cards = cards - 1
    WHERE day = old.day AND score = old.score AND {_IS_RANKED};
""".format(r="old")
_CHANGE = "UPDATE OF player0, kind, state, record, score, choices, best_choices, day"
_OLD_COUNTS, _NEW_COUNTS = _COUNTS.format(r="old"), _COUNTS.format(r="new")

TALLIES = f"""
CREATE TABLE tallies (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,  -- of round
    {", ".join(f"{name} INTEGER NOT NULL" for name in _ADDS)},
    PRIMARY KEY (player, game, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies {_TALLIED};

-- How many cards of each Daily came to each score, from which a place is found.
CREATE TABLE daily_spread (
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    cards INTEGER NOT NULL,
    PRIMARY KEY (day, score)
) STRICT, WITHOUT ROWID;
INSERT INTO daily_spread {_SPREAD};

CREATE TRIGGER tally_added AFTER INSERT ON rounds WHEN {_NEW_COUNTS} BEGIN {_ADD} END;
CREATE TRIGGER tally_removed AFTER DELETE ON rounds WHEN {_OLD_COUNTS} BEGIN {_TAKE_AWAY} END;
CREATE TRIGGER tally_before AFTER {_CHANGE} ON rounds WHEN {_OLD_COUNTS} BEGIN {_TAKE_AWAY} END;
CREATE TRIGGER tally_after AFTER {_CHANGE} ON rounds WHEN {_NEW_COUNTS} BEGIN {_ADD} END;

-- The lists leave these few out, which is quicker than looking up everyone else.
CREATE INDEX banned_players ON players (id) WHERE banned;
"""


def tally_faults(tx: Tx) -> Iterator[str]:
    """For the sysop's audit."""
    counted = {tuple(row) for row in tx.rows(_TALLIED) if any(row[3:])}
    kept = {tuple(row) for row in tx.rows("SELECT * FROM tallies") if any(row[3:])}
    for player in sorted({row[0] for row in counted ^ kept}):
        name = tx.value("SELECT name FROM players WHERE id = ?", player) or f"Player {player}"
        yield f"{name} has totals in their record that their rounds do not give."
    spread = set(tx.rows(_SPREAD)) ^ set(tx.rows("SELECT * FROM daily_spread WHERE cards != 0"))
    for day in sorted({row[0] for row in spread}):
        yield f"The places in the Daily of {day} are miscounted."
