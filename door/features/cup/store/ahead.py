"""Cards that a caller fills for later rounds, so that nobody has to wait for an opponent."""

from msgspec.structs import replace

from door.db.tx import Tx
from door.features.cup.store.rows import Slot
from engine.cup import FINAL


def cards_of(tx: Tx, standing: Slot) -> list[Slot]:
    """For each later round, the slot as it would be if they reached it. The nearest comes first."""
    sql = """SELECT place, record, revision, ended, score FROM cup_cards_ahead
             WHERE cup = ? AND standing = ?"""
    begun = {place: card for place, *card in tx.rows(sql, standing.cup, standing.slot)}
    found, at = [], standing
    while at.pair > FINAL:
        record, revision, ended, score = begun.get(at.pair, (None, 0, None, None))
        at = replace(
            at, slot=at.pair, record=record, revision=revision, ended=ended, score=score, skill=None
        )
        found.append(at)
    return found


def keep(tx: Tx, standing: int, card: Slot) -> None:
    tx.run(
        "INSERT OR REPLACE INTO cup_cards_ahead VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(card.cup, standing, card.slot, card.record, card.revision, card.ended, card.score),
    )


def move_up(tx: Tx, winner: Slot) -> None:
    """Once they have the next round's slot."""
    whose = winner.cup, winner.slot, winner.pair
    tx.run(
        """UPDATE cup_places
           SET record = own.record, revision = own.revision, ended = own.ended, score = own.score
           FROM cup_cards_ahead AS own
           WHERE own.cup = ?1 AND standing = ?2 AND own.place = ?3
               AND cup_places.cup = ?1 AND cup_places.place = ?3""",
        *whose,
    )
    tx.run("DELETE FROM cup_cards_ahead WHERE cup = ? AND standing = ? AND place = ?", *whose)
    tx.run("UPDATE cup_cards_ahead SET standing = ?3 WHERE cup = ?1 AND standing = ?2", *whose)
