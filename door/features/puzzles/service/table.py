"""A table that stands still at one choice. It has no store, and rolls no dice."""

from door.core.hall.chance import Chance
from door.core.play.table import Table
from engine.puzzles import Puzzle
from engine.round import restore


class PuzzleTable(Table):
    def __init__(self, puzzle: Puzzle, chance: Chance) -> None:
        super().__init__(puzzle.record.game, chance)
        self.played = restore(puzzle.record)
        self.seat = puzzle.view.seat
