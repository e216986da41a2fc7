"""Where a Yahtsee card stands in a table of the points still to come.

All that matters to the future is which boxes are filled, whether Yahtsee holds 50, and the left
side's total. The right side picks one of 192 rows, and the left side a column.
"""

from itertools import accumulate

from engine.scorecard import BONUS_AT, LEFT, RIGHT, Card

SCALE = 1 << 23  # a cell is points in 32-bit fixed point
LEFT_BITS = {box: 1 << place for place, box in enumerate(LEFT)}
# Yahtsee comes last, because a 50 there counts twice.
RIGHT_BITS = {box: 1 << place for place, box in enumerate(RIGHT.replace("y", "") + "y")}
ROWS = 3 * RIGHT_BITS["y"]
LEFT_SIDES = 1 << len(LEFT)


def _racing(filled: int) -> int:
    """As a bit set, the totals of these left boxes that leave the bonus undecided."""
    totals, open_faces = 1, 0
    for face, bit in enumerate(LEFT_BITS.values(), 1):
        if filled & bit:
            for _ in range(5):
                totals |= totals << face
        else:
            open_faces += face
    least = max(0, BONUS_AT - 5 * open_faces)
    return totals & ((1 << BONUS_AT) - (1 << least))


RACING = [_racing(filled) for filled in range(LEFT_SIDES)]
# Each left side has a column for every racing total, then one for a bonus already won or lost.
STARTS = [0, *accumulate(totals.bit_count() + 1 for totals in RACING)]
COLUMNS = STARTS[-1]


def row(card: Card) -> int:
    fifty = RIGHT_BITS["y"] if card.boxes.get("y") else 0
    return sum([RIGHT_BITS.get(box, 0) for box in card.boxes]) + fifty


def left_side(card: Card) -> int:
    return sum([LEFT_BITS.get(box, 0) for box in card.boxes])


def cell(card: Card) -> int:
    filled, total = left_side(card), card.left
    racing = RACING[filled]
    below = racing & ((1 << total) - 1) if racing >> total & 1 else racing
    return row(card) * COLUMNS + STARTS[filled] + below.bit_count()
