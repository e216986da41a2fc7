"""Barbudi, explained."""

from door.tables.guides.shared import DuelGuide
from engine.games.barbudi import BarbudiTable


class BarbudiGuide(DuelGuide[BarbudiTable]):
    aim = (
        "You take turns with two dice until someone rolls a pair. A pair of 3s, 5s or 6s wins for "
        "whoever rolled it, and any other pair loses."
    )
    example = (5, 5), "A winning pair"
    how_to = "You only bet: the dice do the rest. A win pays as much as you bet."
    fine_print = (
        "High die picks the first roller of the first round; after that the last winner starts. "
        "Neither seat has an edge.",
    )
