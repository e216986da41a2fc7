"""Going over the last round: the costliest mistakes, and what was luck."""

import asyncio

from door.screens.art.dice import Tiles, spoken
from door.screens.coach import describe_move
from door.screens.games.base import AnyView, GameScreen
from door.screens.sheet import FIRST_ROW, MARGIN, heading, leaf_through
from door.text import counted
from door.ui.canvas import GREY, LIME, PINK, RED, WHITE, YELLOW
from door.ui.widgets import Text, Widget
from engine.hands import arranged, hand_name
from engine.record import Record
from engine.review import ClaimSeen, Mistake, Review, review

_MISTAKES_SHOWN = 4
_CLAIMS_A_PAGE = 5


async def reviewed(record: Record, seat: int) -> Review:
    """Worked out a little at a time, so that other callers are served meanwhile."""
    steps = review(record, seat)
    while True:
        try:
            next(steps)
        except StopIteration as done:
            found: Review = done.value
            return found
        await asyncio.sleep(0)


async def show_review(screen: GameScreen, record: Record) -> None:
    found = await reviewed(record, screen.table.seat)
    pages = [_split(found) + _mistakes(found)] if found.exact else _claims(screen, found.claims)
    with screen.visit.aside("review"):
        await leaf_through(screen.visit, f"{screen.title} review", pages)


def _amount(found: Review, hundredths: int, signed: bool = True) -> str:
    sign = "-" if hundredths < 0 else "+" * signed
    return f"{sign}{'$' * (found.unit == 'dollars')}{abs(hundredths) / 100:,.2f}"


def _split(found: Review) -> list[Widget]:
    in_points = found.unit == "points"
    parts = [
        ("Expected", _amount(found, found.par, not in_points), WHITE),
        ("Luck", _amount(found, found.luck), LIME if found.luck >= 0 else PINK),
        ("Skill", _amount(found, found.skill), LIME if found.skill >= 0 else PINK),
        ("Result", _amount(found, found.result, not in_points), YELLOW),
    ]
    widgets: list[Widget] = []
    for index, (name, amount, colour) in enumerate(parts):
        x = MARGIN + 18 * index
        widgets.append(Text(x, FIRST_ROW, ((name, GREY),), "", centre_in=16))
        widgets.append(
            Text(x, FIRST_ROW + 1, ((amount, colour),), f"{name}: {amount}.", centre_in=16)
        )
        widgets.append(Text(x + 16, FIRST_ROW + 1, (("++= "[index], GREY),), ""))
    return widgets


def _mistakes(found: Review) -> list[Widget]:
    y = FIRST_ROW + 3
    if not found.choices:
        return [Text(MARGIN, y, ("There was nothing to decide after the bet.",))]
    tally = f"Best move at {found.best_choices} of {counted(found.choices, 'choice')}"
    widgets: list[Widget] = [heading(y, tally + ". The costliest slips" * bool(found.mistakes))]
    for index, mistake in enumerate(found.mistakes[:_MISTAKES_SHOWN]):
        row, view = y + 1 + 3 * index, mistake.view
        cost = _amount(found, mistake.cost, signed=False)
        made = f"{_position(mistake)}you chose: {describe_move(mistake.move, view)}."
        widgets.append(Text(MARGIN, row, (made[0].upper() + made[1:],)))
        better = f"Better: {describe_move(mistake.better, view)}. "
        widgets.append(Text(MARGIN + 2, row + 1, ((better, GREY), (f"It cost {cost}.", YELLOW))))
    if not found.mistakes:
        widgets.append(Text(MARGIN, y + 2, ("You could not have played it better.",)))
    return widgets


def _position(mistake: Mistake) -> str:
    view: AnyView = mistake.view
    match view.game:
        case "yahtsee":
            turn = sum(e.kind == "roll" and e.seat == view.seat for e in view.events)
            return f"Turn {turn}, with {spoken(view.table.dice)}, "
        case "poker" | "high":
            return f"With {spoken(view.table.hands[view.seat])}, "
        case "dice21":
            return f"On {sum(view.table.rolls[view.seat])}, "
    return ""


def _claims(screen: GameScreen, claims: list[ClaimSeen]) -> list[list[Widget]]:
    header = f"{'The claim':<25}{'Your dice':<25}Their dice"
    pages: list[list[Widget]] = []
    for start in range(0, max(1, len(claims)), _CLAIMS_A_PAGE):
        page: list[Widget] = [
            Text(MARGIN, FIRST_ROW, ((header, LIME),), "Both hands at each claim.")
        ]
        for index, seen in enumerate(claims[start : start + _CLAIMS_A_PAGE]):
            page += _claim(screen, FIRST_ROW + 1 + 3 * index, seen)
        pages.append(page)
    return pages


def _claim(screen: GameScreen, y: int, seen: ClaimSeen) -> list[Widget]:
    seat = screen.table.seat
    claim, mine, theirs = map(arranged, (seen.claim, seen.hands[seat], seen.hands[1 - seat]))
    name, verdict = screen.name(seen.seat), ("true", LIME) if seen.true else ("bluff", PINK)
    say = (
        f"{name} claimed {spoken(claim)}, {hand_name(claim)}: {verdict[0]}. "
        f"You held {spoken(mine)}, against {spoken(theirs)}."
    )
    return [
        Tiles(MARGIN, y, claim, RED),
        Text(MARGIN, y + 1, (f"{name}: ", verdict), say),
        Tiles(MARGIN + 25, y, mine),
        Text(MARGIN + 25, y + 1, ((hand_name(mine), GREY),), ""),
        Tiles(MARGIN + 50, y, theirs),
        Text(MARGIN + 50, y + 1, ((hand_name(theirs), GREY),), ""),
    ]
