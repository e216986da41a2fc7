"""Going over the last round: the costliest mistakes, and what was luck."""

from typing import Any

from door.play.records import opinions_of, reviewed
from door.screens.call.reading import FIRST_ROW, MARGIN, read_pages
from door.screens.table.display import TableDisplay
from door.screens.table.opinions import opinion_pages
from door.screens.table.screen import GameScreen
from door.screens.table.seats import Seats
from door.text import counted
from door.ui.colours import LIME, PINK, RED, WHITE, YELLOW
from door.ui.parts.dice import SmallHand, spoken
from door.ui.parts.part import Part
from door.ui.parts.text import Heading, Sum, Text
from door.ui.spans import dim
from engine.hands import arranged, hand_name
from engine.record import Record
from engine.review import ClaimSeen, Mistake, Review

_MISTAKES_SHOWN = 4
_CLAIMS_A_PAGE = 5


async def show_review(display: TableDisplay, record: Record) -> None:
    found, screen = await reviewed(record, display.table.seat), display.screen
    if found.claims:
        opinions = await opinions_of(record, display.table.seat)
        pages = _claims(screen.seats, found.claims) + opinion_pages(screen, opinions)
    else:
        pages = [[_split(found), *_mistakes(screen, found)]]
    with display.call.aside("review"):
        await read_pages(display.call, f"{display.title} review", pages)


def _amount(found: Review, hundredths: int, *, signed: bool = True) -> str:
    sign = "-" if hundredths < 0 else "+" if signed else ""
    return f"{sign}{'$' if found.unit == 'dollars' else ''}{abs(hundredths) / 100:,.2f}"


def _split(found: Review) -> Sum:
    signed = found.unit == "dollars"
    terms = (
        ("Expected", (_amount(found, found.par, signed=signed), WHITE)),
        ("Luck", (_amount(found, found.luck), LIME if found.luck >= 0 else PINK)),
        ("Skill", (_amount(found, found.skill), LIME if found.skill >= 0 else PINK)),
        ("Result", (_amount(found, found.result, signed=signed), YELLOW)),
    )
    return Sum((MARGIN, FIRST_ROW), terms)


def _mistakes(screen: GameScreen[Any], found: Review) -> list[Part]:
    y = FIRST_ROW + 3
    if not found.choices:
        why = (
            "There was nothing to decide after the bet." if found.exact else "No choice is graded."
        )
        return [Text((MARGIN, y), (why,))]
    tally = f"Best move at {found.best_choices} of {counted(found.choices, 'choice')}"
    if not found.mistakes:
        praise = Text((MARGIN, y + 2), ("You could not have played it better.",))
        return [Heading((MARGIN, y), tally), praise]
    parts: list[Part] = [Heading((MARGIN, y), f"{tally}. The costliest slips")]
    for index, mistake in enumerate(found.mistakes[:_MISTAKES_SHOWN]):
        parts += _mistake(
            screen, y + 1 + 3 * index, mistake, _amount(found, mistake.cost, signed=False)
        )
    return parts


def _mistake(screen: GameScreen[Any], y: int, mistake: Mistake, cost: str) -> list[Part]:
    position = screen.describe_position(mistake.view)
    made, better = (screen.describe_move(m, mistake.view) for m in (mistake.move, mistake.better))
    chosen = f"{position}, you chose: {made}." if position else f"You chose: {made}."
    return [
        Text((MARGIN, y), (chosen,)),
        Text((MARGIN + 2, y + 1), (dim(f"Better: {better}. "), (f"It cost {cost}.", YELLOW))),
    ]


def _claims(seats: Seats, claims: list[ClaimSeen]) -> list[list[Part]]:
    titles = (f"{'The claim':<25}{'Your dice':<25}Their dice", LIME)
    header = Text(
        (MARGIN, FIRST_ROW), (titles,), say="Both hands at each claim.", terminal_only=True
    )
    pages: list[list[Part]] = []
    for index, seen in enumerate(claims):
        if index % _CLAIMS_A_PAGE == 0:
            pages.append([header])
        pages[-1] += _claim(seats, FIRST_ROW + 1 + 3 * (index % _CLAIMS_A_PAGE), seen)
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
