"""The points of a turn: what dice score, what is at risk, and what became of them."""

from typing import Literal

from msgspec import Struct

from door.ui.canvas import Canvas
from door.ui.colours import BLACK, FELT, GREY, LIME, PINK, SLATE, WHITE, YELLOW
from door.ui.drawing.boxes import draw_box
from door.ui.parts.part import At, Part
from door.ui.parts.results import draw_large_line
from door.ui.spans import Spans, dim, key

_WIDTH = 55
_BANK_X, _ROLL_X = 13, 28
_SAFE, _RISKY = 0.1, 0.4


class Gamble(Struct, frozen=True, cache_hash=True):
    """Rolling on, with some of the dice kept."""

    keys: str  # of those dice
    move: str
    risk: str
    chance: float  # of losing the turn's points


class Outlook(Part, frozen=True):
    """A turn's points, what banking would bring, and what a roll would risk."""

    at: At
    points: int  # set aside so far
    bank: tuple[str, str]  # the move, and what it makes
    gambles: tuple[Gamble, ...]  # the one to show until dice are picked comes first
    picked: str = ""  # the keys of the dice; a browser's caller picks them on the page
    refusal: tuple[str, str] = ("", "")  # of a pick that is none of the gambles
    keys: tuple[str, str] = ("", "")  # that bank and that roll
    say: str = ""

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        draw_box(canvas, self.at, (_WIDTH, 2), on=BLACK)
        if not canvas.look.ascii:
            canvas.pixels(x, y - 1, [[FELT] * _WIDTH, [BLACK] * _WIDTH])
            canvas.pixels(x, y + 2, [[BLACK] * _WIDTH, [FELT] * _WIDTH])
        turn = (dim("This turn"),), ((f"{self.points:^9,}", YELLOW),)
        bank = (*_keyed(self.keys[0]), self.bank[0]), (dim(self.bank[1]),)
        for left, lines in ((1, turn), (_BANK_X, bank), (_ROLL_X, self._roll())):
            for row, line in enumerate(lines, y):
                canvas.put_spans(x + left, row, line, BLACK)
        for row in (y, y + 1):
            for left in (_BANK_X, _ROLL_X):
                canvas.put(x + left - 2, row, "│", SLATE, BLACK)

    def _roll(self) -> tuple[Spans, Spans]:
        wanted = self.picked or self.gambles[0].keys
        gamble = next((each for each in self.gambles if each.keys == wanted), None)
        if gamble is None:
            return ((self.refusal[0], PINK),), (self.refusal[1],)
        ink = LIME if gamble.chance < _SAFE else YELLOW if gamble.chance < _RISKY else PINK
        return (*_keyed(self.keys[1]), gamble.move), ((gamble.risk, ink),)


class TurnNews(Part, frozen=True):
    """What has just become of a turn, in large letters. Plain mode has been told."""

    at: At
    line: str
    mood: Literal["good", "bad"]

    def draw(self, canvas: Canvas) -> None:
        draw_box(canvas, self.at, (_WIDTH, 3), on=BLACK)
        ink = PINK if self.mood == "bad" else LIME
        draw_large_line(canvas, self.at, _WIDTH, self.line.upper().replace(",", ""), ink)


class ScoringTable(Part, frozen=True):
    """What dice score. Plain mode has the instructions instead."""

    at: At
    width: int
    rows: tuple[tuple[str, str], ...]

    def draw(self, canvas: Canvas) -> None:
        x, top = self.at
        for y, (name, worth) in enumerate(self.rows, top):
            canvas.put(x + 1, y, name, GREY, BLACK)
            canvas.put(x + self.width - 1 - len(worth), y, worth, WHITE, BLACK)


def _keyed(name: str) -> Spans:
    return (key(name), " ") if name else ()
