"""High Dice."""

from door.screens.table.layouts.duel import reminder
from door.screens.table.layouts.shared_rules import FREE_STAKE, HIGH_DIE, REROLLING
from door.screens.table.layouts.showdown import ShowdownScreen
from door.ui.colours import BLUE
from engine.dice import Dice
from engine.games.high import HighDice


class HighScreen(ShowdownScreen):
    game = HighDice
    nickname = "High"
    felt = BLUE
    blurb = "most spots"
    rerolls_each = HighDice.reroll_limit
    aim = "Five re-rolls each. The most spots win."
    notes = reminder("Spots", "", "Add up all five.", "An ace is just 1.", "", "30 is perfect.")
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
