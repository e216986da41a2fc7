"""From the trained arrays to the table's bytes."""

import numpy as np

from engine.liar import table
from engine.liar.fingerprint import fingerprint
from engine.liar.levels import LEVELS
from engine.liar.training.chances import KINDS, Array
from engine.liar.training.graph import Block

# The weight of a row's likeliest move. Finer steps compress worse, so they go only to the hands
# that the strategy itself brings to a spot; the other rows serve hints to those who play otherwise.
_FINE, _COARSE = 24, 6
_UNLIKELY = 0.001


def export(blocks: list[Block], stands: Array) -> bytes:
    rows: table.Rows = {}
    for block in blocks:
        if block.spots[0].level < len(LEVELS) - 1:  # five aces leaves no choice
            rows |= _rows(block)
    opener, other = np.rint(stands * table.CERTAIN).astype(np.uint8)
    return table.pack(fingerprint(), (opener.tobytes(), other.tobytes()), rows)


def _rows(block: Block) -> table.Rows:
    reach = block.total.sum(axis=2, keepdims=True)
    scale = np.where(reach / reach.sum(axis=0) > _UNLIKELY, _FINE, _COARSE)
    weights = np.rint(scale * np.sqrt(block.total / block.total.max(axis=2, keepdims=True)))
    width = table.FIRST_CLAIM + block.onward.shape[1]
    columns = [*range(len(block.calls)), *block.rerolls, *range(table.FIRST_CLAIM, width)]
    rows = np.zeros((KINDS, len(block.spots), width), np.uint8)
    rows[:, :, columns] = weights
    return {spot: rows[:, place].tobytes() for place, spot in enumerate(block.spots)}
