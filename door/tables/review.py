"""Going over the last round: the costliest mistakes, and what was luck."""

from typing import Any

from door.base.text import counted, signed_dollars
from door.call.reading import MARGIN, read_pages
from door.call.reading_parts import BAND, UNDER_BAND, band, word_from
from door.core.play.reviews import opinions_of, reviewed
from door.tables.claims import claim_pages
from door.tables.display import TableDisplay
from door.tables.opinions import opinion_pages
from door.tables.screen import GameScreen, last_roll
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.drawing.dice import SHAPES
from door.ui.parts.dice import Hand
from door.ui.parts.part import Part
from door.ui.parts.standings import Figure, Figures
from door.ui.parts.text import Heading, Say, Sum, Text
from door.ui.spans import dim
from engine.record import Record
from engine.review import Mistake, Review
from engine.round import restore

_MISTAKES_SHOWN = 4
_DICE_SHOWN = 4
_SLIPS_ROW = UNDER_BAND + 3


async def show_review(display: TableDisplay, record: Record) -> None:
    found, screen = await reviewed(record, display.table.seat), display.screen
    if found.claims:
        opinions = await opinions_of(record, display.table.seat)
        pages = claim_pages(screen.seats, found.claims, _result(found))
        pages += opinion_pages(screen, opinions)
    else:
        pages = [[*_headline(found, record), _split(found), *_mistakes(screen, found)]]
    with display.call.aside("review"):
        await read_pages(display.call, f"{display.title} review", pages)


def _amount(found: Review, hundredths: int, *, signed: bool = True) -> str:
    sign = "-" if hundredths < 0 else "+" if signed else ""
    return f"{sign}{'$' if found.unit == 'dollars' else ''}{abs(hundredths) / 100:,.2f}"


def _result(found: Review) -> Figure:
    whole = found.result // 100
    if found.unit == "points":
        return Figure(f"{whole:,}", "points")
    caption, colour = ("you won", LIME) if whole > 0 else ("you lost", PINK)
    return Figure(signed_dollars(whole), caption, colour) if whole else Figure("$0", "even", WHITE)


def _headline(found: Review, record: Record) -> list[Part]:
    """The result, beside the choices that made it; or beside the dice, if they did it alone."""
    if found.choices:
        tally = Figure(f"{found.best_choices}/{found.choices}", "best moves", WHITE)
        return band(_result(found), tally)
    roll = last_roll(restore(record).view(0))
    if roll is None or not 0 < len(roll.dice) <= _DICE_SHOWN:
        return band(_result(found))
    half = INNER_WIDTH // 2
    x = LEFT + half + (half - len(roll.dice) * SHAPES["small"].pitch) // 2
    return [
        BAND,
        Figures((LEFT, TOP), half, (_result(found),)),
        Hand((x, TOP + 1), roll.dice, "small", on=BLACK),
    ]


def _split(found: Review) -> Sum:
    signed = found.unit == "dollars"
    terms = (
        ("Expected", (_amount(found, found.par, signed=signed), WHITE)),
        ("Luck", (_amount(found, found.luck), LIME if found.luck >= 0 else PINK)),
        ("Skill", (_amount(found, found.skill), LIME if found.skill >= 0 else PINK)),
        ("Result", (_amount(found, found.result, signed=signed), YELLOW)),
    )
    return Sum((MARGIN, UNDER_BAND if found.mistakes else UNDER_BAND + 1), terms)


def _mistakes(screen: GameScreen[Any], found: Review) -> list[Part]:
    if not found.choices:
        why = (
            "There was nothing to decide after the bet." if found.exact else "No choice is graded."
        )
        return word_from("owl", why, _verdict(found), free_from=_SLIPS_ROW, say=why)
    tally = f"Best move at {found.best_choices} of {counted(found.choices, 'choice')}"
    if not found.mistakes:
        praise = "You could not have played it better."
        return [
            Heading((0, _SLIPS_ROW + 1), tally, centre_in=WIDTH),
            *word_from("owl", praise, _verdict(found), free_from=_SLIPS_ROW, say=praise),
        ]
    shown = found.mistakes[:_MISTAKES_SHOWN]
    heading = f"{tally}. The costliest slips"
    # One slip leaves room for Old Hoot, if the heading is only spoken.
    parts: list[Part] = [Say(f"{heading}.")]
    y = _SLIPS_ROW
    if len(shown) > 1:
        parts, y = [Heading((MARGIN, y), heading)], y + 1
    for mistake in shown:
        parts += _mistake(screen, y, mistake, _amount(found, mistake.cost, signed=False))
        y += 2
    return parts + word_from("owl", "Old Hoot says", _verdict(found), free_from=y)


def _verdict(found: Review) -> str:
    """What the sum means, in words."""
    if not found.exact:
        return "This game has no exact odds, so its whole result stands as luck."
    luck = _amount(found, abs(found.luck), signed=False)
    dice = f"The dice {'gave' if found.luck > 0 else 'cost'} you {luck}." if found.luck else ""
    lesson = "Luck evens out; slips add up." if found.mistakes else "In time, luck evens out."
    if not found.choices and found.skill < 0:
        edge = _amount(found, -found.skill, signed=False)
        lesson = f"On average, this bet leaves {edge} with the house."
    return f"{dice} {lesson}".strip()


def _mistake(screen: GameScreen[Any], y: int, mistake: Mistake, cost: str) -> list[Part]:
    position = screen.describe_position(mistake.view)
    made, better = (screen.describe_move(m, mistake.view) for m in (mistake.move, mistake.better))
    chosen = f"{position}, you chose: {made}." if position else f"You chose: {made}."
    return [
        Text((MARGIN, y), (chosen,)),
        Text((MARGIN + 2, y + 1), (dim(f"Better: {better}. "), (f"It cost {cost}.", YELLOW))),
    ]
