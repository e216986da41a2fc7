"""The best response to Old Hoot at two seats, worked out from his table as it ships.

It remembers every bid and tries every raise, and shares no code with the training. Beyond his
table he calls. He strays from this only by raising where a call is sure to lose, and the response
is given those hands as won. So its figures are the most that any player can win.
"""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np

from engine.dice import FACES
from engine.dudo import duel_table
from engine.dudo.duel_table import CALL, SHARES, hands, ladder
from engine.games.dudo import FULL_CUP, WILD, matches

Start = tuple[int, int, bool]  # the player's dice, Old Hoot's, and whether the player opens


class _Response:
    def __init__(self, dice: int, his_dice: int) -> None:
        self.dice, self.his_dice = dice, his_dice
        self.bids = ladder(dice + his_dice)
        own, his = (
            np.array([[matches(hand, bid.face, False) for hand in hands(n)] for bid in self.bids])
            for n in (dice, his_dice)
        )
        wanted = np.array([bid.dice for bid in self.bids])[:, None, None]
        self.is_met = (his[:, :, None] + own[:, None, :] >= wanted).astype(float)

    def to_move(self, places: tuple[int, ...], reach: np.ndarray) -> np.ndarray:
        """By the player's hand: the chance that Old Hoot bids so, and then loses."""
        if not places:
            openings = (place for place, bid in enumerate(self.bids) if bid.face != WILD)
            return np.max([self.after((place,), reach) for place in openings], axis=0)
        values = [reach.sum() - reach @ self.is_met[places[-1]]]
        called = set()  # faces on which a higher raise can do no better than one already tried
        for place in range(places[-1] + 1, len(self.bids)):
            is_known = bool(self._rows((*places, place)))
            if is_known or self.bids[place].face not in called:
                values.append(self.after((*places, place), reach))
            if not is_known:
                called.add(self.bids[place].face)
        return np.max(values, axis=0)

    def after(self, places: tuple[int, ...], reach: np.ndarray) -> np.ndarray:
        """Likewise, when it is his move."""
        rows = self._rows(places)
        if not rows:
            return reach @ self.is_met[places[-1]]
        flows: dict[int, np.ndarray] = {}
        for hand in np.flatnonzero(reach):
            for step, share in (_read_row(rows[hand]) or {CALL: SHARES}).items():
                flow = flows.setdefault(step, np.zeros(len(reach)))
                flow[hand] = reach[hand] * share / SHARES
        return sum(
            flow @ self.is_met[places[-1]]
            if step == CALL
            else self.to_move((*places, duel_table.place_of(step, places)), flow)
            for step, flow in flows.items()
        )

    def _rows(self, places: tuple[int, ...]) -> list[bytes]:
        return duel_table.rows(duel_table.spot(self.his_dice, self.dice, places))


_read_row = cache(duel_table.read_row)


@cache
def _chances(dice: int) -> np.ndarray:
    ways = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    return np.array([ways[hand] for hand in hands(dice)]) / ways.total()


def best_hand(dice: int, his_dice: int, opens: bool) -> float:
    """The best response's chance of winning a hand."""
    response = _Response(dice, his_dice)
    start = response.to_move if opens else response.after
    return float(start((), _chances(his_dice)) @ _chances(dice))


def whole_games(hand: dict[Start, float]) -> dict[Start, float]:
    """The chance of winning the game from each start. The loser of a die opens the next hand."""
    games: dict[Start, float] = {}
    for dice, his_dice in product(range(1, FULL_CUP + 1), repeat=2):
        won = games.get((dice, his_dice - 1, False), 1.0)
        lost = games.get((dice - 1, his_dice, True), 0.0)
        assert won > lost, "or a player might do better to lose a hand"
        for opens in (True, False):
            games[dice, his_dice, opens] = lost + (won - lost) * hand[dice, his_dice, opens]
    return games
