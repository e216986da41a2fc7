"""Chuck-a-Luck, explained."""

from door.tables.guides.shared import ON_A_NUMBER, OneThrowGuide
from door.tables.screen import GameScreen
from engine.games.onethrow import OneThrowTable


class ChuckGuide(OneThrowGuide):
    aim = (
        "Bet on one number, and three dice are rolled. You win as much as you bet for each die "
        "that shows it, and lose if none does."
    )
    example = (4, 1, 4), "A bet of $10 on 4 wins $20"
    how_to = ON_A_NUMBER
    fine_print = (
        "  One die shows it      pays 1 to 1\n"
        "  Two dice show it      pays 2 to 1\n"
        "  All three show it     pays 3 to 1\n"
        "  None shows it         you lose the stake",
        "The house keeps 17 in 216 of what is staked. Tommy's Dice (1987) gives that figure but "
        "not the payouts; these are the ones that fit it.",
    )

    def bet_name(self, screen: GameScreen[OneThrowTable], bet: str) -> str:
        return "Any number"
