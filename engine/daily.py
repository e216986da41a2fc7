"""The Daily's dice: the same for everyone, whatever they choose to keep."""

from functools import cache, lru_cache

from msgspec.structs import replace

from engine.dice import Dice
from engine.game import Roll
from engine.moves import IllegalMove
from engine.record import Record, Rules, new_record
from engine.round import DiceSource, Round
from engine.seeds import derive

DAILY_GAME = "yahtsee"


def daily_dice(seed: bytes) -> DiceSource:
    """Each die is fixed by the day's seed, and by its turn, roll and position.

    Boards in a league must agree on this, so it can never change.
    """

    def die(turn: int, roll: int, place: int) -> int:
        digest = derive(seed, f"{turn} {roll} {place + 1}")
        return int.from_bytes(digest) % 6 + 1

    def source(roll: Roll) -> Dice:
        return tuple(die(*roll.when, place) for place in roll.places)

    return source


def replay_daily(record: Record, seed: bytes, rules: Rules) -> Round | None:
    """The round as far as it goes, or None unless it is legal and on this day's dice and rules."""
    terms = new_record(DAILY_GAME, rules=rules)
    if replace(record, faces="", moves=()) != terms:
        return None
    played, dice = Round(terms), _remembered_dice(seed)
    played.roll_on(dice)
    try:
        for move in record.moves:
            played.move(move)
            played.roll_on(dice)
    except IllegalMove:
        return None
    return played if played.faces == record.faces else None


@lru_cache(maxsize=2)
def _remembered_dice(seed: bytes) -> DiceSource:
    """A league's thousands of games roll the same dice, and each die costs a hash."""
    return cache(daily_dice(seed))
