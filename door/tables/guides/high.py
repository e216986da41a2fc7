"""High Dice, explained."""

from door.tables.guides.shared import FREE_STAKE, HIGH_DIE, SEVERAL, rerolling
from door.tables.guides.showdown import NONE_KEYS, ShowdownGuide
from engine.games.high import HighDice


class HighGuide(ShowdownGuide):
    game = HighDice
    aim = (
        "Roll five dice, and re-roll any of them up to five times. Whoever ends with the most "
        "spots wins. The most there can be is 30."
    )
    example = (6, 6, 5, 2, 1), "20 spots: the 2 and the 1 are worth rolling again"
    fine_print = (
        f"{HIGH_DIE} That seat plays its turn in the open, and the other tries to pass it. "
        "Equal sums tie.",
        rerolling("those under 4", NONE_KEYS),
        FREE_STAKE,
        SEVERAL,
    )
