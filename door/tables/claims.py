"""The pages of a review that show both hands at each claim."""

from door.call.reading import MARGIN, in_pages
from door.call.reading_parts import UNDER_BAND, band, word_from
from door.tables.seats import Seats
from door.ui.colours import LIME, PINK, RED, WHITE
from door.ui.parts.dice import SmallHand, spoken
from door.ui.parts.part import Part
from door.ui.parts.standings import Figure
from door.ui.parts.text import Text
from door.ui.spans import dim
from engine.advisors.judges import ClaimSeen
from engine.hands import arranged, hand_name

_A_PAGE, _ROWS_EACH = 4, 3
_TITLES = f"{'The claim':<25}{'Your dice':<25}Their dice"
_ABOUT = (
    "A claim is true if its maker's dice were worth at least that much. Anything else is a bluff."
)


def claim_pages(seats: Seats, claims: list[ClaimSeen], result: Figure) -> list[list[Part]]:
    bluffs = sum(not seen.true for seen in claims)
    top = [
        *band(result, Figure(f"{bluffs}/{len(claims)}", "claims were bluffs", WHITE)),
        Text(
            (MARGIN, UNDER_BAND),
            ((_TITLES, LIME),),
            say="Both hands at each claim.",
            terminal_only=True,
        ),
    ]
    pages = []
    for shown in in_pages(claims, _A_PAGE):
        page, y = list(top), UNDER_BAND + 1
        for seen in shown:
            page += _claim(seats, y, seen)
            y += _ROWS_EACH
        pages.append(page + word_from("owl", "The cups are lifted", _ABOUT, free_from=y - 1))
    return pages


def _claim(seats: Seats, y: int, seen: ClaimSeen) -> list[Part]:
    claim, mine = arranged(seen.claim), arranged(seen.hands[seats.mine])
    theirs = arranged(seen.hands[seats.opponents[0]])
    name, verdict = seats.name(seen.seat), ("true", LIME) if seen.true else ("bluff", PINK)
    say = (
        f"{name} claimed {spoken(claim)}, {hand_name(claim)}: {verdict[0]}. "
        f"You held {spoken(mine)}, against {spoken(theirs)}."
    )
    return [
        SmallHand((MARGIN, y), claim, (f"{name}: ", verdict), on=RED, say=say, title="The claim"),
        SmallHand((MARGIN + 25, y), mine, (dim(hand_name(mine)),), title="Your dice"),
        SmallHand((MARGIN + 50, y), theirs, (dim(hand_name(theirs)),), title="Their dice"),
    ]
