"""A puzzle on its game's own table."""

from msgspec.structs import replace

from door.call.asking import wait_for_key
from door.call.call import Call
from door.call.exits import GetUp
from door.features.puzzles.service import PuzzleTable
from door.tables.display import TableDisplay
from door.tables.question import Answer, Purse, Question
from door.tables.seats import facing_house
from door.tables.turn import get_up, put_question
from door.ui.colours import YELLOW
from door.ui.page import Scene
from door.ui.parts.text import Plaque
from door.ui.prompt import Choice
from engine.levels import PRACTISED
from engine.puzzles import Puzzle

_LATER = Choice("q", "later")


class Position:
    def __init__(self, call: Call, puzzle: Puzzle, title: str) -> None:
        self.call, self.puzzle, self.title = call, puzzle, title
        table = PuzzleTable(puzzle, call.hall.chance)
        seats = facing_house(PRACTISED, table.seat)
        self._display = TableDisplay(call, table, seats, f"{title}: {table.rules.title}")
        self.screen = self._display.screen

    async def ask_move(self) -> str | None:
        """None if the caller leaves it for later."""
        view = self.puzzle.view
        with self.call.at("puzzle", lambda: self._scene("Find the best move"), game=view.game):
            self.call.display.announce(self.screen.describe_puzzle(view))
            try:
                return await self._answer()
            except GetUp:
                self.call.display.answered()
                return None

    async def show_best(self) -> None:
        view, best = self.puzzle.view, self.puzzle.ranked[0].move
        words = f"Best: {self.screen.describe_move(best, view)}"
        with (
            self._display.showing(marked=self.screen.marked_by(best)),
            self.call.at("puzzle", lambda: self._scene(words), game=view.game),
        ):
            self.call.display.announce(self.screen.describe_puzzle(view))
            await wait_for_key(self.call)

    async def _answer(self) -> str:
        answer: Answer = self.screen.question(
            self.puzzle.view, Purse(0, self._display.table.limits)
        )
        while isinstance(answer, Question):
            answer = await put_question(self._display, _without_quitting(answer), {_LATER: get_up})
        return answer if isinstance(answer, str) else answer[0]

    def _scene(self, words: str) -> Scene:
        """Nothing is staked here, so the plaque is free."""
        table = self._display.scene()
        parts = [part for part in table.parts if not isinstance(part, Plaque)]
        return replace(table, parts=[*parts, Plaque(((words, YELLOW),), say=f"{words}.")])


def _without_quitting(question: Question) -> Question:
    """There is no round to abandon, and its key leaves the puzzle instead."""
    offered = tuple(choice for choice in question.prompt.choices if choice.key != _LATER.key)
    return replace(question, prompt=replace(question.prompt, choices=offered))
