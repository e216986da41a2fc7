"""Players who count the odds and never bluff. Old Hoot meets them in training too."""

import numpy as np

from engine.dice import FACES
from engine.dudo.training.showdown import NO_BID, Array, Cup, Ints, Ladder, cup
from engine.dudo.training.tree import Layer, PerMove
from engine.games.dudo import WILD

# Whether a player believes the last bid, and the chance below which he calls it. With none, he
# weighs a call against the raise.
_CALLERS = ((False, 0.25), (False, 0.3), (False, 0.4), (False, 0.5), (False, None), (True, None))
# A player makes the highest raise that has at least this chance of being true; with None, the
# likeliest. An entry is repeated to give it more weight.
_LEAPS_TO = (None, None, None, 0.75, 0.75, 0.5)


class Honest:
    """Each choice is that of one such player, at random."""

    def __init__(self, ladder: Ladder, mine: Cup, theirs: Cup) -> None:
        faces = np.array([FACES.index(bid.face) for bid in ladder.bids])
        held = mine.held[faces]
        needed = np.array([[bid.dice] for bid in ladder.bids]) - held
        # By place and hand: a bid's chance, and the same if one unseen die is taken to match.
        plain = _chances(faces, needed, theirs)
        backed = _chances(faces, needed - 1, cup(theirs.dice - 1))
        self._ladder, places = ladder, np.arange(len(faces))
        self._calls = np.zeros((len(places) + 1, len(mine.hands)), np.float32)  # by standing bid
        self._raises = np.zeros((len(places) + 1, *plain.shape), np.float32)
        self._calls[places[-1]] = 1
        for standing in range(NO_BID, places[-1]):
            is_legal = places > standing if standing != NO_BID else faces != FACES.index(WILD)
            is_backed = (faces == faces[standing]) & (standing != NO_BID)
            for believes, bar in _CALLERS:
                true = np.where(believes & is_backed[:, None], backed, plain)
                liking = np.where(is_legal[:, None], true + 1e-6 * held, -1)
                self._choose(standing, bar, true, liking)
        # By standing bid, face and dice: the chance of that raise or a higher one on the face.
        padded = np.pad(self._raises, ((0, 0), (0, 1), (0, 0)))
        by_face = padded[:, ladder.places[:, : ladder.in_play + 2]]
        self._or_higher = by_face[:, :, ::-1].cumsum(axis=2)[:, :, ::-1]

    def policies(self, layers: list[Layer], raises: list[Ints]) -> list[PerMove]:
        """A raise that is out of the tree counts as the exit on its face."""
        policies = [layer.policy for layer in layers]
        for depth, layer in enumerate(layers):
            if layer.is_rivals:
                dice = layer.exits.clip(max=self._ladder.in_play + 1)
                exits = self._or_higher[layer.places, np.arange(len(FACES))[:, None], dice]
                policies[depth] = PerMove(
                    np.concatenate([self._calls[layer.places][None], exits]),
                    self._raises[layer.places[layer.parents], raises[depth]],
                )
        return policies

    def _choose(self, standing: int, bar: float | None, true: Array, liking: Array) -> None:
        hands, each = np.arange(true.shape[1]), 1 / len(_CALLERS) / len(_LEAPS_TO)
        for least in _LEAPS_TO:
            chosen = liking.argmax(axis=0)
            if least:
                is_likely = liking >= least
                highest = len(liking) - 1 - is_likely[::-1].argmax(axis=0)
                chosen = np.where(is_likely.any(axis=0), highest, chosen)
            calls = (true[standing] < (bar or 1 - true[chosen, hands])) & (standing != NO_BID)
            self._calls[standing] += each * calls
            self._raises[standing, chosen, hands] += each * ~calls


def _chances(faces: Ints, needed: Ints, unseen: Cup) -> Array:
    at_least = (unseen.chances @ unseen.at_least).round(5)  # so that equals are equal
    chances: Array = at_least[faces[:, None], needed.clip(0, unseen.dice + 1)]
    return chances
