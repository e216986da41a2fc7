"""Format 2 keeps the seat and the last stake for each opponent. Format 1 had only the rounds."""

from door.db.tx import Tx

_TABLE = """
CREATE TABLE seats (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    level INTEGER NOT NULL,  -- the computer opponent's strength
    first INTEGER NOT NULL CHECK (first IN (0, 1)),  -- the seat that is due to start
    stake INTEGER NOT NULL CHECK (stake >= 0),
    round INTEGER NOT NULL,  -- which left them
    PRIMARY KEY (player, game, level)
) STRICT, WITHOUT ROWID;
"""

_LAST_ROUNDS = """
SELECT player0, game, level, id, record FROM rounds WHERE id IN (
    SELECT coalesce(max(id) FILTER (WHERE state = 'open'), max(id)) FROM rounds
    WHERE kind = 'house' AND game IN ('liar', 'barbudi', 'fourfivesix')
        AND player0 IN (SELECT id FROM players)
    GROUP BY player0, game, level)
"""


def keep_seats(tx: Tx) -> None:
    from engine.record import MalformedRecord, parse_record
    from engine.round import IllegalRecord, restore

    tx.run(_TABLE)
    for player, game, level, round_id, record in tx.rows(_LAST_ROUNDS):
        try:
            played = restore(parse_record(record))
        except (MalformedRecord, IllegalRecord):
            continue  # `sysop check` names it; the rest of the hall must still open
        if (first := played.next_first()) is not None:
            tx.run(
                "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
                *(player, game, level, first, played.game.staked, round_id),
            )
