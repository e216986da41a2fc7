"""Going over a Daily that has ended: its rankings, the card turn by turn, and its mistakes."""

from collections import defaultdict
from itertools import zip_longest
from typing import Any

from door.base.text import counted, short_date
from door.call.call import Call
from door.call.reading import FIRST_ROW, MARGIN, in_pages, read_pages
from door.features.daily.screens.ranking import rivals, row_of, standing_in
from door.features.daily.service import Field, PastDaily, Turn, past_daily
from door.tables.games import screen_for
from door.tables.screen import GameScreen
from door.tables.seats import facing_house
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, GREY, LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, TOP
from door.ui.parts.dice import spoken
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Heading, Notes, Plaque, Say, Text
from door.ui.prompt import Choice
from door.ui.spans import Span, dim
from engine.daily import DAILY_GAME
from engine.grade import GradedChoice
from engine.levels import STRONGEST
from engine.rating.scale import rank_name
from engine.scorecard import BOX_NAMES

_EARLIER = Choice("e", "earlier Daily")
_CALLERS_SHOWN = 6
_LIST_ROW, _LIST_WIDTH = 7, 37
_COLUMNS = (
    Column(4, "Turn", "right"),
    Column(5, "Dice", gap=2, has_dice=True),
    Column(19, "You", gap=2),
    Column(6, "Cost", "right"),
    Column(5, "Dice", gap=6, has_dice=True),
    Column(19, "Best play", gap=2),
)
_ROWS_A_PAGE = INNER_HEIGHT - 2
_MISTAKES_A_PAGE = 4
_LARGE_COST = 5  # points


async def review_dailies(call: Call) -> None:
    """The caller's latest, and from there back through their earlier ones."""
    screen, before = screen_for(DAILY_GAME)(facing_house(STRONGEST), call.hall.config), None
    while True:
        past = await past_daily(call.player, before)
        pages = [_ranks(past), *_turn_pages(past), *_mistake_pages(past, screen)]
        title, exits = f"Daily of {short_date(past.day)},", (_EARLIER,) if past.has_earlier else ()
        if not await read_pages(call, title, pages, exits):
            return
        before = past.day


def _ranks(past: PastDaily) -> list[Part]:
    best, ranks = past.house_scores[STRONGEST], past.ranks
    yours = "You had no score" if past.score is None else f"You scored {past.score}"
    return [
        Heading((0, FIRST_ROW - 1), f"{yours}, and best play {best}", YELLOW, centre_in=WIDTH),
        *(
            Text((0, y), (line,), centre_in=WIDTH)
            for y, line in enumerate(_verdict(past), FIRST_ROW)
        ),
        *_ranking(2, "By score", "Points", ranks.by_score, past.house_scores),
        *_ranking(3 + _LIST_WIDTH, "By skill", "Rating", ranks.by_skill, past.house_skills),
    ]


def _verdict(past: PastDaily) -> list[str]:
    ranks = past.ranks
    if past.score is None:
        return ["Only a full card is ranked."]
    if not ranks.by_score.you:
        return ["This card is not ranked, as a linked account played first."]
    by_score = f"By score you came {standing_in(ranks.by_score)}"
    league = standing_in(ranks.league)
    lines = [f"{by_score} here, and {league} in the league." if league else f"{by_score}."]
    if you := ranks.by_skill.you:
        rating = f"{you.value} ({rank_name(you.value)})"
        lines.append(f"By skill, with luck left out, {standing_in(ranks.by_skill)}: {rating}.")
    return lines


def _ranking(x: int, title: str, unit: str, field: Field, house: dict[int, int]) -> list[Part]:
    columns = (
        Column(5, align="right", name="Place"),
        Column(21, title, gap=1),
        Column(6, align="right", gap=1, name=unit),
    )
    rows = tuple(map(row_of, rivals(field, _CALLERS_SHOWN, house)))
    return [
        Panel((x, _LIST_ROW - 1), (_LIST_WIDTH, 13)),
        Say(f"{title}:", terminal_only=True),
        Listing((x + 1, _LIST_ROW), columns, rows, on=BLACK),
    ]


def _turn_pages(past: PastDaily) -> list[list[Part]]:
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
    """The least mistake is not written as nothing."""
    return f"{max(cost, 0.1):.1f}" if cost else "0"


def _mistake_pages(past: PastDaily, screen: GameScreen[Any]) -> list[list[Part]]:
    if not past.choices:
        return []
    mistakes = sorted((each for each in past.choices if each.cost), key=lambda each: -each.cost)
    made = len(past.choices)
    tally = f"Best move at {made - len(mistakes)} of {counted(made, 'choice')}"
    if not mistakes:
        praise = Text((MARGIN, FIRST_ROW + 2), ("You could not have played it better.",))
        return [[Heading((MARGIN, FIRST_ROW), tally), praise]]
    pages: list[list[Part]] = []
    for index, mistake in enumerate(mistakes):
        if index % _MISTAKES_A_PAGE == 0:
            pages.append([Heading((MARGIN, TOP), f"{tally}. Your slips, the costliest first")])
        pages[-1] += _mistake(TOP + 1 + 4 * (index % _MISTAKES_A_PAGE), mistake, screen)
    return pages


def _mistake(y: int, mistake: GradedChoice, screen: GameScreen[Any]) -> list[Part]:
    position, cost = screen.describe_position(mistake.view), f"It cost {_points(mistake.cost)}."
    made, best = (screen.describe_move(move, mistake.view) for move in (mistake.move, mistake.best))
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
