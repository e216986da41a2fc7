"""A Daily's card beside best play's, a row a turn; and each choice that gave something away."""

from collections import defaultdict
from itertools import zip_longest
from typing import Any

from door.base.text import counted
from door.call.reading import FIRST_ROW, MARGIN, in_pages
from door.features.daily.service.cards import Turn
from door.features.daily.service.past import PastDaily
from door.tables.screen import GameScreen
from door.ui.colours import BLACK, GREY, LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, TOP
from door.ui.parts.dice import spoken
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Heading, Notes, Plaque, Text
from door.ui.spans import Span, dim
from engine.grade import GradedChoice
from engine.levels import STRONGEST
from engine.scorecard import BOX_NAMES

_COLUMNS = (
    Column(4, "Turn", "right"),
    Column(5, "Dice", gap=2, has_dice=True),
    Column(19, "You", gap=2),
    Column(6, "Cost", "right"),
    Column(5, "Dice", gap=6, has_dice=True),
    Column(19, "Best play", gap=2),
)
_ROWS_A_PAGE = INNER_HEIGHT - 2
_SLIPS_A_PAGE = 4
_LARGE_COST = 5  # points


def turn_pages(past: PastDaily) -> list[list[Part]]:
    costs: dict[int, float] = defaultdict(float)
    for choice in past.choices:
        costs[sum(event.kind == "roll" for event in choice.view.events)] += choice.cost
    pairs = enumerate(zip_longest(past.turns, past.best_turns), 1)
    rows = [_turn_row(number, mine, best, costs.get(number)) for number, (mine, best) in pairs]
    rows += [_bonus_row(past), _total_row(past, sum(costs.values()))]
    note = "Cost: the points given away, on average"
    return [
        [
            Panel((2, TOP), (75, INNER_HEIGHT)),
            Listing((3, TOP), _COLUMNS, page, on=BLACK),
            Plaque((dim(note),), say=f"{note}."),
        ]
        for page in in_pages(rows, _ROWS_A_PAGE)
    ]


def _turn_row(number: int, mine: Turn | None, best: Turn | None, cost: float | None) -> Row:
    cells = (dim(str(number)), *_cells(mine, WHITE), _cost(cost), *_cells(best, GREY))
    costing = "" if cost is None else f", at a cost of {_points(cost)}"
    return Row(cells, f"Turn {number}. You: {_said(mine)}{costing}. Best play: {_said(best)}.")


def _bonus_row(past: PastDaily) -> Row:
    mine, best = past.bonuses
    cells = ("", "", f"Bonus: {mine}", "", "", dim(f"Bonus: {best}"))
    return Row(cells, f"Bonus. You: {mine}. Best play: {best}.")


def _total_row(past: PastDaily, cost: float) -> Row:
    mine = "No score" if past.score is None else f"Total: {past.score}"
    best = f"Total: {past.house_scores[STRONGEST]}"
    cells = ("", "", (mine, YELLOW), (_points(cost), YELLOW), "", (best, YELLOW))
    return Row(cells, f"Your card. {mine}, at a cost of {_points(cost)}. Best play. {best}.")


def _cells(turn: Turn | None, ink: int) -> tuple[Span, Span]:
    if turn is None:
        return "", ""
    faces = "".join(map(str, sorted(turn.dice)))
    return (faces, ink), (f"{BOX_NAMES[turn.box]}: {turn.points}", ink)


def _said(turn: Turn | None) -> str:
    if turn is None:
        return "no box"
    return f"{spoken(tuple(sorted(turn.dice)))}, for {turn.points} in {BOX_NAMES[turn.box]}"


def _cost(cost: float | None) -> Span:
    if cost is None:
        return ""
    return (_points(cost), PINK if cost >= _LARGE_COST else WHITE) if cost else ("none", LIME)


def _points(cost: float) -> str:
    """The least slip is not written as nothing."""
    return f"{max(cost, 0.1):.1f}" if cost else "0"


def slip_pages(past: PastDaily, screen: GameScreen[Any]) -> list[list[Part]]:
    if not past.choices:
        return []
    slips = sorted((each for each in past.choices if each.cost), key=lambda each: -each.cost)
    made = len(past.choices)
    tally = f"Best move at {made - len(slips)} of {counted(made, 'choice')}"
    if not slips:
        praise = Text((MARGIN, FIRST_ROW + 2), ("You could not have played it better.",))
        return [[Heading((MARGIN, FIRST_ROW), tally), praise]]
    pages: list[list[Part]] = []
    for index, slip in enumerate(slips):
        if index % _SLIPS_A_PAGE == 0:
            pages.append([Heading((MARGIN, TOP), f"{tally}. Your slips, the costliest first")])
        pages[-1] += _slip(TOP + 1 + 4 * (index % _SLIPS_A_PAGE), slip, screen)
    return pages


def _slip(y: int, slip: GradedChoice, screen: GameScreen[Any]) -> list[Part]:
    position, cost = screen.describe_position(slip.view), f"It cost {_points(slip.cost)}."
    made, best = (screen.describe_move(move, slip.view) for move in (slip.move, slip.best))
    lines = (
        (f"{position}. ", (cost, YELLOW)),
        (dim("You chose: "), made),
        (dim("Best play: "), (best, LIME)),
    )
    say = f"{position}, you chose: {made}. Best play: {best}. {cost}"
    return [
        Panel((MARGIN, y + 1), (71, 3)),
        Notes((MARGIN + 2, y + 1), "", lines, say, entries=lines),
    ]
