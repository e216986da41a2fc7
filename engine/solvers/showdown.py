"""Poker Dice and High Dice under best play by two seats, and near it for more.

Values are worked out when asked for. The best moves also ship as a table, because the house
makes them for every caller.
"""

from collections.abc import Sequence
from functools import cache
from struct import Struct

from engine.dice import Dice
from engine.game import View
from engine.games.high import HighDice
from engine.games.poker import PokerDice
from engine.games.showdown import Showdown, ShowdownTable
from engine.hands import HANDS
from engine.rivals import standing_value
from engine.solvers.keeps import (
    HAND_INDEX,
    NOTHING_KEPT,
    distinct_rerolls,
    keep_values,
    reroll_choices,
    reroll_of,
)
from engine.solvers.ranking import FLOAT_NOISE, Ranked, ranked
from engine.solvers.shipped import table

SHOWDOWNS: dict[str, type[Showdown]] = {"poker": PokerDice, "high": HighDice}

# A table is: the first seat's value of standing on each hand; each hand's rank among the
# distinct worths, from 1; then the moves, by target's rank (0 for none), re-rolls left and hand.
_STANDS = Struct(f"<{len(HANDS)}d")
_MOVES_AT = _STANDS.size + len(HANDS)
_STAND = 0


def rank(view: View[ShowdownTable]) -> list[Ranked]:
    data = table(f"{view.game}.bin")
    dice, left, target = _position(view)
    ranks = data[_STANDS.size : _MOVES_AT]
    rivals = SHOWDOWNS[view.game].rivals(view)
    stand = [
        standing_value(view.seats, lead, len(rivals.holders), rivals.to_come, alone)
        for lead, alone in zip(_against(ranks, target), _STANDS.unpack_from(data), strict=True)
    ]
    keeps = keep_values(stand, left)[-1]
    return ranked([("stand", stand[_index(dice)]), *reroll_choices(dice, keeps)])


def best_move(view: View[ShowdownTable]) -> str:
    if view.seats > 2:
        return rank(view)[0].move
    dice, left, target = _position(view)
    row = target * SHOWDOWNS[view.game].reroll_limit + left - 1
    reroll = table(f"{view.game}.bin")[_MOVES_AT + row * len(HANDS) + _index(dice)]
    return "stand" if reroll == _STAND else reroll_of(dice, reroll)


@cache
def going_first(game: str) -> float:
    """The first seat's expected net per $1."""
    return _turn_value(game, _STANDS.unpack_from(table(f"{game}.bin")))


def build(game: str) -> bytes:
    rules = SHOWDOWNS[game]
    worths = sorted(set(map(rules.worth, HANDS)))
    ranks = bytes(worths.index(rules.worth(hand)) + 1 for hand in HANDS)
    second: list[Sequence[float]] = [
        _against(ranks, target) for target in range(1, len(worths) + 1)
    ]
    replies = [_turn_value(game, stand) for stand in second]
    first = [-replies[target - 1] for target in ranks]
    moves = bytes(
        _best_reroll(hand, keeps, stand[index])
        for stand in (first, *second)
        for keeps in keep_values(stand, rules.reroll_limit)
        for index, hand in enumerate(HANDS)
    )
    return _STANDS.pack(*first) + ranks + moves


def _position(view: View[ShowdownTable]) -> tuple[Dice, int, int]:
    """The mover's dice and re-rolls, and the rank of the hand to beat; 0 if there is none."""
    seat = view.turn
    assert seat is not None
    other = SHOWDOWNS[view.game].rivals(view).best
    target = table(f"{view.game}.bin")[_STANDS.size + _index(other)] if other else 0
    return view.table.hands[seat], view.table.rerolls[seat], target


def _index(dice: Dice) -> int:
    return HAND_INDEX[tuple(sorted(dice))]


def _against(ranks: bytes, target: int) -> list[int]:
    return [(own > target) - (own < target) for own in ranks]


def _turn_value(game: str, stand: Sequence[float]) -> float:
    return keep_values(stand, SHOWDOWNS[game].reroll_limit + 1)[-1][NOTHING_KEPT]


def _best_reroll(hand: Dice, keeps: list[float], stand: float) -> int:
    rerolls = distinct_rerolls(hand)
    enough = max(map(keeps.__getitem__, rerolls)) - FLOAT_NOISE
    if stand >= enough:
        return _STAND
    return next(index for keep, index in rerolls.items() if keeps[keep] >= enough)
