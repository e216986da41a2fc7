"""High Dice."""

from msgspec.structs import replace

from door.tables.layouts.duel import reminder
from door.tables.layouts.rerolls import Spare
from door.tables.layouts.several import Holding
from door.tables.layouts.showdown import ShowdownScreen
from engine.dice import Dice, Places
from engine.game import View
from engine.games.high import HighDice
from engine.games.showdown import ShowdownTable


def _low_ones(dice: Dice) -> Places:
    """Those that a new roll would beat on average."""
    return tuple(place for place, face in enumerate(dice) if face <= 3)


class HighScreen(ShowdownScreen):
    game = HighDice
    rerolls_each = HighDice.reroll_limit
    spare = Spare(
        "those under 4", "4 and up", _low_ones, "No die is under 4. Name the positions to roll."
    )
    aim = "Five re-rolls each. The most spots win."
    notes = reminder("Spots", "", "Add up all five.", "An ace is just 1.", "", "30 is perfect.")
    guide = "door.tables.guides.high:HighGuide"

    def describe(self, dice: Dice) -> str:
        return f"{sum(dice)} spots"

    def holding(self, view: View[ShowdownTable], seat: int) -> Holding:
        """The sum says more than the dice."""
        return replace(super().holding(view, seat), dice=())
