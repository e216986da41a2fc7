"""Writing cards: a caller's a move at a time, and the solver's work once it has been done."""

from msgspec import Struct

from door.base.errors import Refused, Stale
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.round_state import Step
from door.db.tx import Tx
from door.features.cup.store import draw, results, rows
from door.features.cup.store.rows import Cup, Slot
from door.features.daily.store.daily import GRACE


class Card(Struct, frozen=True):
    """A slot, with the cup that gives it its dice."""

    cup: Cup
    at: Slot


def to_play(tx: Tx, player: int) -> Card | None:
    """The card that the player can begin or go on with now."""
    cup = rows.latest(tx)
    at = cup and rows.live_slot(tx, cup, player)
    if not (cup and at) or at.ended or cup.is_past(at.pair):
        return None
    card = Card(cup, at)
    return card if tx.now < closes_at(tx, card) else None


def closes_at(tx: Tx, card: Card) -> float:
    return tx.end_of(card.cup.last_day(card.at.pair)) + (GRACE if card.at.record else 0)


def save(tx: Tx, caller: ActiveCall, before: Card, step: Step) -> Card:
    """Raises Stale unless the card is still theirs to play, and stands just as in `before`."""
    calls.require(tx, caller)
    card = to_play(tx, caller.player)
    if card is None or card.at != before.at:
        raise Stale
    if card.at.record is None and not tx.config.offers_cup:
        raise Refused(draw.CLOSED)
    _write(tx, card, step)
    saved = rows.slot_at(tx, card.cup, card.at.slot)
    assert saved is not None
    return Card(card.cup, saved)


def wanted(tx: Tx, count: int) -> list[Card]:
    """Those that wait for a solver, the newest cup's first."""
    where = "WHERE wanted IS NOT NULL ORDER BY cup DESC, place LIMIT ?"
    found = ((rows.cup_numbered(tx, at.cup), at) for at in rows.slots(tx, where, count))
    return [Card(cup, at) for cup, at in found if cup]


def keep_solved(tx: Tx, solved: list[tuple[Card, Step | int]]) -> None:
    """The house's cards, and ratings. Those that another process has kept already are dropped."""
    for card, found in solved:
        cup = rows.cup_numbered(tx, card.cup.id)
        at = cup and rows.slot_at(tx, cup, card.at.slot)
        if not (cup and at) or at.wanted != card.at.wanted:
            continue
        if isinstance(found, Step):
            _write(tx, Card(cup, at), found)
        else:
            rows.change(tx, at, skill=found, wanted=None)
            results.settle(tx, cup, at.pair)


def _write(tx: Tx, card: Card, step: Step) -> None:
    cup, at = card.cup, card.at
    rows.change(tx, at, record=step.record, revision=at.revision + 1)
    if step.over:
        # By order and not by the clock, which may be set back between the two.
        ended = 1 + any(each.ended for each in rows.pair_at(tx, cup, at.pair))
        rows.change(tx, at, ended=ended, score=step.score, wanted=None)
        results.settle(tx, cup, at.pair)
