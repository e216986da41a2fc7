"""Help on the ? key: the best move at a choice, and the true odds at a bet."""

from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from door.call.asking import ask, confirm
from door.call.places import Action
from door.core.play.house import HouseTable
from door.tables.display import TableDisplay
from door.tables.question import HINT, ODDS
from door.ui.colours import BLACK, GREY, LIME, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.input.keys import ENTER
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Notes, Text
from door.ui.prompt import Choice, Prompt
from door.ui.spans import dim
from engine.coach import prospects
from engine.rating import ByChoices, ByResults

Lines = list[tuple[str, str]]  # each a thing, and what it is worth

_SHOWN = 5
_SELDOM = 0.01  # a move made less often than this is no advice
_MEASURES = {  # the title, and how a move's worth is written
    "dollars": ("Best moves, and what each is worth per $1", "{:+.3f}"),
    "points": ("Best moves, and the final score to expect", "{:.2f}"),
    "chance": ("What the best in the house would do with your dice", "{:.0%} of the time"),
}
_CLOSING_KEYS = (ENTER, " ", HINT.key)
_CLOSE = Prompt(
    "Press Enter, or just play on.",
    tuple(Choice(key, "") for key in _CLOSING_KEYS),
    any_key=True,
    escape="",
    harmless=True,
    touch_label="When you are ready.",
)


def coaching(display: TableDisplay, table: HouseTable) -> dict[Choice, Action]:
    if table.has_hint:
        return {HINT: partial(give_hint, display, table)}
    return {ODDS: partial(show_odds, display)}


async def give_hint(display: TableDisplay, table: HouseTable) -> None:
    call, view = display.call, table.view()
    with call.aside("hint"):
        question = "A hint keeps this game off the lists. Take one?"
        if table.hint_would_cost and not await confirm(call, question):
            return
        hint = await table.hint()
        title, worth = _MEASURES[hint.measure]
        best, *others = hint.ranked[:_SHOWN]
        if hint.measure == "chance":
            others = [each for each in others if each.value >= _SELDOM]
            best = replace(best, value=max(best.value, _SELDOM))
        lines = [
            (display.screen.describe_move(each.move, view), worth.format(each.value))
            for each in (best, *others)
        ]
        with display.showing(marked=display.screen.marked_by(best.move), typed=""):
            await _show_card(display, title, lines, ranked=True, note=_price(table))
    call.display.announce(f"The coach would {lines[0][0]}.")


def _price(table: HouseTable) -> str:
    match table.rules.rated_by:
        case ByChoices():
            return "For your rating, a hinted choice counts as the worst."
        case ByResults():
            return "After a hint, a win is not rated."
    return ""


async def show_odds(display: TableDisplay) -> None:
    with display.call.aside("hint"):
        await _show_card(display, "The true odds", _odds(display), ranked=False)


def _odds(display: TableDisplay) -> Lines:
    known = prospects(display.table.view())
    if known.odds:
        width = max(len(display.screen.spot_name(odds.bet)) for odds in known.odds)
        return [
            (
                f"{display.screen.spot_name(odds.bet):<{width}} wins {_both_ways(odds.win)}",
                f"house keeps {_both_ways(odds.edge)}",
            )
            for odds in known.odds
        ]
    if known.score is not None:
        return [("Free to play. With best play, on average", f"{known.score:.2f} points")]
    if known.going_first is not None:
        return [
            ("Even money, and the high die is fair.", "With best play, per $1"),
            ("if you go first", f"{known.going_first:+.4f}"),
            ("if you go second", f"{-known.going_first:+.4f}"),
        ]
    title = display.table.rules.title
    return [(f"Even money. {title} has no exact odds.", ""), ("Ask again once you hold dice.", "")]


def _both_ways(chance: Fraction) -> str:
    return f"{chance!s:>8} ({float(chance):.1%})"


async def _show_card(
    display: TableDisplay, title: str, lines: Lines, *, ranked: bool, note: str = ""
) -> None:
    """Over the top of the table, so that the caller's dice stay in sight."""
    rows = tuple(_row(rank, *line, ranked=ranked) for rank, line in enumerate(lines, 1))
    card: list[Part] = [
        Panel(
            (LEFT, TOP),
            (INNER_WIDTH, 9 if len(rows) <= _SHOWN else INNER_HEIGHT),
            edge=LIME,
            region="over",
        ),
        Notes((LEFT + 3, TOP + 1), title, (), say=f"{title}:"),
        Listing(
            (LEFT + 3, TOP + 3),
            (
                Column(48 if ranked else 42, name="Move" if ranked else "Bet"),
                Column(25 if ranked else 31, name="Worth"),
            ),
            rows,
            on=BLACK,
        ),
    ]
    if note:
        card.append(Text((LEFT + 3, TOP + 2), (dim(note),), on=BLACK))
    with display.showing(overlay=card):
        pressed = await ask(display.call, _CLOSE)
    if pressed and pressed not in _CLOSING_KEYS:
        display.call.console.keyboard.answered(())
        display.call.console.keyboard.put_first(pressed)


def _row(rank: int, thing: str, worth: str, *, ranked: bool) -> Row:
    say = " ".join(f"{thing}: {worth}".split()).rstrip(".:") + "."
    if not ranked:
        return Row(((thing, WHITE), (worth, WHITE)), say)
    colour = YELLOW if rank == 1 else GREY
    return Row(((f"{rank}. {thing}", colour), (worth, colour)), say)
