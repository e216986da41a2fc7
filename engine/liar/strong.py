"""The strongest opponent: a mixed strategy near equilibrium, looked up in a trained table."""

from functools import cache, lru_cache

from engine.dice import Dice, throws
from engine.game import View
from engine.games.liar import LiarTable
from engine.liar import Moves
from engine.liar.levels import COUNTS, LEVELS, draw, kinds, level
from engine.liar.memory import Spot, recall
from engine.liar.order import CLAIMS, ordinal
from engine.liar.table import CERTAIN, FIRST_CLAIM, load, row
from engine.moves import claim_move, reroll_move


def moves(view: View[LiarTable]) -> Moves:
    hand = view.table.hand
    kind = kinds()[tuple(sorted(hand))]
    if view.ask == "deal":
        stand = load().stands[view.seat != view.first][kind] / CERTAIN
        return {move: p for move, p in (("stand", stand), ("redeal", 1 - stand)) if p}
    held, standing = ordinal(hand), ordinal(view.table.claim)
    chances: dict[int, float] = {}
    for spot, share in _readings(view, held, standing):
        for column, chance in row(spot, kind):
            chances[column] = chances.get(column, 0.0) + share * chance
    return _spelled(chances, hand, held, standing)


def _readings(view: View[LiarTable], held: int, standing: int) -> list[tuple[Spot, float]]:
    """The spots to play from, with their shares.

    The table only raises to a higher level. To raise within the standing claim's own level, that
    claim is read as one of the level below: always by a hand that beats it within the level, and
    by other hands as often as such a hand would, so that those raises are not all true.
    """
    spot, below = recall(view.events)
    if below is None:
        return [(spot, 1.0)]
    lowered = float(held > standing) if level(held) == spot.level else _room_above(standing)
    return [reading for reading in ((spot, 1 - lowered), (below, lowered)) if reading[1]]


def _spelled(chances: dict[int, float], hand: Dice, held: int, standing: int) -> Moves:
    """The table's columns as moves."""
    spelled = {}
    for column, chance in chances.items():
        claimed = column - FIRST_CLAIM
        if claimed >= 0 and held in LEVELS[claimed]:
            spelled[claim_move(hand)] = chance
        elif claimed >= 0:
            for move, share in _claims(max(LEVELS[claimed].start, standing + 1)):
                spelled[move] = chance * share
        else:
            spelled[_reroll(hand, column) if column in COUNTS else "liar"] = chance
    return spelled


@lru_cache(maxsize=2048)
def _reroll(hand: Dice, count: int) -> str:
    return reroll_move(draw(hand, count))


@cache
def _claims(least: int) -> list[tuple[str, float]]:
    """The claims from `least` to the end of its level, as often as the dice would show them."""
    steps = range(least, LEVELS[level(least)].stop)
    total = _dealt(steps)
    return [(CLAIMS[step], _ways()[step] / total) for step in steps]


@cache
def _room_above(standing: int) -> float:
    steps = LEVELS[level(standing)]
    return _dealt(range(standing + 1, steps.stop)) / _dealt(steps)


def _dealt(steps: range) -> float:
    return sum(_ways()[step] for step in steps)


@cache
def _ways() -> list[float]:
    """The chance of being dealt each ordinal."""
    chances = [0.0] * len(CLAIMS)
    for hand, chance in throws(5):
        chances[ordinal(hand)] += chance
    return chances
