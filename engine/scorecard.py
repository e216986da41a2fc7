"""The Yahtsee card, and what a throw may score on it under each rule set."""

from functools import cache

from msgspec import Struct

from engine.dice import Dice
from engine.record import Rules

BOX_NAMES = {
    "o": "Ones",
    "t": "Twos",
    "h": "Threes",
    "f": "Fours",
    "v": "Fives",
    "x": "Sixes",
    "3": "3 of a kind",
    "4": "4 of a kind",
    "u": "Full house",
    "s": "Small straight",
    "l": "Large straight",
    "y": "Yahtsee",
    "c": "Chance",
}
BOXES = "".join(BOX_NAMES)
LEFT, RIGHT = BOXES[:6], BOXES[6:]
FIXED = {"u": 25, "s": 30, "l": 40, "y": 50}
BONUS, BONUS_AT = 35, 63
EXTRA_YAHTSEE = 100


class Entry(Struct, frozen=True):
    """What choosing a box does to the card."""

    points: int  # written in the box
    extra: int = 0  # earned beside it, by a further five alike
    fills: bool = True


class Card(Struct, frozen=True):
    boxes: dict[str, int]  # those filled
    extra: int = 0

    @property
    def left(self) -> int:
        return sum(points for box, points in self.boxes.items() if box in LEFT)

    @property
    def bonus(self) -> int:
        return BONUS if self.left >= BONUS_AT else 0

    @property
    def total(self) -> int:
        return sum(self.boxes.values()) + self.bonus + self.extra

    @property
    def full(self) -> bool:
        return len(self.boxes) == len(BOXES)

    def after(self, box: str, entry: Entry) -> "Card":
        boxes = {**self.boxes, box: entry.points} if entry.fills else self.boxes
        return Card(boxes, self.extra + entry.extra)


def box_score(box: str, dice: Dice) -> int:
    """A box's plain value, with no joker."""
    return _plain_entries(tuple(sorted(dice)))[box].points


def entries(card: Card, dice: Dice, rules: Rules) -> dict[str, Entry]:
    """Every box that may be chosen for these dice, and what it would score."""
    plain = _plain_entries(tuple(sorted(dice)))
    choices = {box: entry for box, entry in plain.items() if box not in card.boxes}
    if "y" not in card.boxes or not plain["y"].points:
        return choices
    extra = EXTRA_YAHTSEE if card.boxes["y"] else 0
    if rules == "official":
        return _forced_joker(choices, LEFT[dice[0] - 1], extra)
    return {**choices, "y": Entry(0, extra, fills=False)} if extra else choices


def _forced_joker(open_boxes: dict[str, Entry], own: str, extra: int) -> dict[str, Entry]:
    right = [box for box in open_boxes if box in RIGHT]
    allowed = [own] if own in open_boxes else right or list(open_boxes)
    return {box: Entry(FIXED.get(box, open_boxes[box].points), extra) for box in allowed}


@cache
def _plain_entries(hand: Dice) -> dict[str, Entry]:
    counts = sorted(map(hand.count, set(hand)))
    fits = {
        "3": counts[-1] >= 3,
        "4": counts[-1] >= 4,
        "u": counts == [2, 3],
        "s": _has_run(hand, 4),
        "l": _has_run(hand, 5),
        "y": counts == [5],
        "c": True,
    }
    left = {box: Entry(face * hand.count(face)) for face, box in enumerate(LEFT, 1)}
    return left | {box: Entry(FIXED.get(box, sum(hand)) if fits[box] else 0) for box in RIGHT}


def _has_run(hand: Dice, length: int) -> bool:
    return any(set(range(start, start + length)) <= set(hand) for start in set(hand))
