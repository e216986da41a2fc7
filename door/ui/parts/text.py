"""Parts that are words."""

from collections.abc import Sequence
from typing import Literal

from door.ui.canvas import Canvas
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, FELT, GREY, LIME
from door.ui.drawing.boxes import PLAQUE_ROW, draw_box
from door.ui.parts.part import At, Part
from door.ui.spans import Span, Spans, text_of, with_keys, without_braces


class Text(Part, frozen=True):
    """One line."""

    at: At
    spans: Spans
    say: str | None = None  # in plain mode, if not the text itself; empty for nothing
    on: int = FELT
    centre_in: int = 0  # a width
    has_dice: bool = False  # a span of figures alone is a hand
    is_loud: bool = False  # it is what everyone is looking for, such as the sum of a roll

    def draw(self, canvas: Canvas) -> None:
        canvas.centre(*self.at, self.centre_in, self.spans, self.on)

    def words(self) -> Sequence[str]:
        line = " ".join(text_of(self.spans).split()) if self.say is None else self.say
        return (line,) if line else ()


class Say(Part, frozen=True):
    """Words for a caller who cannot see the picture that tells everyone else."""

    line: str

    def draw(self, canvas: Canvas) -> None:
        pass

    def words(self) -> Sequence[str]:
        return (self.line,)


class Heading(Part, frozen=True):
    at: At
    text: str
    colour: int = LIME
    on: int = FELT
    centre_in: int = 0

    def draw(self, canvas: Canvas) -> None:
        text = self.text.upper() if self.centre_in else self.text
        canvas.centre(*self.at, self.centre_in, ((text, self.colour),), self.on)

    def words(self) -> Sequence[str]:
        return (f"{self.text}.",)


class Plaque(Part, frozen=True):
    """How things stand, set into the bottom of the frame."""

    spans: Spans
    say: str = ""
    outcome: Literal["", "won", "lost", "even"] = ""  # once the round is over

    def draw(self, canvas: Canvas) -> None:
        canvas.centre(0, PLAQUE_ROW, WIDTH, (" ", *self.spans, " "), BLACK)


class Notes(Part, frozen=True):
    """A few short lines beside the play, under a title if they have one."""

    at: At
    title: str
    lines: tuple[Spans, ...]
    say: str = ""
    on: int = BLACK
    centre_in: int = 0
    # Unbroken, one to a line. Without these the lines run on, as far as an empty one.
    entries: tuple[Spans, ...] = ()

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        title: tuple[Spans, ...] = (((self.title, LIME),),) if self.title else ()
        for row, line in enumerate(title + self.lines, y):
            canvas.centre(x, row, self.centre_in, line, self.on)


class Chart(Part, frozen=True):
    """Like notes, but in a box of their own."""

    at: At
    size: tuple[int, int]
    title: tuple[str, int]
    lines: tuple[str, ...]
    say: str
    entries: tuple[str, ...] = ()  # the lines unbroken, if they are not already
    covers: bool = False  # it is over the other parts, for the moment

    def draw(self, canvas: Canvas) -> None:
        (x, y), (title, colour) = self.at, self.title
        draw_box(canvas, self.at, self.size, on=BLACK, edge=GREY)
        canvas.put(x + 2, y, f" {title} ", colour, BLACK)
        for row, line in enumerate(self.lines, y + 1):
            canvas.put(x + 3, row, line, on=BLACK)


class Prose(Part, frozen=True):
    """Paragraphs of our own, with {keys} in braces. A line break starts a line with no gap."""

    at: At
    width: int
    paragraphs: tuple[str, ...]

    def lines(self) -> list[str]:
        found: list[str] = []
        for paragraph in self.paragraphs:
            found += ["", *wrapped(paragraph, self.width)]
        return found[1:]

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        for row, line in enumerate(self.lines(), y):
            canvas.put_spans(x, row, with_keys(line))

    def words(self) -> Sequence[str]:
        wholes = (whole for paragraph in self.paragraphs for whole in paragraph.split("\n"))
        return [" ".join(without_braces(whole).split()) for whole in wholes]


class Tip(Prose, frozen=True):
    """A lesson or a hint on a card, over what the table can best spare."""

    height: int
    title: str = ""
    # Where a browser has it: at the head of the felt, by the prompt, or above the table.
    region: Literal["rail", "news", "over"] = "news"

    def lines(self) -> list[str]:
        """With no gap between paragraphs, if there is no room for one."""
        lines = super().lines()
        has_room = len(lines) + bool(self.title) <= self.height
        return lines if has_room else list(filter(None, lines))

    def draw(self, canvas: Canvas) -> None:
        (x, y), width, lines = self.at, self.width + 2, self.lines()
        is_aim = self.region == "rail"  # which is on white, to stand apart from a lesson beside it
        for row in range(y, y + self.height):
            canvas.put(x - 1, row, " " * width, on=GREY if is_aim else BLACK)
        if is_aim:
            for row, line in enumerate(lines, y + (self.height - len(lines)) // 2):
                canvas.put(x, row, line, BLACK, GREY)
            return
        if self.title:
            canvas.put(x - 1, y, self.title.center(width), BLACK, GREY)
        for row, line in enumerate(lines, y + bool(self.title)):
            canvas.put_spans(x, row, with_keys(line), BLACK)

    def words(self) -> Sequence[str]:
        first, *rest = super().words()
        return [f"{self.title}: {first}" if self.title else first, *rest]


def wrapped(paragraph: str, width: int) -> list[str]:
    """Not textwrap, which would count the braces round keys."""
    lines = []
    for whole in paragraph.split("\n"):
        first, *words = whole.split(" ")
        lines.append(first)
        for word in words:
            if len(without_braces(f"{lines[-1]} {word}")) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


class Sum(Part, frozen=True):
    """Named amounts, of which the last is the total of the others."""

    at: At
    terms: tuple[tuple[str, Span], ...]

    def draw(self, canvas: Canvas) -> None:
        left, y = self.at
        signs = "+" * (len(self.terms) - 2) + "= "
        for index, ((name, amount), sign) in enumerate(zip(self.terms, signs, strict=True)):
            x = left + 18 * index
            canvas.centre(x, y, 16, ((name, GREY),))
            canvas.centre(x, y + 1, 16, (amount,))
            canvas.put_spans(x + 16, y + 1, ((sign, GREY),))

    def words(self) -> Sequence[str]:
        return [f"{name}: {text_of((amount,))}." for name, amount in self.terms]
