from door.screens.games.duel import notes
from door.screens.games.shared_rules import FREE_STAKE, HIGH_DIE, REROLLING
from door.screens.games.showdown import ShowdownScreen
from door.ui.widgets import Widget
from engine.dice import Dice
from engine.games.high import HighDice


class Screen(ShowdownScreen):
    game = HighDice
    aim = "Five re-rolls each. The most spots win."
    rules = (
        "Roll five dice, re-roll any of them up to five times, and finish with more spots than "
        "your opponent. The most there can be is 30.",
        f"{HIGH_DIE} That seat sets the mark in the open, and the other tries to pass it. "
        "Equal sums push.",
        REROLLING,
        FREE_STAKE,
    )

    def describe(self, dice: Dice) -> str:
        return f"{sum(dice)} spots"

    def reminder(self) -> Widget:
        return notes("Spots", "", "Add up all five.", "An ace is just 1.", "", "30 is perfect.")
