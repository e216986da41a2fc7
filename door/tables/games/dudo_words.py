"""Bids and counts as people say them, and bids as they type them."""

import re

from engine.games.dudo import Bid, Reveal

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = (
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_NUMBERS = ("no", *_UNITS, *_TEENS, "twenty", *(f"twenty-{unit}" for unit in _UNITS), "thirty")
_PLURALS = ("ones", "twos", "threes", "fours", "fives", "sixes")

_COUNTS = {word: count for count, word in enumerate(_NUMBERS) if count}
_FACES = {
    word: face
    for words in (_UNITS[:6], _PLURALS, ("ace",), ("aces",))
    for face, word in enumerate(words, 1)
}
_COUNT = "|".join(("[0-9]{1,2}", *(word.replace("-", "[- ]") for word in _COUNTS)))
_FACE = "|".join(("[0-9]'?s?", *_FACES))
TYPED_BID = f"(?:bid )?({_COUNT})[ x*,-]*({_FACE})"  # in lower case


def number(count: int) -> str:
    return _NUMBERS[count]


def face_name(face: int, count: int = 0) -> str:
    return (_UNITS if count == 1 else _PLURALS)[face - 1]


def said(bid: Bid) -> str:
    """'four fives', or 'one six'."""
    return f"{number(bid.dice)} {face_name(bid.face, bid.dice)}"


def in_short(bid: Bid) -> str:
    """'4 fives'."""
    return f"{bid.dice} {face_name(bid.face, bid.dice)}"


def count_line(shown: Reveal) -> str:
    face, found = shown.bid.face, shown.found
    has_wilds = found > sum(hand.count(face) for hand in shown.hands)
    wilds = ", counting wilds" if has_wilds else ""
    if found == 1:
        return f"There is a single {face_name(face, found)}{wilds}."
    return f"There are {said(Bid(found, face))}{wilds}."


def typed_bid(line: str) -> Bid | None:
    """From '4 5', '45', '4x5' or 'four fives'. It may be one that the rules refuse."""
    if not (found := re.fullmatch(TYPED_BID, line.strip().lower())):
        return None
    count, face = found[1].replace(" ", "-"), found[2]
    return Bid(_COUNTS.get(count) or int(count), _FACES.get(face) or int(face[0]))
