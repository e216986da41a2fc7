"""Asking a strategy what it would do after some public history, hand by hand."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.liar.arrays import DRAWN, KEPT, REROLLS, Array
from benchmarks.liar.strategy import Strategy
from engine.dice import ALL_FIVE, from_digits
from engine.game import Event, View
from engine.games import liar
from engine.hands import HANDS
from engine.liar.order import CLAIMS, ordinal
from engine.moves import claim_move, reroll_move

LEARNER, TARGET = 0, 1
MANY = 3  # the plan takes re-rolls of this many dice or more as one signal

# The plan tells the target's last claim apart by these bands; play uses the claim itself.
_BANDS = [
    ordinal(from_digits(hand))
    for hand in ("12346", "33221", "22213", "55512", "11123", "22233", "55522", "22221", "55551")
] + [ordinal((1, 1, 1, 1, 2))]

# A move's column: a claim's ordinal, then a call, the two verdicts, and a re-roll's kept dice.
CALL, STAND, REDEAL, KEEP = range(len(CLAIMS), len(CLAIMS) + 4)
_PLAIN = {claim_move(hand): ordinal(hand) for hand in HANDS}
_PLAIN |= {"liar": CALL, "stand": STAND, "redeal": REDEAL}
_COLUMNS = [
    _PLAIN | {reroll_move(places): KEEP + kept for places, kept in zip(REROLLS, keeps, strict=True)}
    for keeps in KEPT.T.tolist()
]

History = tuple[Event, ...]


class Seat(NamedTuple):
    rerolls: int = liar.REROLLS
    accepted: bool = False  # it accepted the deal, and has not re-rolled since
    signal: tuple[int, ...] = ()  # its latest turn's re-rolls

    def rolling(self, count: int) -> "Seat":
        return Seat(self.rerolls - 1, False, (*self.signal, min(count, MANY)))

    def quiet(self) -> "Seat":
        return Seat(self.rerolls, self.accepted)


class Answers(NamedTuple):
    """Each move that some hand might make, and its chance."""

    hands: NDArray[np.int16]
    columns: NDArray[np.int16]
    chances: Array

    def column(self, column: int) -> Array:
        chosen = self.columns == column
        return np.bincount(self.hands[chosen], self.chances[chosen], len(HANDS)).astype(np.float32)

    def claims(self) -> Array:
        """By claim and hand."""
        chosen = self.columns < CALL
        claims = np.zeros((len(CLAIMS), len(HANDS)), np.float32)
        np.add.at(claims, (self.columns[chosen], self.hands[chosen]), self.chances[chosen])
        return claims

    def rerolls(self, keeps: NDArray[np.bool_]) -> "Answers":
        """Only the re-rolls that leave one of `keeps`."""
        chosen = np.concatenate([np.zeros(KEEP, bool), keeps])[self.columns]
        return Answers(self.hands[chosen], self.columns[chosen], self.chances[chosen])

    def drawn(self, belief: Array) -> Array:
        """The hands that these re-rolls lead to."""
        kept = np.bincount(self.columns - KEEP, belief[self.hands] * self.chances, len(DRAWN))
        return kept.astype(np.float32) @ DRAWN


def band(step: int) -> int:
    return bisect_right(_BANDS, step) - 1


def started(first: int) -> History:
    return Event("bet", amount=1), Event("first", first), Event("deal")


def claim(seat: int, step: int) -> Event:
    return Event("claim", seat, dice=from_digits(CLAIMS[step].split()[1]))


def seats(history: History) -> list[Seat]:
    both = [Seat(), Seat()]
    for event in history:
        if event.kind == "stand":
            both[event.seat] = Seat(accepted=True)
        elif event.kind == "reroll":
            both[event.seat] = both[event.seat].rolling(event.amount)
        elif event.kind == "claim":
            both[1 - event.seat] = both[1 - event.seat].quiet()
    return both


def ask(target: Strategy, history: History, hands: Sequence[int] = range(len(HANDS))) -> Answers:
    """What the target, whose turn it is, would do with each of `hands`."""
    rerolls = tuple(seat.rerolls for seat in seats(history))
    standing = next((event.dice for event in reversed(history) if event.kind == "claim"), ())
    may = history[-1].kind == "claim", bool(standing and rerolls[TARGET])
    question, first = "deal" if history[-1].kind == "deal" else "claim", history[1].seat
    counts = []
    columns: list[int] = []
    chances: list[float] = []
    for hand in hands:
        table = liar.LiarTable(HANDS[hand], (), ALL_FIVE, rerolls, standing, *may)
        view = View("liar", TARGET, table, history, TARGET, question, first, 1, False, None, 0)
        moves = target(view)
        counts.append(len(moves))
        columns += map(_COLUMNS[hand].__getitem__, moves)
        chances += moves.values()
    return Answers(
        np.repeat(np.array(hands, np.int16), counts),
        np.array(columns, np.int16),
        np.array(chances, np.float32),
    )
