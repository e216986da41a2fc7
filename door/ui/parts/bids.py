"""Parts that are a bid on so many dice of one face: as it stands, and as it is counted."""

from collections.abc import Sequence

from door.ui.canvas import Canvas
from door.ui.colours import BLACK, GREY, LIME, PINK, WHITE, YELLOW
from door.ui.drawing import letters
from door.ui.drawing.boxes import draw_box
from door.ui.drawing.dice import ABSENT, SHAPES, Die, draw_die
from door.ui.parts.part import At, Part
from door.ui.parts.results import Outcome
from door.ui.spans import Span

_WIDTH = 55
_INKS = {"won": LIME, "lost": PINK, "even": WHITE}


class StandingBid(Part, frozen=True):
    at: At
    bid: tuple[int, int] | None  # how many, and of which face
    heading: str  # whose it is
    words_of_bid: str
    in_play: str
    least: tuple[int, ...] = ()  # by face, the fewest that the caller may bid; 0 if none
    summary: str = ""

    def draw(self, canvas: Canvas) -> None:
        x, y, room = _draw_bid(canvas, self.at, self.bid)
        lines: list[Span] = [
            self.heading,
            (self.words_of_bid.upper(), YELLOW),
            (self.in_play, GREY),
        ]
        for row, line in enumerate(lines, y + (not self.least)):
            canvas.fit(x, row, room, line, on=BLACK)
        if self.least:
            canvas.put(x, y + 3, "To bid   1s 2s 3s 4s 5s 6s", GREY, BLACK)
            counts = "".join(f"{least or '-':>3}" for least in self.least)
            canvas.put_spans(x, y + 4, (("at least", GREY), counts), BLACK)

    def all_words(self) -> Sequence[str]:
        """Each bid is told as it is made."""
        return (self.summary,) if self.summary else ()


class Tally(Part, frozen=True):
    """A bid that has been called, and the dice found for it so far."""

    at: At
    bid: tuple[int, int]
    heading: str  # who called what
    shout: str  # the call itself, until the cups are lifted
    found: int
    result: str  # once they are all counted
    outcome: Outcome = "even"  # for the caller
    is_covered: bool = False  # on a terminal, by the verdict

    def draw(self, canvas: Canvas) -> None:
        if self.is_covered:
            return
        x, y, room = _draw_bid(canvas, self.at, self.bid)
        canvas.fit(x, y, room, self.heading, on=BLACK)
        x_after = _draw_figures(canvas, x, y + 1, self.shout or str(self.found))
        if not self.shout:
            bid, is_met = self.bid[0], self.found >= self.bid[0]
            lamps = ("■" * self.found).ljust(bid, "·")[: x + room - x_after]
            canvas.put(x_after, y + 2, f"found, of {bid} bid", WHITE, BLACK)
            canvas.put(x_after, y + 3, lamps, LIME if is_met else YELLOW, BLACK)
        canvas.fit(x, y + 4, room, (self.result, _INKS[self.outcome]), on=BLACK)


def _draw_bid(canvas: Canvas, at: At, bid: tuple[int, int] | None) -> tuple[int, int, int]:
    """A figure and a die, on a black band. Returns where the rest of it starts, and its width."""
    (left, y), (dice, face) = at, bid or (0, ABSENT)
    draw_box(canvas, at, (_WIDTH, letters.HEIGHT), on=BLACK)
    figure = 8 * len(str(dice))
    width = figure + 2 if bid else 1
    if bid:
        letters.draw_headline(canvas, y, str(dice), left, figure, (YELLOW,) * letters.HEIGHT)
        canvas.put(left + figure, y + 2, "x", YELLOW, BLACK)
    draw_die(canvas, left + width, y, Die(face, on=BLACK))
    x = left + width + SHAPES["big"].pitch
    return x, y, left + _WIDTH - x


def _draw_figures(canvas: Canvas, x: int, y: int, text: str) -> int:
    """Three rows tall. Returns the column after them and a gap."""
    rows = ["", " ".join(text)] if canvas.look.ascii else letters.in_pixels(text)
    return 2 + max(canvas.put(x, row, line, YELLOW, BLACK) for row, line in enumerate(rows, y))
