"""What the sysop's acts do to the ladder. Matches are held to their rounds, and prizes to those."""

from collections.abc import Iterator

from door.base.text import dollars
from door.core.round_state import RoundRow
from door.db import soundness
from door.db.tx import Tx
from door.features.ladder import store as ladder
from door.features.ladder.headlines import FirstVictory
from door.features.ladder.store import Match
from door.features.news import store as news
from door.sysop import events
from door.sysop.audit.rounds import step_of


@events.round_voided.handler
def _void(tx: Tx, row: RoundRow, reason: str) -> None:
    """An open match goes on without the void round. One that it decided is void too."""
    if row.kind != "ladder" or row.owner is None:
        return
    tx.run("UPDATE match_rounds SET winner = NULL WHERE round = ?", row.id)
    match = ladder.of_round(tx, row.id)
    if match.state == match.due_state:
        return
    tx.run("UPDATE matches SET state = 'void' WHERE id = ?", match.id)
    where = "WHERE player = ? AND game = ? AND level = ? AND state = 'won' LIMIT 1"
    if not ladder.select(tx, where, row.owner, match.game, match.level):
        ladder.revoke(tx, row.owner, match.game, match.level, reason)
        news.withdraw(tx, FirstVictory(match.game, match.level), row.owner)


@events.merge_calls_off.handler
def _clashing_rounds(tx: Tx, old: int, kept: int) -> list[RoundRow]:
    """The open rounds of the matches that a merge calls off."""
    last = (ladder.last_round(tx, match) for match in _clashing(tx, old, kept))
    return [row for row in last if row and row.state == "open"]


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    for match in _clashing(tx, old, kept):
        tx.run("UPDATE matches SET state = 'void' WHERE id = ?", match.id)
    tx.run("UPDATE matches SET player = ? WHERE player = ?", kept, old)
    for prize in ladder.merge(tx, old, kept):
        ladder.take_back(tx, kept, prize, "both merged players had won it")


def _clashing(tx: Tx, old: int, kept: int) -> list[Match]:
    where = """WHERE player = ? AND state = 'open'
               AND game IN (SELECT game FROM matches WHERE player = ? AND state = 'open')"""
    return ladder.select(tx, where, old, kept)


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("victories", "match_rounds", "matches", "prize_money")


@soundness.grant_kind.handler
def _grant_kind() -> str:
    return "prize"


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    yield from _match_faults(tx)
    yield from _prize_faults(tx)


def _match_faults(tx: Tx) -> Iterator[str]:
    for round_id, state, record, match, winner in tx.rows(
        """SELECT id, state, record, match, winner FROM rounds
           LEFT JOIN match_rounds ON round = id WHERE kind = 'ladder'"""
    ):
        if match is None:
            yield f"Round {round_id} is on the ladder, but in no match."
        elif (step := step_of(record)) and winner != (step.winner if state == "done" else None):
            yield f"Match {match} has the wrong winner for round {round_id}."
    for match in ladder.select(tx, "WHERE state != 'void'"):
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
