"""Chuck-a-Luck."""

from door.tables.layouts.bank import DICE_ROW, NUMBERS, BankScreen, face_spots, side_note
from door.tables.screen import Moment
from door.ui.canvas import Canvas
from door.ui.colours import YELLOW
from door.ui.drawing.boxes import draw_box
from door.ui.parts.part import Part, Scenery
from engine.game import View
from engine.games.chuck import ChuckALuck
from engine.games.onethrow import OneThrowTable

_NOTE = side_note("Pick one number.", "", "Each match", "pays 1 to 1.")


class _Cage(Scenery, frozen=True):
    """The wire cage that the dice are turned in, on its axle."""

    def draw(self, canvas: Canvas) -> None:
        draw_box(canvas, (2, DICE_ROW - 1), (49, 9), edge=YELLOW)
        canvas.put(1, DICE_ROW + 3, "■╡", YELLOW)
        canvas.put(50, DICE_ROW + 3, "╞■", YELLOW)


class ChuckScreen(BankScreen[OneThrowTable]):
    game = ChuckALuck
    dice_count = 3
    spots = NUMBERS
    examples = "4"
    which_spot = "On which number?"
    guide = "door.tables.guides.chuck:ChuckGuide"

    def parts(self, now: Moment[OneThrowTable]) -> list[Part]:
        above = self.above_spots(now, now.dice.table.dice, _NOTE)
        return [_Cage(), *above, face_spots(now.view, now.view.table.dice)]

    def reason(self, view: View[OneThrowTable]) -> str:
        number, matches = view.table.spot, view.table.dice.count(int(view.table.spot))
        if not matches:
            return f"No die shows {self.seats.of(0)} {number}."
        dice = ("one die", "two dice", "all three dice")[matches - 1]
        return f"{self.seats.whose(0)} {number} is on {dice}, which pays {matches} to 1."
