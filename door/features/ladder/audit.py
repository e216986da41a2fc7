"""Holding matches to their rounds, prizes to their matches, and badges to their records."""

from collections.abc import Iterator

from door.base.text import dollars
from door.core.rounds.rows import Step
from door.db.tx import Tx
from door.features.badges.store import hall_feats
from door.features.ladder.store import matches
from engine.record import MalformedRecord, parse_record
from engine.round import IllegalRecord, restore


def climb_faults(tx: Tx) -> Iterator[str]:
    yield from _match_faults(tx)
    yield from _prize_faults(tx)
    yield from _badge_faults(tx)


def _match_faults(tx: Tx) -> Iterator[str]:
    for round_id, state, record, match, winner in tx.rows(
        """SELECT id, state, record, match, winner FROM rounds
           LEFT JOIN match_rounds ON round = id WHERE kind = 'ladder'"""
    ):
        if match is None:
            yield f"Round {round_id} is on the ladder, but in no match."
        elif (step := _step(record)) and winner != (step.winner if state == "done" else None):
            yield f"Match {match} has the wrong winner for round {round_id}."
    for match in matches.select(tx, "WHERE state != 'void'"):
        if match.state != match.due_state:
            yield f"Match {match.id} is {match.state}, but stands at {match.won}-{match.lost}."


def _prize_faults(tx: Tx) -> Iterator[str]:
    for name, game in tx.rows(
        """SELECT name, game FROM victories AS won JOIN players ON players.id = player
           WHERE NOT EXISTS (SELECT 1 FROM matches WHERE state = 'won'
               AND (player, game, level) = (won.player, won.game, won.level))"""
    ):
        yield f"{name} has a victory at {game} that no match shows."
    for name, game in tx.rows(
        """SELECT DISTINCT name, game FROM matches AS won JOIN players ON players.id = player
           WHERE state = 'won' AND NOT EXISTS (SELECT 1 FROM victories
               WHERE (player, game, level) = (won.player, won.game, won.level))"""
    ):
        yield f"{name} has won a match of {game} that is not among their victories."
    yield from _payment_faults(tx)


def _payment_faults(tx: Tx) -> Iterator[str]:
    for name, entry in tx.rows(
        """SELECT name, entry FROM victories AS won JOIN players ON players.id = won.player
           LEFT JOIN ledger ON ledger.id = entry WHERE entry IS NOT NULL GROUP BY won.player, entry
           HAVING (ledger.player, kind, amount) IS NOT (won.player, 'prize', sum(prize))"""
    ):
        yield f"Ledger row {entry} is not the prize that {name} is noted as having had by it."
    for name, held in tx.rows(
        """SELECT name, amount FROM prize_money JOIN players ON players.id = player
           WHERE amount NOT BETWEEN 0 AND (SELECT total(amount) FROM ledger
               WHERE player = players.id AND kind = 'prize' AND amount > 0)"""
    ):
        yield f"{name} has {dollars(held)} set apart as prize money, but did not win that."
    for name, paid, won in tx.rows(
        """SELECT name, sum(paid), sum(won) FROM (
               SELECT player, amount AS paid, 0 AS won FROM ledger WHERE kind = 'prize'
               UNION ALL SELECT player, 0, prize FROM victories WHERE entry IS NOT NULL)
           JOIN players ON players.id = player GROUP BY player HAVING sum(paid) != sum(won)"""
    ):
        yield f"{name} was paid {dollars(paid)} in prizes, but has won {dollars(won)}."


def _badge_faults(tx: Tx) -> Iterator[str]:
    of_hall = {feat.key for feat in hall_feats.FEATS}
    for name, badge, round_id, record, counts in tx.rows(
        """SELECT name, badge, round, record,
               player0 = player AND state = 'done' AND unaided IS NULL
           FROM badges JOIN players ON players.id = player JOIN rounds ON rounds.id = round"""
    ):
        step = None if badge in of_hall else _step(record)
        if not counts or (step and badge not in step.feats):
            yield f"{name} has the badge {badge}, which round {round_id} does not show."


def _step(record: str) -> Step | None:
    """One that does not replay is reported with the other rounds."""
    try:
        return Step.of(restore(parse_record(record)))
    except (MalformedRecord, IllegalRecord):
        return None
