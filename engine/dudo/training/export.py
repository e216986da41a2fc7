"""From a solved game to the table's rows."""

import numpy as np

from engine.dudo import duel_table
from engine.dudo.duel_table import CALL, NO_ROW, SHARES, Spots, step_of
from engine.dudo.training.selfplay import SelfPlay
from engine.dudo.training.showdown import Array, Ints, cup

# The shares that go together, for a hand that comes to the spot more often than so.
_GRAINS = {3e-3: 1, 3e-4: 3, 0: 10}


def export(play: SelfPlay) -> Spots:
    """A hand has a row only where the rounded rows before it can bring it."""
    spots: Spots = {}
    histories: list[list[int]] = [[]]
    reach = cup(play.dice[0]).chances[None]
    for layer, raises in zip(play.layers, play.raises(), strict=True):
        onward = reach[layer.parents]
        if not layer.is_rivals:
            average = layer.average()
            for spot in np.flatnonzero(reach.any(axis=1)):
                places, children = histories[spot], np.flatnonzero(layer.parents == spot)
                calls = average.ends[:, spot] * bool(places)
                shares = _rounded(np.vstack([calls, average.onward[children]]), reach[spot])
                onward[children] *= shares[1:] / SHARES
                steps = [CALL, *(step_of(place, places) for place in raises[children].tolist())]
                spots[duel_table.spot(*play.dice, places)] = _rows(steps, shares)
        pairs = zip(layer.parents, raises.tolist(), strict=True)
        histories, reach = [[*histories[spot], place] for spot, place in pairs], onward
    return spots


def _rounded(chances: Array, reach: Array) -> Ints:
    """Whole shares, by move and hand. Those of rarer hands are coarser, and so compress better."""
    grain = np.select([reach > least for least in _GRAINS], list(_GRAINS.values()), SHARES)
    wanted = chances / chances.sum(axis=0) * (SHARES // grain)
    whole = np.floor(wanted).astype(np.intp)
    by_remainder = (whole - wanted).argsort(axis=0, kind="stable").argsort(axis=0)
    whole += by_remainder < SHARES // grain - whole.sum(axis=0)
    shares: Ints = whole * grain * (reach > 0)
    return shares


def _rows(steps: list[int], shares: Ints) -> bytes:
    mixes = ({s: n for s, n in zip(steps, row, strict=True) if n} for row in shares.T.tolist())
    return b"".join(duel_table.write_row(mix) if mix else NO_ROW for mix in mixes)
