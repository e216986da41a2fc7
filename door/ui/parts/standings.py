"""Parts that say how somebody stands: a row of large figures, a podium, and a list of leaders."""

from collections.abc import Sequence

from msgspec import Struct

from door.base.text import lines_for_any_terminal
from door.ui.canvas import Canvas
from door.ui.colours import BLACK, BROWN, GREY, LIME, RED, WHITE, YELLOW
from door.ui.drawing.boxes import draw_box
from door.ui.drawing.letters import has_pixels, in_pixels
from door.ui.glyphs import wrapped
from door.ui.parts.part import At, Part
from door.ui.spans import dim, money

PODIUM_ROWS = 7
FIGURE_ROWS = 3
_LEAST_NAME = 13
_STEP_WIDTH = 24
_STEP_COLUMNS = (_STEP_WIDTH + 1, 0, 2 * _STEP_WIDTH + 2)  # the first is in the middle
_MEDALS = {1: YELLOW, 2: WHITE, 3: RED}


class Figure(Struct, frozen=True):
    text: str
    caption: str
    colour: int = YELLOW


class Figures(Part, frozen=True):
    """A few numbers, large and side by side on black, each over its caption."""

    at: At
    width: int
    figures: tuple[Figure, ...]
    say: str = ""

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        shapes = [_large(canvas, each.text) for each in self.figures]
        for figure, rows, room in zip(self.figures, shapes, self._rooms(shapes), strict=True):
            if rows and len(rows[0]) <= room:
                for line, row in enumerate(rows, y):
                    canvas.centre(x, line, room, ((row, figure.colour),), BLACK)
            else:
                canvas.centre(x, y + 1, room, ((figure.text, figure.colour),), BLACK)
            indent = max(1, (room - canvas.width_of(figure.caption)) // 2)
            canvas.fit(x + indent, y + FIGURE_ROWS, room - 2, figure.caption, on=BLACK)
            x += room

    def _rooms(self, shapes: list[list[str]]) -> list[int]:
        """Equal, unless a long figure needs some of its neighbours' share."""
        needs, equal = [len(rows[0]) + 3 if rows else 0 for rows in shapes], len(shapes)
        if max(needs) > self.width // equal:
            needs = [
                max(need, len(each.caption) + 2)
                for need, each in zip(needs, self.figures, strict=True)
            ]
            if (spare := self.width - sum(needs)) >= 0:
                return [need + spare // equal for need in needs]
        return [self.width // equal] * equal


class Placing(Struct, frozen=True):
    rank: int  # 0 in a list that is not a ranking
    name: str
    shown: str = ""  # empty if nobody stands there yet
    detail: str = ""
    is_yours: bool = False
    say: str = ""
    link: str = ""  # the address that its name leads to, in a browser


class Podium(Part, frozen=True):
    """The first three of a list, on black."""

    at: At
    steps: tuple[Placing, ...]

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        for index, step in enumerate(self.steps):
            left, top = x + _STEP_COLUMNS[index], y + 1 + index
            _draw_name(canvas, (left, top - 1), step, is_highest=index == 0)
            _draw_step(canvas, (left, top), y + PODIUM_ROWS - top, step)

    def words(self) -> Sequence[str]:
        return [step.say for step in self.steps if step.say]


class Leaders(Part, frozen=True):
    """One list on a black card, to share a page with others."""

    at: At
    size: tuple[int, int]
    title: str
    lines: tuple[Placing, ...]
    note: str  # under them
    figure: str = ""  # the leader's, in large type

    def draw(self, canvas: Canvas) -> None:
        (x, y), (width, height) = self.at, self.size
        draw_box(canvas, self.at, self.size, on=BLACK)
        canvas.centre(x, y, width, ((self.title, LIME),), BLACK)
        if self.figure:
            rows = _large(canvas, self.figure)
            rows = rows if rows and len(rows[0]) < width else ["", self.figure]
            for line, row in enumerate(rows, y + 1):
                canvas.centre(x, line, width, (money(row),), BLACK)
        top = y + 1 + FIGURE_ROWS * bool(self.figure)
        self._draw_lines(canvas, top)
        note = note_lines(self.note, width)
        for line, text in enumerate(note, min(top + len(self.lines) + 1, y + height - len(note))):
            canvas.centre(x, line, width, (dim(text),), BLACK)

    def _draw_lines(self, canvas: Canvas, top: int) -> None:
        """Details are left out before a name is cut very short."""
        left, right = self.at[0] + 1, self.at[0] + self.size[0] - 1
        ranks = max((len(f"{each.rank}. ") for each in self.lines if each.rank), default=0)
        scores = max((len(each.shown) + 1 for each in self.lines), default=0)
        details = max((canvas.width_of(each.detail) + 1 for each in self.lines), default=0)
        names = right - left - ranks - scores
        details = details if names - details >= _LEAST_NAME else 0
        names -= details
        for y, each in enumerate(self.lines, top):
            if each.is_yours:
                canvas.put(left - 1, y, ">", LIME, BLACK)
            if each.rank:
                canvas.put(left, y, f"{each.rank}. ".rjust(ranks), GREY, BLACK)
            canvas.fit(
                left + ranks, y, names, (each.name, LIME if each.is_yours else WHITE), on=BLACK
            )
            canvas.fit(left + ranks + names, y, scores, money(each.shown), align="right", on=BLACK)
            if details:
                canvas.put(right - details + 1, y, each.detail, GREY, BLACK)

    def words(self) -> Sequence[str]:
        return [f"{self.title}. {self.note}".strip(), *(each.say for each in self.lines)]


def note_lines(note: str, width: int) -> list[str]:
    """As `Leaders` of that width show it."""
    return lines_for_any_terminal(note, width - 2) if note else []


def _large(canvas: Canvas, text: str) -> list[str]:
    """No rows, if it can only be written small."""
    return in_pixels(text.upper()) if has_pixels(text.upper()) and not canvas.look.ascii else []


def _draw_name(canvas: Canvas, at: At, step: Placing, *, is_highest: bool) -> None:
    """Standing on its step. The highest has room at its sides, and the others above."""
    (x, y), name = at, f"> {step.name}" if step.is_yours else step.name
    room = _STEP_WIDTH + 8 if is_highest else _STEP_WIDTH - 4
    lines = [name]
    if not is_highest and canvas.width_of(name) > room:
        first, *rest = wrapped(name, room, canvas.look.charset)
        lines = [first, " ".join(rest)]
    for row, line in enumerate(lines, y + 1 - len(lines)):
        indent = (_STEP_WIDTH - min(room, canvas.width_of(line))) // 2
        canvas.fit(x + indent, row, room, line if step.shown else dim(line), on=BLACK)


def _draw_step(canvas: Canvas, at: At, height: int, step: Placing) -> None:
    (x, y), medal = at, _MEDALS[step.rank] if step.shown else GREY
    is_bare = canvas.look.is_bare
    draw_box(canvas, at, (_STEP_WIDTH, height), on=BROWN)
    canvas.put(x, y, ("═" if is_bare else "▀") * _STEP_WIDTH, medal, BROWN)
    numeral = _large(canvas, str(step.rank)) or [f" {step.rank}."]
    for line, row in enumerate(numeral, y + 1):
        canvas.put(x + 2, line, row, YELLOW if medal == YELLOW else WHITE, BROWN)
    canvas.fit(x + 7, y + 2, _STEP_WIDTH - 7, money(step.shown), on=BROWN)
    canvas.fit(x + 7, y + 3, _STEP_WIDTH - 7, step.detail, on=BROWN)
