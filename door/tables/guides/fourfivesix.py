"""Four-Five-Six, explained."""

from door.tables.guides.shared import DuelGuide
from engine.games.fourfivesix import FourFiveSixTable


class FourFiveSixGuide(DuelGuide[FourFiveSixTable]):
    aim = (
        "You each throw three dice. Some throws win or lose at once. Otherwise you throw until you "
        "have a pair: the third die is your point, and the higher point wins."
    )
    example = (3, 3, 5), "A pair and a 5: a point of 5"
    how_to = "You only bet: the dice do the rest. A win pays as much as you bet."
    fine_print = (
        "The first roller throws three dice until they make one of these:\n"
        "  4-5-6, three alike, or a pair with a 6      wins at once\n"
        "  1-2-3, or a pair with a 1                   loses at once\n"
        "  a pair with a 2, 3, 4 or 5                  that die is the point",
        "After a point the other seat throws in the same way. It may win or lose at once; "
        "otherwise the higher point wins, and equal points tie.",
        "High die picks the first roller of the first round, and after that you alternate, "
        "whoever won. Going first is worth a little: 2 in 81 of the stake.",
        "So that nobody bets big only when first: stake more than in your last round against "
        "the house, and it throws first.",
    )
