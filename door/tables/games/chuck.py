"""Chuck-a-Luck."""

from door.tables.layouts.bank import DICE_ROW, NUMBERS, BankScreen, face_spots, side_note
from door.tables.screen import Moment
from door.ui.canvas import Canvas
from door.ui.colours import BROWN, YELLOW
from door.ui.drawing.boxes import draw_box
from door.ui.parts.part import Part, Scenery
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
    felt = BROWN
    blurb = "up to 3 to 1"
    emblem = (4, 4, 4)
    dice_count = 3
    spots = NUMBERS
    examples = "4"
    which_spot = "On which number?"
    rules = (
        "Stake on one number, and three dice are turned in the cage.",
        "  One die shows it      pays 1 to 1\n"
        "  Two dice show it      pays 2 to 1\n"
        "  All three show it     pays 3 to 1\n"
        "  None shows it         you lose the stake",
        "Type the amount, a space and the number, such as {25} {4}.",
        "The house keeps 17 in 216 of what is staked. Tommy's Dice (1987) gives that figure but "
        "not the payouts; these are the ones that fit it.",
    )

    def parts(self, now: Moment[OneThrowTable]) -> list[Part]:
        above = self.above_spots(now, now.dice.table.dice, _NOTE)
        return [_Cage(), *above, face_spots(now.view, now.view.table.dice)]
