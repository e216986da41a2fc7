"""A digest of everything that gives the table's numbers their meaning."""

from hashlib import sha256

from engine.games.liar import REROLLS
from engine.hands import HANDS, hand_value
from engine.liar.levels import BAND, COUNTS, LEVELS, draw, kinds
from engine.liar.memory import Cup, Spot, after_claim, after_reroll


def fingerprint() -> str:
    """It changes with the hand values, the re-rolls, the levels and the memory."""
    hands = [(hand_value(h), kinds()[h], [draw(h, count) for count in COUNTS]) for h in HANDS]
    spots = [Spot(level, 0, Cup(REROLLS), Cup(1, thrown=(1,))) for level in range(len(LEVELS))]
    rerolls = [after_reroll(after_reroll(spots[0], a), b) for a in COUNTS for b in COUNTS]
    claims = [after_claim(spot, len(LEVELS) - 1) for spot in spots]
    return sha256(repr((hands, LEVELS, BAND, rerolls, claims)).encode()).hexdigest()
