"""What five dice are worth in Liar Dice and Poker Dice."""

from functools import cache
from itertools import combinations_with_replacement

from engine.dice import FACES, Dice

HANDS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, 5))
FIVE_ACES: Dice = (1, 1, 1, 1, 1)
STRAIGHTS: dict[Dice, int] = {(1, 2, 3, 4, 5): 9000, (2, 3, 4, 5, 6): 9001}

_PLURALS = {1: "aces", 2: "twos", 3: "threes", 4: "fours", 5: "fives", 6: "sixes"}


def hand_value(dice: Dice, straights: bool = True) -> int:
    """Higher is better, and equal values tie. Poker Dice counts no straights."""
    return _value(tuple(sorted(dice)), straights)


@cache
def _value(hand: Dice, straights: bool) -> int:
    if straights and hand in STRAIGHTS:
        return STRAIGHTS[hand]
    rest = sum(face for face in hand if hand.count(face) == 1)
    match [(count, _rank(face)) for count, face in _sets(hand)]:
        case [(5, rank)]:
            return 25000 + 100 * rank
        case [(4, rank)]:
            return 24000 + 100 * rank + rest
        case [(3, rank), (2, pair)]:
            return 10000 + 100 * rank + pair
        case [(3, rank)]:
            return 1000 * rank + rest
        case [(2, high), (2, low)]:
            return 800 + 10 * (high + low) + rest
        case [(2, rank)]:
            return 100 * rank + rest
    return rest


def hand_name(dice: Dice, straights: bool = True) -> str:
    """The hand as a player would say it, such as 'three fours'."""
    return _name(tuple(sorted(dice)), straights)


@cache
def _name(hand: Dice, straights: bool) -> str:
    if straights and hand in STRAIGHTS:
        return "a low straight" if hand[0] == 1 else "a high straight"
    match [(count, _PLURALS[face]) for count, face in _sets(hand)]:
        case [(3, three), (2, two)]:
            return f"{three} full of {two}"
        case [(2, high), (2, low)]:
            return f"{high} and {low}"
        case [(count, faces)]:
            return f"{('a pair of', 'three', 'four', 'five')[count - 2]} {faces}"
    return "nothing"


@cache
def arranged(dice: Dice) -> Dice:
    """The faces in the order that they are read out: the best set first."""
    matched = [face for count, face in _sets(dice) for _ in range(count)]
    return (*matched, *sorted(face for face in dice if face not in matched))


@cache
def lowest_above(value: int) -> Dice | None:
    """The weakest hand worth more than `value`; there is none above five aces."""
    return next((hand for hand in _by_value() if _value(hand, True) > value), None)


@cache
def _by_value() -> list[Dice]:
    return sorted(HANDS, key=hand_value)


def _rank(face: int) -> int:
    return 7 if face == 1 else face


def _sets(hand: Dice) -> list[tuple[int, int]]:
    """The matched dice as (count, face), best first."""
    sets = [(hand.count(face), face) for face in set(hand) if hand.count(face) > 1]
    return sorted(sets, key=lambda found: (found[0], _rank(found[1])), reverse=True)
