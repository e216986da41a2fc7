"""Writing cards: a caller's a move at a time, and the solver's work once it has been done."""

from msgspec import Struct
from msgspec.structs import replace

from door.base.errors import Refused, Stale
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.round_state import Step
from door.db.tx import Tx
from door.features.cup.store import ahead, draw, results, rows
from door.features.cup.store.rows import Cup, Slot
from door.features.daily.store.daily import GRACE
from door.features.spares import store as spares

SEEN_BY_LINKED = "A linked account has played these dice, so you cannot. The sysop can help."


class Card(Struct, frozen=True):
    """A slot, with the cup that gives it its dice."""

    cup: Cup
    at: Slot
    standing: int | None = None  # the slot that its player is in, if they have yet to reach `at`


def to_play(tx: Tx, player: int) -> Card | None:
    """The card that the player can begin or go on with now."""
    cup = rows.latest(tx)
    at = cup and rows.live_slot(tx, cup, player)
    card = next_from(tx, cup, at) if cup and at and not cup.is_past else None
    return card if card and tx.now < closes_at(tx, card) else None


def next_from(tx: Tx, cup: Cup, standing: Slot) -> Card | None:
    """None once they have filled the final's, or given one up."""
    for at in (standing, *ahead.cards_of(tx, standing)):
        if not at.ended:
            return Card(cup, at, None if at is standing else standing.slot)
        if at.score is None:
            break
    return None


def closes_at(tx: Tx, card: Card) -> float:
    return tx.end_of(card.cup.last_day) + (GRACE if card.at.record else 0)


def save(tx: Tx, caller: ActiveCall, before: Card, step: Step) -> Card:
    """Raises Stale unless the card is still theirs to play, and stands just as in `before`."""
    calls.require(tx, caller)
    card = to_play(tx, caller.player)
    if card is None or _progress(card.at) != _progress(before.at):
        raise Stale
    if card.at.record is None:
        if not tx.config.offers_cup:
            raise Refused(draw.CLOSED)
        if any(_has_seen(tx, other, card) for other in spares.linked_to(tx, caller.player)):
            raise Refused(SEEN_BY_LINKED)
    return _write(tx, card, step)


def _progress(at: Slot) -> tuple[int, int, int]:
    """A card that was begun ahead is the same card once its player has got there."""
    return at.cup, at.slot, at.revision


def _has_seen(tx: Tx, player: int, card: Card) -> bool:
    """For two who were linked only after both had entered."""
    run = rows.run_of(tx, card.cup, player)
    theirs = (each for at in run for each in (at, *ahead.cards_of(tx, at)))
    return any(at.record and at.pair == card.at.pair for at in theirs)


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


def _write(tx: Tx, card: Card, step: Step) -> Card:
    at = replace(card.at, record=step.record, revision=card.at.revision + 1)
    if step.over:
        at = replace(at, ended=_next_to_end(tx, card.cup), score=step.score)
    if card.standing:
        ahead.keep(tx, card.standing, at)
    else:
        rows.change(
            tx,
            at,
            record=at.record,
            revision=at.revision,
            ended=at.ended,
            score=at.score,
            wanted=None,
        )
        if step.over:
            results.settle(tx, card.cup, at.pair)
    return replace(card, at=at)


def _next_to_end(tx: Tx, cup: Cup) -> int:
    """By order and not by the clock, which may be set back between two cards."""
    sql = """SELECT max(ended) FROM (SELECT ended FROM cup_places WHERE cup = ?1
                                     UNION ALL SELECT ended FROM cup_cards_ahead WHERE cup = ?1)"""
    return 1 + (tx.value(sql, cup.id) or 0)
