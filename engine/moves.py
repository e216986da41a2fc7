"""Reading and writing the words of a move. Every refusal is worded for the player."""

from collections.abc import Iterable
from itertools import combinations

from engine.dice import ALL_FIVE, FACES, Dice, Places, digits, from_digits
from engine.record import Limits


class IllegalMove(ValueError):
    """The rules do not allow this move here."""


def read_amount(word: str, limits: Limits, *, may_be_free: bool = False) -> int:
    least, most = limits
    if not (word.isascii() and word.isdigit()):
        raise IllegalMove("A bet is a whole number of dollars.")
    figures = word.lstrip("0") or "0"
    # Length first: int() refuses thousands of digits with an error of its own.
    if len(figures) > len(str(most)) or int(figures) > most:
        raise IllegalMove(f"The most you can bet here is ${most:,}.")
    amount = int(figures)
    if amount < least and not (may_be_free and amount == 0):
        raise IllegalMove(f"The least you can bet here is ${least:,}.")
    return amount


def read_face(word: str) -> int:
    if word not in map(str, FACES):
        raise IllegalMove("Pick a number from 1 to 6.")
    return int(word)


def read_hand(word: str) -> Dice:
    if len(word) != 5 or not set(word) <= set("123456"):
        raise IllegalMove("A claim is five faces from 1 to 6, such as 33356.")
    return from_digits(word)


def read_places(word: str, count: int) -> Places:
    """Of some of `count` dice."""
    if not word or not set(word) <= set(digits(range(1, count + 1))):
        positions = f"1 to {count}" if count > 1 else "and the only one is 1"
        raise IllegalMove(f"Dice are named by their positions, {positions}.")
    if len(set(word)) < len(word):
        raise IllegalMove("Name each position only once.")
    return places_of(word)


def places_of(positions: str) -> Places:
    """For those of a move that is known to be legal."""
    return tuple(sorted(int(position) - 1 for position in positions))


def without_takebacks(moves: Iterable[str]) -> tuple[str, ...]:
    """The same round, as if each bet that was taken back had never been placed."""
    kept: list[str] = []
    for move in moves:
        if move.strip() == "takeback":
            kept.pop()
        else:
            kept.append(move)
    return tuple(kept)


def dice_move(verb: str, places: Places) -> str:
    return f"{verb} {digits(place + 1 for place in sorted(places))}"


def reroll_move(places: Places) -> str:
    return dice_move("reroll", places)


def claim_move(hand: Dice) -> str:
    return "claim " + digits(sorted(hand))


REROLL_MOVES = tuple(
    reroll_move(places) for count in range(1, 6) for places in combinations(ALL_FIVE, count)
)
