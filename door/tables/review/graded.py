"""The review of a round whose odds are known: the costliest mistakes, and what was luck."""

from functools import partial
from typing import Any

from door.base.text import counted
from door.call.reading import BAND, MARGIN, UNDER_BAND, band, word_from
from door.tables.review.pages import money_figure, place_figure
from door.tables.screen import GameScreen, last_roll
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.drawing.dice import SHAPES
from door.ui.parts.dice import Hand
from door.ui.parts.part import Part
from door.ui.parts.standings import Figure, Figures
from door.ui.parts.text import Heading, Say, Sum, Text
from door.ui.spans import Spans, dim
from engine.game import View
from engine.record import Record
from engine.review import Mistake, Review, Ungraded
from engine.round import restore

_MISTAKES_SHOWN, _BESIDE_A_WORD = 4, 3
_DICE_SHOWN = 4
_MISTAKES_ROW = UNDER_BAND + 3


def graded_page(screen: GameScreen[Any], found: Review, record: Record) -> list[Part]:
    if screen.seats.are_several and not found.exact:
        return _partial_page(screen, found, restore(record).view(screen.seats.mine))
    page = [*_headline(found, record), _split(found), *_mistakes(screen, found)]
    return [*page, Say(_not_chosen(found))] if found.unchosen else page


def _amount(found: Review, hundredths: int, *, signed: bool = True) -> str:
    sign = "-" if hundredths < 0 else "+" if signed else ""
    return f"{sign}{'$' if found.unit == 'dollars' else ''}{abs(hundredths) / 100:,.2f}"


def _result(found: Review) -> Figure:
    whole = found.result // 100
    return Figure(f"{whole:,}", "points") if found.unit == "points" else money_figure(whole)


def _tally(found: Review) -> Figure:
    return Figure(f"{found.best_choices}/{found.choices}", "best moves", WHITE)


def _partial_page(screen: GameScreen[Any], found: Review, end: View[Any]) -> list[Part]:
    """At a table of more seats than the game is solved for, there is no sum of luck and skill."""
    place = place_figure(end)
    parts, y = band(place, _tally(found)) if found.choices else band(place), UNDER_BAND + 1
    rows = [
        *(partial(_mistake, screen, found, each) for each in found.mistakes),
        *(partial(_guess, screen, each) for each in found.ungraded),
    ]
    for row in rows[:_BESIDE_A_WORD]:
        parts += row(y)
        y += 2
    scale = "Costs are for a stake of $1." if found.mistakes and not end.staked else ""
    words = " ".join(filter(None, (_how_far_graded(found), scale, _not_chosen(found))))
    return parts + word_from("owl", "Old Hoot says", words, free_from=y, say=words)


def _how_far_graded(found: Review) -> str:
    if found.ungraded:
        left = counted(len(found.ungraded), "choice")
        return f"With so many seats I can only guess, so I have left {left} ungraded."
    if found.mistakes:
        return "At each of your choices, the best move is known exactly."
    if found.choices:
        return "You could not have played it better."
    return "" if found.unchosen else "You had nothing to decide."


def _not_chosen(found: Review) -> str:
    if not found.unchosen:
        return ""
    return f"The hall made {counted(found.unchosen, 'choice')} for you, which I have not graded."


def _headline(found: Review, record: Record) -> list[Part]:
    """The result, beside the choices that made it; or beside the dice, if they did it alone."""
    if found.choices:
        return band(_result(found), _tally(found))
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
        was_none = found.exact and not found.unchosen
        why = "There was nothing to decide after the bet." if was_none else "No choice is graded."
        return word_from("owl", why, _verdict(found), free_from=_MISTAKES_ROW, say=why)
    tally = f"Best move at {found.best_choices} of {counted(found.choices, 'choice')}"
    if not found.mistakes:
        praise = "You could not have played it better."
        return [
            Heading((0, _MISTAKES_ROW + 1), tally, centre_in=WIDTH),
            *word_from("owl", praise, _verdict(found), free_from=_MISTAKES_ROW, say=praise),
        ]
    shown = found.mistakes[:_MISTAKES_SHOWN]
    heading = f"{tally}. The costliest slips"
    # One mistake leaves room for Old Hoot, if the heading is only spoken.
    parts: list[Part] = [Say(f"{heading}.")]
    y = _MISTAKES_ROW
    if len(shown) > 1:
        parts, y = [Heading((MARGIN, y), heading)], y + 1
    for mistake in shown:
        parts += _mistake(screen, found, mistake, y)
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
    return f"{dice} {_not_chosen(found) or lesson}".strip()


def _mistake(screen: GameScreen[Any], found: Review, mistake: Mistake, y: int) -> list[Part]:
    better = screen.describe_move(mistake.better, mistake.view)
    cost = _amount(found, mistake.cost, signed=False)
    return _choice(screen, mistake, y, (dim(f"Better: {better}. "), (f"It cost {cost}.", YELLOW)))


def _guess(screen: GameScreen[Any], choice: Ungraded, y: int) -> list[Part]:
    if choice.guess == choice.move:
        return _choice(screen, choice, y, (("Old Hoot would do the same.", LIME),))
    guess = screen.describe_move(choice.guess, choice.view)
    return _choice(screen, choice, y, (dim(f"Old Hoot's guess: {guess}."),))


def _choice(screen: GameScreen[Any], choice: Mistake | Ungraded, y: int, word: Spans) -> list[Part]:
    position = screen.describe_position(choice.view)
    made = screen.describe_move(choice.move, choice.view)
    chosen = f"{position}, you chose: {made}." if position else f"You chose: {made}."
    return [Text((MARGIN, y), (chosen,)), Text((MARGIN + 2, y + 1), word)]
