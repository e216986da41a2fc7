"""The fixed stage around every scene: status on top; message, prompt and legend below."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from door.text import counted, dollars, shortened
from door.ui.canvas import BLACK, CYAN, GREY, LIME, ORCHID, PINK, SKY, WHITE, WIDTH, YELLOW
from door.ui.widgets import Box, Group, Spans, Text, Widget, dim, key, money

BORDERS = (YELLOW, WHITE, CYAN, LIME, PINK, ORCHID, SKY)
# The inside of the border.
LEFT, TOP, INNER_WIDTH, INNER_HEIGHT = 1, 2, WIDTH - 2, 17
PLAQUE_ROW, MESSAGE_ROW, LEGEND_ROW = 19, 20, 23
MESSAGE_WIDTH = WIDTH - 2

_MONEY = re.compile(r"([+-]?\$\d(?:[\d,.]*\d)?)")


class Scene(Struct, frozen=True):
    title: str
    felt: int
    widgets: Sequence[Widget]
    framed: bool = True  # otherwise it has every row above the prompt to itself


@lru_cache(maxsize=4096)
def with_money(sentence: str, colour: int = WHITE) -> Spans:
    """The sentence, with every sum in it in yellow."""
    parts = enumerate(_MONEY.split(sentence))
    return tuple(money(part) if index % 2 else (part, colour) for index, part in parts if part)


@lru_cache(maxsize=256)
def border(title: str, colour: int) -> Group:
    edge = BORDERS[colour % len(BORDERS)]
    label: Spans = (("╡", edge), f" {title.upper()} ", ("╞", edge))
    frame = Box(0, TOP - 1, WIDTH, INNER_HEIGHT + 2, edge=edge, lines="╔═╗║╚╝")
    return Group((frame, Text(0, TOP - 1, label, say="", centre_in=WIDTH)))


@lru_cache(maxsize=1024)
def plaque(spans: Spans) -> Text:
    """A line set into the bottom of the border."""
    return Text(0, PLAQUE_ROW, (" ", *spans, " "), say="", on=BLACK, centre_in=WIDTH)


def status(hall: str, name: str, bankroll: int | None, minutes: int | None) -> list[Widget]:
    return [Text(1, 0, (name,), say="", on=BLACK), _purse(bankroll), _hall_and_time(hall, minutes)]


@lru_cache(maxsize=4096)
def _purse(bankroll: int | None) -> Text:
    purse = "" if bankroll is None else dollars(bankroll)
    return Text(67 - len(purse), 0, (money(purse),), purse and f"Bankroll {purse}.", BLACK)


@lru_cache(maxsize=1024)
def _hall_and_time(hall: str, minutes: int | None) -> Group:
    name = Text(33, 0, (dim(shortened(hall, 18)),), say="", on=BLACK)
    if minutes is None:
        return Group((name,))
    # Spoken in round figures: a line that changed each minute would keep interrupting.
    about = minutes if minutes <= 5 else -(-minutes // 10) * 10
    say, left = f"Time left: {counted(about, 'minute')} at most.", f"{min(minutes, 9999)} min"
    return Group((name, Text(78 - len(left), 0, (dim(left),), say, BLACK)))


@lru_cache(maxsize=1024)
def message(line: str, colour: int) -> Text:
    return Text(1, MESSAGE_ROW, with_money(line[:MESSAGE_WIDTH], colour), say="", on=BLACK)


@lru_cache(maxsize=64)
def legend(sound: bool, demo: bool, mono: bool, delay: float) -> Group:
    """Each toggle names the state that it would switch to."""
    entries = {
        "F1": f"Sound {'off' if sound else 'on'}",
        "F2": f"Demo {'off' if demo else 'on'}",
        "F3": "Menu",
        "F5": "Help",
        "F7": "Quit",
        **({} if mono else {"F10": "Border"}),
        "/": "More",
    }
    spans = [span for name, does in entries.items() for span in (key(name), dim(f" {does}  "))]
    readout = Text(WIDTH - 4, LEGEND_ROW, ((f"{delay:.1f}s", GREY),), say="", on=BLACK)
    return Group((Text(1, LEGEND_ROW, tuple(spans), say="", on=BLACK), readout))
