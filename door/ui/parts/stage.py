"""The parts around every scene: status on top; message and controls below."""

from collections.abc import Sequence

from door.base.text import NAME_WIDTH, counted, dollars
from door.ui.canvas import Canvas
from door.ui.cells import HEIGHT, WIDTH
from door.ui.colours import BLACK, CYAN, GREY, LIME, ORCHID, PINK, SKY, WHITE, YELLOW
from door.ui.drawing.boxes import DOUBLE, INNER_HEIGHT, MESSAGE_ROW, TOP, draw_box
from door.ui.glyphs import wrapped
from door.ui.parts.part import Part
from door.ui.spans import Span, dim, key, money, with_money

BORDERS = (YELLOW, WHITE, CYAN, LIME, PINK, ORCHID, SKY)
MESSAGE_WIDTH = WIDTH - 2
_MOST_BANNER_ROWS = 8


class Frame(Part, frozen=True):
    title: str
    border: int  # which of BORDERS

    def draw(self, canvas: Canvas) -> None:
        edge = BORDERS[self.border % len(BORDERS)]
        draw_box(canvas, (0, TOP - 1), (WIDTH, INNER_HEIGHT + 2), edge=edge, lines=DOUBLE)
        canvas.centre(0, TOP - 1, WIDTH, (("╡", edge), f" {self.title.upper()} ", ("╞", edge)))


class Status(Part, frozen=True):
    name: str
    hall: str
    bankroll: int | None
    minutes: int | None  # left in the call

    def draw(self, canvas: Canvas) -> None:
        canvas.fit(1, 0, NAME_WIDTH, self.name, on=BLACK)
        canvas.fit(33, 0, 18, dim(self.hall), on=BLACK)
        if self.bankroll is not None:
            held = dollars(self.bankroll)
            canvas.put_spans(67 - len(held), 0, (money(held),), BLACK)
        if self.minutes is not None:
            left = f"{min(self.minutes, 9999)} min"
            canvas.put(78 - len(left), 0, left, GREY, BLACK)

    def words(self) -> Sequence[str]:
        lines = [] if self.bankroll is None else [f"Bankroll {dollars(self.bankroll)}."]
        if self.minutes is not None:
            # In round figures: a line that changed each minute would keep interrupting.
            about = self.minutes if self.minutes <= 5 else -(-self.minutes // 10) * 10
            lines.append(f"Time left: {counted(about, 'minute')} at most.")
        return lines


class Message(Part, frozen=True):
    """The latest news. Plain mode has been told each piece of it as it came."""

    text: str
    is_warning: bool

    def draw(self, canvas: Canvas) -> None:
        spans = with_money(self.text[:MESSAGE_WIDTH], PINK if self.is_warning else WHITE)
        canvas.put_spans(1, MESSAGE_ROW, spans, BLACK)


class Banner(Part, frozen=True):
    """Announcements, across the top of any page."""

    lines: tuple[str, ...]
    spares_status: bool  # since there is nothing under it that matters more
    links: tuple[str, ...] = ()  # by line, the address of any table that it is about

    def draw(self, canvas: Canvas) -> None:
        charset = canvas.look.charset
        rows = [row for line in self.lines for row in wrapped(line, MESSAGE_WIDTH, charset)]
        top = 1 if self.spares_status or len(rows) == 1 else 0
        for y, row in enumerate(rows[-_MOST_BANNER_ROWS:], top):
            canvas.put(0, y, " " * WIDTH, BLACK, GREY)
            canvas.put(1, y, row, BLACK, GREY)

    def words(self) -> Sequence[str]:
        return self.lines


class Controls(Part, frozen=True):
    """The keys that work at every prompt, and the delay between frames."""

    keys: tuple[tuple[str, str], ...]
    delay: float

    def draw(self, canvas: Canvas) -> None:
        legend: list[Span] = []
        for name, does in self.keys:
            legend += (key(name), dim(f" {does}  "))
        canvas.put_spans(1, HEIGHT - 1, legend, BLACK)
        canvas.put(WIDTH - 4, HEIGHT - 1, f"{self.delay:.1f}s", GREY, BLACK)
