"""The Daily's dice: the same for everyone, whatever they choose to keep."""

import hmac

from engine.dice import Dice
from engine.game import Roll
from engine.round import DiceSource

DAILY_GAME = "yahtsee"


def daily_dice(seed: bytes) -> DiceSource:
    """Each die is fixed by the day's seed, and by its turn, roll and position.

    Boards in a league must agree on this, so it can never change.
    """

    def die(turn: int, roll: int, place: int) -> int:
        digest = hmac.digest(seed, f"{turn} {roll} {place + 1}".encode(), "sha256")
        return int.from_bytes(digest) % 6 + 1

    def source(roll: Roll) -> Dice:
        return tuple(die(*roll.when, place) for place in roll.places)

    return source
