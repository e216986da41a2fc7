from functools import cache

from door.screens.games.bank import DICE_ROW, NUMBERS, BankScreen, number_spots, side_note
from door.screens.games.base import AnyView
from door.ui.canvas import YELLOW
from door.ui.widgets import Box, Group, Text, Widget


@cache
def _cage() -> Group:
    """The wire cage that the dice are turned in, on its axle."""
    return Group(
        (
            Box(15, DICE_ROW - 1, 49, 9, edge=YELLOW),
            Text(3, DICE_ROW + 3, (("■═══════════╡", YELLOW),), say=""),
            Text(63, DICE_ROW + 3, (("╞═══════════■", YELLOW),), say=""),
            side_note(2, "Pick one", "number."),
            side_note(64, "Each match", "pays 1 to 1."),
        )
    )


class Screen(BankScreen):
    dice_count = 3
    spots = NUMBERS
    example = ("25 4", "is $25 on 4")
    question = "On which number?"
    rules = (
        "Stake on one number, and three dice are turned in the cage.",
        "  One die shows it      pays 1 to 1\n"
        "  Two dice show it      pays 2 to 1\n"
        "  All three show it     pays 3 to 1\n"
        "  None shows it         you lose the stake",
        "Type the amount, a space and the number, such as {25} {4}.",
        "The house keeps 17 in 216 of what is staked. The original gives that figure but not the "
        "payouts; these are the ones that fit it.",
    )

    def table_top(self, view: AnyView) -> list[Widget]:
        return [_cage(), *number_spots(view)]
