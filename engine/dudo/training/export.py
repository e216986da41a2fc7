"""From a solved game to the table's rows."""

import numpy as np

from engine.dudo import duel_table
from engine.dudo.duel_table import CALL, NO_ROW, SHARES, Spots
from engine.dudo.training.selfplay import SelfPlay
from engine.dudo.training.showdown import NO_BID, Array, Ints, cup

# The shares that go together, for a hand that comes to the spot more often than so.
_GRAINS = {3e-3: 1, 3e-4: 3, 0: 10}


def export(play: SelfPlay) -> Spots:
    spots: Spots = {}
    histories: list[tuple[int, ...]] = [()]
    reach = cup(play.dice[0]).chances[None]
    for depth, layer in enumerate(play.layers):
        raises = play.layers[depth + 1].places if len(layer.parents) else layer.parents
        onward = reach[layer.parents]
        if not layer.is_rivals:
            average = layer.average()
            for spot in np.flatnonzero(reach.any(axis=1)):
                children = np.flatnonzero(layer.parents == spot)
                chances = np.vstack([average.ends[:, spot], average.onward[children]])
                if layer.places[spot] == NO_BID:
                    chances[0] = 0
                shares = _rounded(chances, reach[spot])
                onward[children] *= shares[1:] / SHARES
                steps = [CALL, *(CALL + raises[children] - layer.places[spot]).tolist()]
                spots[duel_table.spot(*play.dice, histories[spot])] = _rows(steps, shares)
        histories = [
            (*histories[at], int(bid)) for at, bid in zip(layer.parents, raises, strict=True)
        ]
        reach = onward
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
