"""Under/Over, explained."""

from door.call.help import Either
from door.tables.guides.shared import OneThrowGuide


class UnderOverGuide(OneThrowGuide):
    aim = (
        "Will two dice add up to under 7, over 7, or just 7? Under and over win as much as you "
        "bet, and seven wins four times as much."
    )
    example = (2, 3), "These make 5, which is under 7"
    how_to = Either(
        "Type an amount, a space and {U}, {7} or {O}, such as {25} {U}, and then {Enter}.",
        "Tap chips to make up a bet, and then tap where it goes.",
    )
    fine_print = ("Whichever you pick, the house keeps a sixth of what is staked, on average.",)
