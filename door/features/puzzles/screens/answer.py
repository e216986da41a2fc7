"""A puzzle's answer: what each move was worth."""

from collections.abc import Sequence

from door.call.asking import ask
from door.call.reading import FIRST_ROW, MARGIN, ROWS, in_pages, read_pages
from door.features.puzzles.screens.position import Position
from door.ui.colours import BLACK, BLUE, GREEN, GREY, LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, TOP
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.results import Outcome, Result
from door.ui.parts.text import Heading, Notes, Plaque, Text
from door.ui.prompt import Choice, Prompt
from engine.advisors import advisor_of
from engine.solvers.ranking import Ranked

_SHOWN = 5
_BET = 100  # dollars, on which small differences are still whole cents
_LEFT, _WIDTH = 2, 75
_SLATE = Panel((_LEFT, TOP), (_WIDTH, INNER_HEIGHT))
_COLUMNS = (
    Column(30, gap=2, name="Move"),
    Column(14, align="right", name="Worth"),
    Column(22, gap=3, name="Note"),
)
_PROMPT = Prompt(
    "Press Enter when you have seen why.",
    (
        Choice(ENTER, "go on"),
        Choice("t", "the table"),
        Choice("a", "all moves"),
        Choice("q", "back"),
    ),
    escape="q",
    touch_label="Go on when you have seen why.",
)


async def show_answer(position: Position, move: str, mistake: str = "") -> bool:
    """`mistake` is what they once played there. Returns whether they want to go on."""
    call, answer = position.call, _Answer(position, move, mistake)
    with call.at("puzzle", answer.scene(), game=position.puzzle.view.game):
        while (pressed := await ask(call, _PROMPT)) in ("t", "a"):
            if pressed == "t":
                await position.show_best()
            else:
                await read_pages(call, "Every move", answer.every_move())
    return pressed != "q"


class _Answer:
    def __init__(self, position: Position, move: str, mistake: str) -> None:
        self._position, self._puzzle = position, position.puzzle
        self._best, self._mine = self._puzzle.ranked[0], self._puzzle.entry(move)
        # The move to hold against the best.
        self._tempting = self._puzzle.entry(mistake) if mistake else self._puzzle.obvious()
        self._is_mistake = bool(mistake)
        self._is_right = self._puzzle.is_best(move)
        self._in_points = advisor_of(self._puzzle.view.game).measure == "points"
        self._heading = (
            "The final score that each move makes, on average"
            if self._in_points
            else f"What each move makes of a ${_BET} bet, on average"
        )

    def scene(self) -> Scene:
        position, is_right, shown = self._position, self._is_right, self._telling_moves()
        verdict = "That is the best move" if is_right else "There was a better move"
        outcome: Outcome = "won" if is_right else "lost"
        parts: list[Part] = [
            _SLATE,
            Result((_LEFT, TOP), _WIDTH, "RIGHT!" if is_right else "NOT QUITE", outcome),
            Plaque(
                ((verdict, LIME if is_right else PINK),),
                say=f"{verdict}.",
                outcome=outcome,
            ),
            Text((MARGIN + 1, 9), (position.screen.describe_puzzle(self._puzzle.view),), on=BLACK),
            Notes((MARGIN + 1, 11), self._heading, (), say=f"{self._heading}:"),
            self._listing(12, shown),
            Text((MARGIN + 1, 18), ((self._moral(), YELLOW),), on=BLACK),
        ]
        return Scene(position.title, GREEN if is_right else BLUE, parts)

    def every_move(self) -> list[list[Part]]:
        ranked, each = self._puzzle.ranked, ROWS - 4
        position = self._position.screen.describe_puzzle(self._puzzle.view)
        return [
            [
                _SLATE,
                Text((MARGIN + 1, FIRST_ROW), (position,), on=BLACK),
                Heading((MARGIN + 1, FIRST_ROW + 2), self._heading, on=BLACK),
                self._listing(FIRST_ROW + 4, page),
            ]
            for page in in_pages(ranked, each)
        ]

    def _telling_moves(self) -> list[Ranked]:
        """The best few, with the caller's and the tempting one however poor they are."""
        ranked = self._puzzle.ranked
        first = sorted(ranked, key=lambda entry: entry not in (self._mine, self._tempting))
        return [entry for entry in ranked if entry in first[:_SHOWN]]

    def _listing(self, y: int, entries: Sequence[Ranked]) -> Listing:
        return Listing((MARGIN - 1, y), _COLUMNS, tuple(map(self._row, entries)), on=BLACK)

    def _row(self, entry: Ranked) -> Row:
        move = self._position.screen.describe_move(entry.move, self._puzzle.view)
        is_best, is_mine = entry.value == self._best.value, entry == self._mine
        tempting = "your slip" if self._is_mistake else "obvious"
        notes = {"best": is_best, "yours": is_mine, tempting: entry == self._tempting}
        note = ", ".join(word for word, holds in notes.items() if holds)
        colour = YELLOW if is_best else WHITE if is_mine else GREY
        cells = (move, self._worth(entry.value), note)
        say = f"{move}: {', '.join(filter(None, cells[1:]))}."
        return Row(tuple((cell, colour) for cell in cells), say, is_yours=is_mine)

    def _worth(self, value: float) -> str:
        if self._in_points:
            return self._amount(value)
        if not round(value * _BET, 2):
            return "breaks even"
        return f"{'wins' if value > 0 else 'loses'} {self._amount(abs(value))}"

    def _amount(self, value: float) -> str:
        return f"{value:.2f} points" if self._in_points else f"${value * _BET:.2f}"

    def _moral(self) -> str:
        if not self._is_right:
            again = " You will be asked again." if self._is_mistake else ""
            return f"Your move gives away {self._cost(self._mine)}.{again}"
        if not self._tempting:
            return "No move is worth more."
        if self._is_mistake:
            return f"At the table you gave away {self._cost(self._tempting)}. Now it is put right."
        return f"The obvious move would have given away {self._cost(self._tempting)}."

    def _cost(self, entry: Ranked) -> str:
        return self._amount(self._best.value - entry.value)
