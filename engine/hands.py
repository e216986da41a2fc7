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
    match _sets(hand):
        case [(count, high), (2, low)]:
            return f"{'a full house' if count == 3 else 'two pairs'} ({high}s and {low}s)"
        case [(count, face)]:
            return f"{('a pair of', 'three', 'four', 'five')[count - 2]} {_PLURALS[face]}"
    return "nothing"


def spare_dice(dice: Dice, straights: bool = True) -> Dice:
    """Those outside the hand's sets, whose sum breaks a tie."""
    if straights and tuple(sorted(dice)) in STRAIGHTS:
        return ()
    return tuple(face for face in dice if dice.count(face) == 1)


def margin(one: Dice, other: Dice, straights: bool = True) -> str:
    """What parts two hands whose names do not, such as 'on the spare dice, 11 to 8'."""
    if hand_value(one, straights) == hand_value(other, straights):
        return ""
    spares = spare_dice(one, straights), spare_dice(other, straights)
    match _sets(one), _sets(other):
        case [(3, a), (2, b)], [(3, c), (2, d)]:
            what, mine, theirs = ("three alike", a, c) if a != c else ("pair", b, d)
            return f"on the {what}, {_PLURALS[mine]} to {_PLURALS[theirs]}"
        case [(2, a), (2, b)], [(2, c), (2, d)]:
            if _rank(a) + _rank(b) != _rank(c) + _rank(d):
                return f"on the sum of the pairs, {_rank(a)}+{b} to {_rank(c)}+{d}"
        case _ if hand_name(one, straights) != hand_name(other, straights):
            return ""
    what = {1: "spare die", 5: "total"}.get(len(spares[0]), "spare dice")
    return f"on the {what}, {sum(spares[0])} to {sum(spares[1])}"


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
