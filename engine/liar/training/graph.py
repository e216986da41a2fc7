"""Every spot in the bidding, joined up so that numpy can sweep through them.

Once histories merge into one spot the two hands are no longer independent, so a spot holds a
whole matrix: the mover's kind of hand by the other seat's.
"""

from collections import defaultdict

import numpy as np

from engine.liar.levels import BAND, COUNTS, LEVELS
from engine.liar.memory import NO_CLAIM, Cup, Spot, after_claim, after_reroll, faded, opening
from engine.liar.training.chances import KINDS, Array, shown


class Block:
    """Spots whose moves all lead to the same places.

    Its moves are a call if there may be one, then the re-rolls, then the claims.
    """

    def __init__(self, spots: list[Spot], onward: Array) -> None:
        first = spots[0]
        self.spots = spots
        # By kind, claim and other kind: the chance of making that claim on the sweep forward,
        # and what it is worth on the sweep back. The blocks of a band share it.
        self.onward = onward
        self.inlets: list[tuple[int, Array]] = []  # a spot, and a part of an `onward` that leads in
        self.rerolls: dict[int, Block] = {}
        self.calls = []
        if first.level != NO_CLAIM and not first.mine.thrown:
            self.calls.append(shown(first.level, first.mine.rerolls))
        moves = len(self.calls) + len(_counts(first)) + len(_claims(first))
        self.reach = np.zeros((KINDS, len(spots), KINDS), np.float32)
        self.value = self.reach  # a sweep back has no more use for the reach, so it writes over it
        self.logits = np.zeros((KINDS, len(spots), moves), np.float32)
        self.policy = np.full_like(self.logits, 1 / moves)
        self.total = np.zeros_like(self.logits)


def build() -> list[Block]:
    """All the blocks, each before those that it leads to."""
    groups: dict[tuple[int, int, int, Cup, Cup], list[Spot]] = defaultdict(list)
    for spot in sorted(_spots()):
        mine = spot.mine
        groups[spot.level, len(mine.thrown), -mine.rerolls, mine, faded(spot.theirs)].append(spot)
    blocks, shared, owners = [], {}, []
    for key in sorted(groups):
        first = groups[key][0]
        band = (NO_CLAIM if first.level == NO_CLAIM else BAND[first.level], *key[1:])
        claims = len(_claims(first))
        if band not in shared:
            shared[band] = np.zeros((KINDS, claims, KINDS), np.float32)
            owners.append((first, shared[band]))
        blocks.append(Block(groups[key], shared[band][:, shared[band].shape[1] - claims :]))
    _join(blocks, owners)
    return blocks


def _join(blocks: list[Block], owners: list[tuple[Spot, Array]]) -> None:
    homes = {spot: (block, place) for block in blocks for place, spot in enumerate(block.spots)}
    for spot, onward in owners:
        for column, level in enumerate(_claims(spot)):
            block, place = homes[after_claim(spot, level)]
            block.inlets.append((place, onward[:, column].T))
    for block in blocks:
        spot = block.spots[0]
        block.rerolls = {count: homes[after_reroll(spot, count)][0] for count in _counts(spot)}


def _spots() -> set[Spot]:
    found: set[Spot] = set()
    fresh = {opening(True), opening(False)}
    while fresh:
        found |= fresh
        claimed = {after_claim(spot, level) for spot in fresh for level in _claims(spot)}
        rerolled = {after_reroll(spot, count) for spot in fresh for count in _counts(spot)}
        fresh = (claimed | rerolled) - found
    return found


def _claims(spot: Spot) -> range:
    return range(spot.level + 1, len(LEVELS))


def _counts(spot: Spot) -> tuple[int, ...]:
    return COUNTS if spot.mine.rerolls and spot.level != NO_CLAIM and _claims(spot) else ()
