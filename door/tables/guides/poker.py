"""Poker Dice, explained."""

from door.tables.guides.shared import FREE_STAKE, HANDS, HIGH_DIE, SEVERAL, rerolling
from door.tables.guides.showdown import NONE_KEYS, ShowdownGuide
from engine.games.poker import PokerDice


class PokerGuide(ShowdownGuide):
    game = PokerDice
    aim = (
        "Match up your five dice better than anyone else does, with up to three re-rolls. More "
        "alike is better, and a set of 1s (aces) is the highest."
    )
    example = (4, 4, 4, 2, 2), "A full house: three alike and a pair"
    fine_print = (
        f"{HIGH_DIE} That seat plays its hand out in the open, and the other then knows what "
        "to beat. Straights count for nothing here.",
        rerolling(none=NONE_KEYS),
        FREE_STAKE,
        SEVERAL,
        HANDS,
    )
