"""What a page is made of. A widget is said once, and can both draw itself and speak."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from door.text import printable
from door.ui.canvas import BLACK, CYAN, FELT, GREEN, GREY, PURPLE, WHITE, YELLOW, Canvas

# Colour travels beside the text and never inside it, so that no name can be markup.
Span = str | tuple[str, int]
Spans = tuple[Span, ...]

_FOR_GREY_ON = {GREEN: BLACK, PURPLE: WHITE}  # where grey text cannot be read


def key(text: str) -> Span:
    return text, CYAN


def money(text: str) -> Span:
    return text, YELLOW


def dim(text: str) -> Span:
    return text, GREY


def text_of(spans: Iterable[Span]) -> str:
    return "".join(span if isinstance(span, str) else span[0] for span in spans)


def put_spans(canvas: Canvas, x: int, y: int, spans: Iterable[Span], on: int = FELT) -> int:
    paper = canvas.look.felt if on == FELT else on
    for span in spans:
        text, colour = (span, WHITE) if isinstance(span, str) else span
        colour = _FOR_GREY_ON.get(paper, GREY) if colour == GREY else colour
        x = canvas.put(x, y, text, colour, on)
    return x


class Widget(Struct, frozen=True, cache_hash=True):
    """Frozen, so that its drawing can be kept and shared between callers."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def words(self) -> Sequence[str]:
        """Its lines in plain mode; none for decoration."""
        return ()


class Text(Widget, frozen=True):
    x: int
    y: int
    spans: Spans
    say: str | None = None  # in plain mode, if not the text itself; empty for nothing
    on: int = FELT
    centre_in: int = 0  # a width

    def draw(self, canvas: Canvas) -> None:
        slack = max(0, self.centre_in - len(printable(text_of(self.spans))))
        put_spans(canvas, self.x + slack // 2, self.y, self.spans, self.on)

    def words(self) -> Sequence[str]:
        line = " ".join(text_of(self.spans).split()) if self.say is None else self.say
        return (line,) if line else ()


class Say(Widget, frozen=True):
    """Words for plain mode alone, where a picture tells the rest."""

    line: str

    def draw(self, canvas: Canvas) -> None:
        pass

    def words(self) -> Sequence[str]:
        return (self.line,)


class Box(Widget, frozen=True):
    x: int
    y: int
    width: int
    height: int
    on: int = FELT
    edge: int | None = None  # the colour of its outline, if it has one
    lines: str = "┌─┐│└┘"

    def draw(self, canvas: Canvas) -> None:
        inside = self.width - 2
        parts = list(" " * 6 if self.edge is None else self.lines)
        top_left, across, top_right, down, bottom_left, bottom_right = parts
        rows = [top_left + across * inside + top_right]
        rows += [down + " " * inside + down] * (self.height - 2)
        rows += [bottom_left + across * inside + bottom_right]
        for line, row in enumerate(rows[: self.height]):
            canvas.put(self.x, self.y + line, row, self.edge or BLACK, self.on)


class Group(Widget, frozen=True, eq=False):
    """Widgets that are built once and kept, and so are known by identity and drawn as one."""

    members: tuple[Widget, ...]

    def draw(self, canvas: Canvas) -> None:
        for member in self.members:
            member.draw(canvas)

    def words(self) -> Sequence[str]:
        return [line for member in self.members for line in member.words()]


class Prompt(Struct, frozen=True):
    label: Spans
    options: tuple[tuple[str, str], ...] = ()  # each key that may be typed, and what it does


class Page(Struct, frozen=True):
    place: str  # plain mode starts afresh when this changes
    felt: int
    widgets: Sequence[Widget]
    prompt: Prompt | None
    typed: str = ""
