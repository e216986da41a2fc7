"""Deciding pairs. It needs no solver: where one is wanted, the pair is marked, and waits."""

from door.core import signals
from door.core.accounts import calls
from door.db.tx import Tx
from door.features.cup.headlines import CupWon, ReachedFinal
from door.features.cup.hooks import card_dealt
from door.features.cup.store import ahead, rows
from door.features.cup.store.rows import Cup, Slot, WonBy
from door.features.news import store as news
from engine.cup import FINAL, rounds_after
from engine.levels import BEGINNER

Decision = tuple[Slot | None, WonBy]  # nobody, if neither has a card that counts


def settle(tx: Tx, cup: Cup, pair: int) -> None:
    """Decide the pair if it can be, and then whatever was waiting for it."""
    while pair >= FINAL and not rows.is_decided(tx, cup, pair):
        both = rows.pair_at(tx, cup, pair)
        if len(both) < 2 or not _is_due(cup, both):
            return
        counting = _counting(both)
        if len(counting) == 2 and _waits_for_solver(tx, both):
            return
        _promote(tx, cup, both, verdict(counting))
        pair //= 2


def verdict(counting: list[Slot]) -> Decision:
    if len(counting) < 2:
        return next(iter(counting), None), "forfeit"
    one, other = counting
    if one.score != other.score:
        return max(counting, key=lambda at: at.score or 0), "points"
    if one.skill != other.skill:
        return max(counting, key=lambda at: at.skill or 0), "choices"
    return min(counting, key=lambda at: at.ended or 0), "time"


def _counting(both: list[Slot]) -> list[Slot]:
    """Those whose cards count.

    A stand-in, who goes on from a pair that nobody won, forfeits to the house's other players.
    That way a deserted cup is soon over.
    """
    if all(at.is_house for at in both) and not all(at.nth for at in both):
        return [max(both, key=lambda at: at.nth or 0)]
    return list(filter(_counts, both))


def _counts(at: Slot) -> bool:
    """The house never misses its day. A caller needs a full card."""
    return not (at.is_gone or at.banned) and (at.is_house or at.score is not None)


def _is_due(cup: Cup, both: list[Slot]) -> bool:
    """The house keeps its slots in the first round for callers, until the last day is over."""
    if cup.is_past:
        return True
    if both[0].pair >= cup.first_pair and any(at.is_free for at in both):
        return False
    return all(at.is_house or at.ended or at.is_gone for at in both)


def _waits_for_solver(tx: Tx, both: list[Slot]) -> bool:
    wanted = [(at, "card") for at in both if at.score is None]
    one, other = both
    are_twins = one.is_house and one.level == other.level  # who make the same choices
    if not wanted and one.score == other.score and not are_twins:
        wanted = [(at, "skill") for at in both if at.skill is None]
    for at, work in wanted:
        rows.change(tx, at, wanted=work)
    return bool(wanted)


def _promote(tx: Tx, cup: Cup, both: list[Slot], found: Decision) -> None:
    (winner, won_by), pair = found, both[0].pair
    stand_in = (None, BEGINNER, 0, None)
    tx.run(
        """INSERT INTO cup_places (cup, place, won_by, player, level, nth, came_from)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        *(cup.id, pair, won_by),
        *((winner.player, winner.level, winner.nth, winner.slot) if winner else stand_in),
    )
    if winner:
        ahead.move_up(tx, winner)
    for at in both:
        if at.wanted:
            rows.change(tx, at, wanted=None)
        if calls.is_on(tx, at.player):
            signals.send(tx, at.player)
    if pair == FINAL:
        tx.run("UPDATE cups SET state = 'done' WHERE id = ?", cup.id)
    elif winner and winner.player is not None:
        card_dealt(tx, winner.player)
    if winner:
        _report(tx, winner, next(at for at in both if at is not winner), won_by)


def _report(tx: Tx, winner: Slot, loser: Slot, won_by: WonBy) -> None:
    scores = winner.score or 0, loser.score or 0
    if winner.pair == FINAL:
        house = None if winner.level is None else (winner.level, winner.nth or 0)
        news.report(tx, CupWon(won_by, scores, house), winner.player)
    elif winner.level is None and rounds_after(winner.pair) == 1:
        news.report(tx, ReachedFinal(won_by, scores), winner.player)
