"""A scorecard: two sides of boxes, with a column of figures for each seat."""

from collections.abc import Sequence
from itertools import product

from msgspec import Struct

from door.ui.canvas import Canvas, drawn_once
from door.ui.colours import BLACK, GREY, LIME, SLATE, TEAL, WHITE, YELLOW
from door.ui.drawing.boxes import draw_box
from door.ui.parts.part import At, Part
from door.ui.spans import Span

_SIZE = (55, 10)
_SIDES = ((1, 14), (27, 44))  # where each side's names and figures start
_COLUMN = 5
_OFFERS_SAID = 3


class CardRow(Struct, frozen=True, cache_hash=True):
    key: str  # empty in a row that adds up others
    name: str
    figures: tuple[int | None, ...]  # by column; None in an open box
    offer: int | None = None  # what the dice would score here, in the first column
    is_total: bool = False


class ScoreCard(Part, frozen=True):
    target = "card"

    at: At
    sides: tuple[tuple[CardRow, ...], tuple[CardRow, ...]]
    owners: tuple[str, ...]  # by column, as in "Your card"
    progress: tuple[str, ...]  # by column, the total and a few words on it
    names: tuple[str, ...] = ()  # by column, where "you" and "them" would not do

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        _draw_paper(canvas, self.at, self.names or ("you", "them")[: len(self.owners)])
        for (names, figures), rows in zip(_SIDES, self.sides, strict=True):
            for line, row in enumerate(rows, y + 1):
                _draw_row(canvas, (x + names, line), x + figures, row, canvas.key(row.key))

    def words(self) -> Sequence[str]:
        """Turn by turn, only the totals and the best few boxes."""
        boxes = self._boxes()
        if all(None not in box.figures for box in boxes):
            return self.all_words()
        lines = [
            f"{owner} total: {progress}"
            for owner, progress in zip(self.owners, self.progress, strict=True)
        ]
        offered = [box for box in boxes if box.offer is not None]
        return [*lines, _best_offers(offered)] if offered else lines

    def all_words(self) -> Sequence[str]:
        boxes, lines = self._boxes(), []
        for column, (owner, progress) in enumerate(zip(self.owners, self.progress, strict=True)):
            held = [(box.name, box.figures[column]) for box in boxes]
            filled = ", ".join(f"{name} {points}" for name, points in held if points is not None)
            lines += [f"{owner} card: {filled or 'empty'}.", f"{owner} total: {progress}"]
        offered = [box for box in boxes if box.offer is not None]
        return [*lines, _spoken_offers(offered)] if offered else lines

    def _boxes(self) -> list[CardRow]:
        return [row for side in self.sides for row in side if row.key]


def _best_offers(boxes: list[CardRow]) -> str:
    best = sorted(boxes, key=lambda box: -(box.offer or 0))[:_OFFERS_SAID]
    scoring = [f"{box.key.upper()} for {box.name}, {box.offer}" for box in best if box.offer]
    if not scoring:
        return f"Nothing scores. Open: {' '.join(box.key.upper() for box in boxes)}."
    return f"{'; '.join(scoring)}."


def _spoken_offers(boxes: list[CardRow]) -> str:
    scoring = [f"{box.key.upper()} for {box.name}, {box.offer}" for box in boxes if box.offer]
    zeros = [f"{box.key.upper()} for {box.name}" for box in boxes if not box.offer]
    line = f"Would score: {'; '.join(scoring) or 'nothing'}."
    return f"{line} Zero: {', '.join(zeros)}." if zeros else line


@drawn_once
def _draw_paper(canvas: Canvas, at: At, heads: tuple[str, ...]) -> None:
    x, y = at
    draw_box(canvas, at, _SIZE, on=BLACK)
    for line in range(y + 1, y + _SIZE[1]):
        canvas.put(x + 25, line, "│", SLATE, BLACK)
    if len(heads) > 1:
        for (_, figures), (column, head) in product(_SIDES, enumerate(heads)):
            left = x + figures + column * _COLUMN + 1
            canvas.fit(left, y, _COLUMN - 1, (head[: _COLUMN - 1], TEAL), align="right", on=BLACK)


@drawn_once
def _draw_row(canvas: Canvas, at: At, figures_at: int, row: CardRow, key: Span) -> None:
    x, y = at
    name, figure = (GREY, WHITE) if row.key else (WHITE, YELLOW) if row.is_total else (TEAL, GREY)
    figures: list[Span] = [(_in_column(points), figure) for points in row.figures]
    if row.offer is not None:
        figures[0] = _in_column(f"+{row.offer}"), LIME if row.offer else SLATE
    gap = " " * (2 - len(row.key))
    canvas.put_spans(x, y, (key, gap, (row.name.ljust(figures_at - x - 2), name), *figures), BLACK)


def _in_column(figure: int | str | None) -> str:
    return f"{'' if figure is None else figure:>{_COLUMN}}"
