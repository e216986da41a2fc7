from functools import lru_cache

from door.screens.art.dice import spoken
from door.screens.games.bank import SPOTS_ROW, BankScreen, side_note, spot_marks, stakes
from door.screens.games.base import AnyView
from door.ui.canvas import BLACK, FELT, GREY, WHITE, YELLOW
from door.ui.widgets import Box, Group, Span, Text, Widget, key
from engine.game import Event
from engine.games.underover import ODDS, winning_spot

_SPOTS = {  # the key, the title and the sums
    "under": ("U", "UNDER 7", range(2, 7)),
    "seven": ("7", "SEVEN", range(7, 8)),
    "over": ("O", "OVER 7", range(8, 13)),
}


@lru_cache(maxsize=512)
def _spot(spot: str, total: int, stake: str) -> Group:
    letter, title, sums = _SPOTS[spot]
    x, lit = 4 + 24 * list(_SPOTS).index(spot), total in sums
    on, pays = BLACK if lit else FELT, f"pays {ODDS[spot]} to 1"
    ruler: list[Span] = [(f"[{n}]", YELLOW) if n == total else (f" {n} ", GREY) for n in sums]
    return Group(
        (
            Box(x, SPOTS_ROW, 23, 7, edge=WHITE),
            *spot_marks(x, 23, lit, stake),
            Text(
                x, SPOTS_ROW + 1, (key(letter), f"  {title}"), f"{letter}, {spot}: {pays}.", on, 23
            ),
            Text(x, SPOTS_ROW + 3, tuple(ruler), "", on, 23),
            Text(x, SPOTS_ROW + 5, (pays,), "", on, 23),
        )
    )


class Screen(BankScreen):
    dice_count = 2
    spots = {"u": "under", "7": "seven", "s": "seven", "o": "over"}  # noqa: RUF012
    example = ("25 U", "is $25 on under")
    question = "Under, seven or over?"
    rules = (
        "Stake on how two dice will add up: under 7, over 7, or 7 exactly.",
        "  {U}  Under, 2 to 6      pays 1 to 1\n"
        "  {7}  Seven              pays 4 to 1\n"
        "  {O}  Over, 8 to 12      pays 1 to 1",
        "Type the amount, a space and the key, such as {25} {U}.",
        "Whichever you pick, the house keeps a sixth of what is staked.",
    )

    def table_top(self, view: AnyView) -> list[Widget]:
        placed, total = stakes(view), sum(view.table.dice)
        widgets: list[Widget] = [side_note(6, "Which side", "of seven", "will it be?")]
        widgets += [_spot(spot, total, placed.get(spot, "")) for spot in _SPOTS]
        if total:
            widgets.append(Text(60, 6, (f"= {total}, {winning_spot(view.table.dice)}",), say=""))
        return widgets

    def narrate(self, event: Event, view: AnyView) -> str:
        if event.kind == "roll":
            return f"The dice show {spoken(event.dice)}, making {sum(event.dice)}."
        return super().narrate(event, view)
