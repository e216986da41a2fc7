"""Under/Over."""

from functools import lru_cache

from door.tables.layouts.bank import SPOTS_ROW, BankScreen, chips, side_note
from door.tables.screen import Moment
from door.ui.parts.dice import spoken
from door.ui.parts.part import Part
from door.ui.parts.spots import Chip, Spot, SumSpots
from door.ui.parts.text import Text
from engine.game import Event, View
from engine.games.onethrow import OneThrowTable
from engine.games.underover import ODDS, UnderOver, winning_spot

_SPOTS = {  # the key, the title and the sums
    "under": ("u", "UNDER 7", range(2, 7)),
    "seven": ("7", "SEVEN", range(7, 8)),
    "over": ("o", "OVER 7", range(8, 13)),
}
_NOTE = side_note("Which side", "of seven", "will it be?")
_KEYS = {"u": "under", "7": "seven", "s": "seven", "o": "over"}


@lru_cache(maxsize=512)
def _spot(name: str, total: int, chip: Chip | None) -> Spot:
    key, title, sums = _SPOTS[name]
    return Spot(
        key,
        title,
        wins_on=spoken(tuple(sums)),
        odds=ODDS[name],
        chips=(chip,) if chip else (),
        hit=str(total) if total in sums else "",
        say=f"{key.upper()}, {name}: pays {ODDS[name]} to 1.",
    )


class UnderOverScreen(BankScreen[OneThrowTable]):
    game = UnderOver
    dice_count = 2
    spots = _KEYS
    examples = "u"
    which_spot = "Under, seven or over?"
    guide = "door.tables.guides.underover:UnderOverGuide"

    def parts(self, now: Moment[OneThrowTable]) -> list[Part]:
        dice, placed = now.view.table.dice, chips(now.view)
        spots = tuple(_spot(name, sum(dice), placed.get(name)) for name in _SPOTS)
        parts = self.above_spots(now, now.dice.table.dice, _NOTE)
        parts.append(SumSpots((4, SPOTS_ROW), spots))
        if dice:
            parts.append(
                Text((37, 6), (f"= {sum(dice)}, {winning_spot(dice)}",), say="", is_loud=True)
            )
        return parts

    def reason(self, view: View[OneThrowTable]) -> str:
        dice, spot = view.table.dice, view.table.spot
        bet = f"{self.seats.of(0)} bet on {_SPOTS[spot][1].lower()}"
        if spot == winning_spot(dice):
            return f"The dice make {sum(dice)}, so {bet} pays {ODDS[spot]} to 1."
        return f"The dice make {sum(dice)}, so {bet} loses."

    def narrate(self, event: Event, view: View[OneThrowTable]) -> str:
        if event.kind == "roll":
            return f"The dice show {spoken(event.dice)}, making {sum(event.dice)}."
        return super().narrate(event, view)
