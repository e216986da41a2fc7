"""Every seat's way to a goal of points, with how its last turn went."""

from collections.abc import Sequence

from msgspec import Struct

from door.ui.canvas import Canvas
from door.ui.colours import BLACK, GREY, LIME, PINK, RED, SLATE, TEAL, WHITE, YELLOW
from door.ui.drawing.boxes import draw_box
from door.ui.drawing.letters import in_pixels
from door.ui.parts.dice import spoken
from door.ui.parts.part import At, Part
from door.ui.parts.seat_list import SeatLine
from engine.dice import digits

_WIDTH, _ROWS = 55, 6
_BIG_TOTAL = 19  # columns, with its margins


class LastTurn(Struct, frozen=True, cache_hash=True):
    word: str  # for how it ended
    points: int  # gained; below 0, those that it had made and lost
    dice: tuple[int, ...] = ()  # that lost it


class Lane(Struct, frozen=True, cache_hash=True):
    seat: SeatLine
    total: int
    unbanked: int  # of the turn in play
    last: tuple[LastTurn, ...]  # more than one, if there has been no time to see the earlier


class Race(Part, frozen=True):
    at: At
    goal: int
    lanes: tuple[Lane, ...]
    is_over: bool = False

    def draw(self, canvas: Canvas) -> None:
        (x, top), each = self.at, _ROWS // len(self.lanes)
        draw_box(canvas, self.at, (_WIDTH, _ROWS), on=BLACK)
        draw = {3: self._draw_large, 2: self._draw_double, 1: self._draw_single}[each]
        for index, lane in enumerate(self.lanes):
            draw(canvas, x, top + index * each, lane)

    def _draw_large(self, canvas: Canvas, x: int, y: int, lane: Lane) -> None:
        ink, width = _ink(lane.seat), _WIDTH - _BIG_TOTAL - 1
        if canvas.look.ascii:
            canvas.put(x + 1, y + 1, f"[ {' '.join(f'{lane.total:>4}')} ]", ink, BLACK)
        else:
            _draw_figures(canvas, x + _BIG_TOTAL - 3, y, lane.total, ink)
        x += _BIG_TOTAL
        _draw_name(canvas, x - 2, y, 20, lane.seat)
        self._draw_standing(canvas, x + width, y, lane)
        self._draw_bar(canvas, x, y + 1, width, lane)
        _draw_last_turn(canvas, (x, y + 2), lane, "last turn: ", width)

    def _draw_double(self, canvas: Canvas, x: int, y: int, lane: Lane) -> None:
        _draw_name(canvas, x, y, 19, lane.seat)
        canvas.put(x + 20, y, f"{lane.total:>6,}", _ink(lane.seat), BLACK)
        self._draw_bar(canvas, x + 28, y, _WIDTH - 29, lane)
        _draw_last_turn(canvas, (x + 4, y + 1), lane, "last turn: ", 38)
        self._draw_standing(canvas, x + _WIDTH - 1, y + 1, lane)

    def _draw_single(self, canvas: Canvas, x: int, y: int, lane: Lane) -> None:
        _draw_name(canvas, x, y, 14, lane.seat)
        canvas.put(x + 14, y, f"{lane.total:>6,}", _ink(lane.seat), BLACK)
        self._draw_bar(canvas, x + 21, y, 9, lane)
        standing = _standing(lane.seat, self.is_over)
        room = 23 - len(standing) - bool(standing)
        _draw_last_turn(canvas, (x + 31, y), lane, "", room)
        canvas.put(x + _WIDTH - 1 - len(standing), y, standing, TEAL, BLACK)

    def _draw_standing(self, canvas: Canvas, end: int, y: int, lane: Lane) -> None:
        words = _standing(lane.seat, self.is_over) or f"{self.goal - lane.total:,} to go"
        canvas.put(end - len(words), y, words, TEAL, BLACK)

    def _draw_bar(self, canvas: Canvas, x: int, y: int, width: int, lane: Lane) -> None:
        """Any points at all light a lamp, and only the goal lights the last."""
        banked, hoped = (
            width if points >= self.goal else -(-points * (width - 1) // self.goal)
            for points in (lane.total, lane.total + lane.unbanked)
        )
        lit = ("■" * banked, LIME), ("+" * (hoped - banked), YELLOW)
        spans = *lit, ("·" * (width - hoped), SLATE)
        canvas.put_spans(x, y, spans, BLACK)

    def words(self) -> Sequence[str]:
        """Turn by turn, each total is told as it is banked."""
        if self.is_over:
            return self.all_words()
        own = (lane for lane in self.lanes if lane.seat.is_mine and lane.seat.is_to_move)
        away = (f"{lane.seat.name} is away." for lane in self.lanes if lane.seat.is_away)
        return [*filter(None, map(self._gap, own)), *away]

    def _gap(self, own: Lane) -> str:
        rivals = (lane for lane in self.lanes if lane is not own and lane.seat.state != "left")
        best = max(rivals, key=lambda lane: lane.total)
        if not (lead := own.total - best.total):
            return f"Level with {best.seat.name}, on {own.total:,}." if own.total else ""
        gap = f"{abs(lead):,} {'ahead of' if lead > 0 else 'behind'} {best.seat.name}"
        return f"{gap}, with {self.goal - own.total:,} to go."

    def all_words(self) -> Sequence[str]:
        if not any(lane.total or lane.seat.is_away for lane in self.lanes):
            return ()
        return (f"Totals: {'; '.join(map(self._in_words, self.lanes))}.",)

    def _in_words(self, lane: Lane) -> str:
        standing = _standing(lane.seat, self.is_over)
        return f"{lane.seat.name} {lane.total:,}{', ' * bool(standing)}{standing}"


def _ink(seat: SeatLine) -> int:
    return {"won": YELLOW, "ahead": YELLOW, "left": GREY}.get(seat.state, WHITE)


def _standing(seat: SeatLine, is_over: bool) -> str:
    if is_over or seat.state == "left":
        return seat.note
    return "away" if seat.is_away else ""


def _draw_name(canvas: Canvas, x: int, y: int, width: int, seat: SeatLine) -> None:
    """The mover's is on a bar, and has an arrow."""
    ink, on = (BLACK, GREY) if seat.is_to_move and not canvas.look.mono else (WHITE, BLACK)
    mark = ">" if seat.is_to_move else "*" if seat.state in ("ahead", "won") else " "
    canvas.put(x, y, mark.ljust(width), ink, on)
    canvas.fit(x + 2, y, width - 2, (seat.name, ink), on=on)


def _draw_figures(canvas: Canvas, end: int, y: int, total: int, ink: int) -> None:
    """As on a scoreboard, whose unused figures are unlit."""
    unlit = [] if canvas.look.mono else [(f"{total:04}", SLATE)]
    for figures, colour in (*unlit, (str(total), ink)):
        for row, text in enumerate(in_pixels(figures), y):
            canvas.put(end - len(text), row, text, colour, BLACK)


def _draw_last_turn(canvas: Canvas, at: At, lane: Lane, heading: str, room: int) -> None:
    """In the fullest form that there is room for. The caller's own loss must catch the eye."""
    forms = map("; ".join, zip(*map(_forms_of, lane.last), strict=True))
    if not (words := next((form for form in forms if len(form) <= room), "")):
        return
    (x, y), is_lost = at, bool(lane.last[-1].dice)
    x = canvas.put(x, y, heading if len(heading + words) <= room else "", GREY, BLACK)
    if is_lost and lane.seat.is_mine and not canvas.look.mono:
        canvas.put(x, y, words, WHITE, RED)
    else:
        canvas.put(x, y, words, PINK if is_lost else LIME, BLACK)


def _forms_of(turn: LastTurn) -> tuple[str, ...]:
    """The longest first."""
    if not turn.dice:
        return f"{turn.word} {turn.points:,}", f"+{turn.points:,}"
    word, spaced, close = turn.word, spoken(turn.dice), digits(turn.dice)
    lost, less = (f", lost {-turn.points:,}", f" {turn.points:,}") if turn.points else ("", "")
    full = f"{word} on {spaced}{lost}", f"{word} {spaced}{less}", f"{word} {close}{less}"
    return *full, f"{close}{less}" if less else f"{word} {close}", word
