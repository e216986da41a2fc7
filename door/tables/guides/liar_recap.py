"""A round of Liar Dice told again: each claim, beside the hands that were hidden."""

from functools import partial

from msgspec import Struct

from door.call.reading import MARGIN, UNDER_BAND, band
from door.tables.review.pages import Pages, paged, result_figure
from door.tables.seats import Seats
from door.ui.colours import LIME, PINK, RED, WHITE
from door.ui.parts.dice import SmallHand, spoken
from door.ui.parts.part import Part
from door.ui.parts.standings import Figure
from door.ui.parts.text import Text
from door.ui.spans import dim
from engine.dice import Dice
from engine.hands import arranged, hand_name, hand_value
from engine.record import Record
from engine.round import Round, restore

_TITLES = f"{'The claim':<25}{'Your dice':<25}Their dice"
_ABOUT = (
    "A claim is true if its maker's dice were worth at least that much. Anything else is a bluff."
)


class ClaimSeen(Struct, frozen=True):
    seat: int
    claim: Dice
    hands: tuple[Dice, Dice]  # by seat

    @property
    def true(self) -> bool:
        return hand_value(self.hands[self.seat]) >= hand_value(self.claim)


def claims_in(record: Record) -> list[ClaimSeen]:
    found: list[ClaimSeen] = []

    def note(played: Round) -> None:
        claims = [event for event in played.game.events if event.kind == "claim"]
        if len(claims) > len(found):
            hands = played.game.table(0).hand, played.game.table(1).hand
            found.append(ClaimSeen(claims[-1].seat, claims[-1].dice, hands))

    restore(record, note)
    return found


def claim_pages(seats: Seats, record: Record) -> Pages:
    claims, end = claims_in(record), restore(record).view(seats.mine)
    bluffs = sum(not seen.true for seen in claims)
    top = [
        *band(result_figure(end), Figure(f"{bluffs}/{len(claims)}", "claims were bluffs", WHITE)),
        Text(
            (MARGIN, UNDER_BAND),
            ((_TITLES, LIME),),
            say="Both hands at each claim.",
            terminal_only=True,
        ),
    ]
    rows = [partial(_claim, seats, seen) for seen in claims]
    return paged(top, rows, "owl", "The cups are lifted", _ABOUT)


def _claim(seats: Seats, seen: ClaimSeen, y: int) -> list[Part]:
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
