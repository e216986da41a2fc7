"""Parts that show amounts as lengths."""

import math
from collections.abc import Sequence

from door.base.text import counted, dollars
from door.ui.canvas import Canvas
from door.ui.colours import BLACK, BROWN, GREEN, GREY, LIME, PINK, SLATE, WHITE, YELLOW
from door.ui.drawing.boxes import draw_box
from door.ui.parts.dice import spoken
from door.ui.parts.part import At, Part

GRAPH_POINTS = 56
_GRAPH_ROWS = 6
_FAIR_BAR, _LONGEST_BAR = 16, 22
_DAY_BAR = 16


class Graph(Part, frozen=True):
    """Sums of money over time; GRAPH_POINTS at most."""

    at: At
    amounts: tuple[int, ...]

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        draw_box(canvas, self.at, (GRAPH_POINTS + 17, _GRAPH_ROWS), on=BLACK)
        for line, amount in ((0, max(self.amounts)), (_GRAPH_ROWS - 1, min(self.amounts))):
            canvas.put(x + 1, y + line, dollars(amount).rjust(14), YELLOW, BLACK)
        rows = self._pixels()
        if not canvas.look.ascii:
            canvas.pixels(x + 16, y, rows, BLACK)
            return
        for line, row in enumerate(rows[1::2], y):
            text = "".join(" " if pixel == BLACK else "#" for pixel in row)
            canvas.put(x + 16, line, text, WHITE, BLACK)

    def _pixels(self) -> list[list[int]]:
        low, high, tallest = min(self.amounts), max(self.amounts), 2 * _GRAPH_ROWS
        heights = [
            (1 + (tallest - 1) * (amount - low) // (high - low) if high > low else tallest // 2)
            for amount in self.amounts
            for _ in range(GRAPH_POINTS // len(self.amounts))
        ]
        colour = GREEN if self.amounts[-1] >= self.amounts[0] else BROWN
        return [
            [colour if tallest - y <= top else BLACK for top in heights] for y in range(tallest)
        ]

    def words(self) -> Sequence[str]:
        first, last = dollars(self.amounts[0]), dollars(self.amounts[-1])
        low, high = dollars(min(self.amounts)), dollars(max(self.amounts))
        return (f"From {first} to {last}; at most {high}, at least {low}.",)


class Bars(Part, frozen=True):
    """Counts, beside the one count that they should all be near."""

    at: At
    title: str
    bars: tuple[tuple[str, int], ...]
    expected: float
    spread: float  # a count further off than this stands out
    footnote: str
    say: tuple[str, ...]

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        draw_box(canvas, self.at, (36, len(self.bars) + 2), on=BLACK)
        canvas.put(x + 2, y, self.title, on=BLACK)
        for line, (name, count) in enumerate(self.bars, y + 1):
            length = min(_LONGEST_BAR, round(_FAIR_BAR * count / (self.expected or 1)))
            colour = LIME if abs(count - self.expected) <= self.spread else PINK
            spans = (
                (f"{name} ", YELLOW),
                ("■" * length, colour),
                ("·" * (_FAIR_BAR - length), SLATE),
            )
            canvas.put_spans(x + 2, line, spans, BLACK)
            canvas.put(x + 26, line, f"{count:>8,}", GREY, BLACK)
        canvas.put(x + 2, y + len(self.bars) + 1, self.footnote, GREY, BLACK)

    def words(self) -> Sequence[str]:
        return self.say


class CallsByDay(Part, frozen=True):
    """A bar for each day's calls, of which as much is lit as there were players."""

    at: At
    rows: int  # that it has room for
    days: tuple[tuple[str, int, int], ...]  # the date, calls and players

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        draw_box(canvas, self.at, (_DAY_BAR + 28, self.rows + 3), on=BLACK)
        canvas.put_spans(x + 1, y, (("Day", GREY), ("Calls".rjust(14), YELLOW)), BLACK)
        canvas.put(x + 19, y, "Players", LIME, BLACK)
        most = max(max(calls, players) for _, calls, players in self.days)
        for line, (day, calls, players) in enumerate(self.days, y + 2):
            lit, whole = (bar_length(count, most, _DAY_BAR) for count in (players, calls))
            figures = (f"{day:<10}", GREY), (f"{calls:>7,}", YELLOW), (f"{players:>8,} ", LIME)
            bar = ("■" * lit, LIME), ("·" * (whole - lit), YELLOW)
            canvas.put_spans(x + 1, line, (*figures, *bar), BLACK)

    def words(self) -> Sequence[str]:
        return [
            f"{day}: {counted(calls, 'call')}, {counted(players, 'player')}."
            for day, calls, players in self.days
        ]


def bar_length(count: int, most: int, room: int) -> int:
    """Rounded up, so that only nothing shows as nothing."""
    return math.ceil(room * count / most) if count else 0


class Track(Part, frozen=True):
    """A total, as a lamp for each step to its goal."""

    at: At
    total: int
    goal: int
    rolls: tuple[int, ...] = ()  # that made the total

    def draw(self, canvas: Canvas) -> None:
        (x, y), lit = self.at, min(self.total, self.goal)
        draw_box(canvas, self.at, (2 * self.goal + 1, 3), on=BLACK)
        end = canvas.put(x + 1, y + 1, "█ " * lit, PINK if self.total > self.goal else LIME, BLACK)
        canvas.put(end, y + 1, "· " * (self.goal - lit), SLATE, BLACK)
        for mark in (1, *range(5, self.goal - 1, 5), self.goal):
            canvas.put(x + 2 * mark - len(str(mark)), y + 2, str(mark), GREY, BLACK)
        canvas.put(x + 1, y + 4, spoken(self.rolls))


class Scale(Part, frozen=True):
    """Numbers in a row, of which one may be marked."""

    at: At
    numbers: tuple[int, ...]
    marked: int | None

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        for index, number in enumerate(self.numbers):
            span = (f"[{number:^4}]", YELLOW) if number == self.marked else f"{number:^6}"
            canvas.put_spans(x + 8 * index, y, (span,), BLACK)


class Rungs(Part, frozen=True):
    """Ranks from the lowest up, with the one that is claimed and the one that is held."""

    at: At
    width: int
    names: tuple[str, ...]
    claimed: int | None
    held: int | None
    say: str

    def draw(self, canvas: Canvas) -> None:
        spans = (self._span(rung, name) for rung, name in enumerate(self.names))
        canvas.centre(*self.at, self.width, (" ", *spans), BLACK)

    def _span(self, rung: int, name: str) -> tuple[str, int]:
        word = f"*{name}" if rung == self.held else name
        if rung == self.claimed:
            return f"[{word}] ", YELLOW
        is_passed = rung < (self.claimed or 0)
        return f"{word} ", LIME if rung == self.held else GREY if is_passed else WHITE
