"""Yahtsee for the highest mean score. A table values each card, and one turn is solved on top."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from struct import Struct

from engine.dice import FACES
from engine.game import View
from engine.games.yahtsee import REROLLS, YahtseeTable
from engine.hands import HANDS
from engine.record import Rules
from engine.scorecard import BOXES, Card, Entry, box_score, entries
from engine.solvers.cards import SCALE, cell
from engine.solvers.keeps import HAND_INDEX, keep_values, reroll_choices
from engine.solvers.ranking import Ranked, ranked
from engine.solvers.shipped import table

FIVE_ALIKE = [(face,) * 5 for face in FACES]
_CELL = Struct("<I")
_NOISE = 1.01 / SCALE  # two equal values can be rounded this far apart


def rank(view: View[YahtseeTable]) -> list[Ranked]:
    now = view.table
    card = now.cards[now.roller]
    choices = [
        (f"score {box}", expected_score(card.after(box, entry), now.rules))
        for box, entry in entries(card, now.dice, now.rules).items()
    ]
    if now.rerolls:
        keeps = _turn(tuple(card.boxes.items()), card.extra, now.rules)
        choices += reroll_choices(now.dice, keeps[now.rerolls - 1])
    return ranked(choices, _NOISE)


def expected_score(card: Card, rules: Rules) -> float:
    """The card's mean final score, between turns."""
    to_come: int = _CELL.unpack_from(table(f"yahtsee-{rules}.bin"), _CELL.size * cell(card))[0]
    return card.total + to_come / SCALE


def build_boxes() -> bytes:
    """Each box's plain score for each hand: scoring them all would slow a first hint."""
    return bytes(box_score(box, hand) for box in BOXES for hand in HANDS)


@lru_cache(maxsize=64)
def _turn(boxes: tuple[tuple[str, int], ...], extra: int, rules: Rules) -> list[Sequence[float]]:
    card = Card(dict(boxes), extra)
    by_box = [_scored_in(box, card, rules) for box in BOXES if box not in card.boxes]
    stand = [max(values) for values in zip(*by_box, strict=True)]
    for hand in FIVE_ALIKE:  # the only hands that may score other than plainly
        stand[HAND_INDEX[hand]] = max(
            expected_score(card.after(box, entry), rules)
            for box, entry in entries(card, hand, rules).items()
        )
    return [array("d", keeps) for keeps in keep_values(stand, REROLLS)]  # a quarter of the size


def _scored_in(box: str, card: Card, rules: Rules) -> list[float]:
    """The mean final score after each hand is written in `box`."""
    start = BOXES.index(box) * len(HANDS)
    scores = table("yahtsee-boxes.bin")[start : start + len(HANDS)]
    after = {score: expected_score(card.after(box, Entry(score)), rules) for score in set(scores)}
    return [after[score] for score in scores]
