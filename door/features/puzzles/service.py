"""The day's puzzles, and a player's costliest mistakes until they get them right.

A guest has yesterday's puzzles, so that none is given away.
"""

import asyncio

from msgspec import Struct

from door.core.chance import Chance
from door.core.hall.chores import step_by_step
from door.core.hall.hall import Hall, one_per_hall
from door.core.hall.player import Player
from door.core.play.table import Table
from door.db.tx import Tx
from door.features.daily.store.daily import Daily
from door.features.puzzles import store as puzzles
from door.features.puzzles.store import Answer
from door.features.ratings.service import grade_player
from door.features.ratings.store import mistakes
from door.features.ratings.store.mistakes import Mistake
from engine.puzzles import Puzzle, make_puzzles
from engine.record import Record
from engine.round import restore

_MOST_MISTAKES = 10  # at one sitting


class PuzzleDay(Struct, frozen=True):
    day: str
    records: list[Record]  # easy to hard
    answers: dict[int, Answer]  # by the puzzle's number, from 1

    @property
    def unanswered(self) -> list[int]:
        return [number for number in range(1, len(self.records) + 1) if number not in self.answers]

    @property
    def right(self) -> int:
        return sum(answer.is_right for answer in self.answers.values())


async def puzzles_for(player: Player) -> PuzzleDay:
    store = player.hall.store
    await store.catch_up()
    source = await store.read(puzzles.source, 1 if player.is_guest else 0)
    records = await store.read(puzzles.of_day, source.day) or await _make(player.hall, source)
    answers = await store.read(puzzles.answers, player.id, source.day)
    return PuzzleDay(source.day, records, answers)


async def give_answer(player: Player, day: str, number: int, puzzle: Puzzle, move: str) -> None:
    """The one attempt, which is kept before the caller may see how it did."""
    given = Answer(move, puzzle.is_best(move))

    def keep(tx: Tx) -> None:
        if not player.is_guest:
            puzzles.require_current(tx, day)
        puzzles.answer(tx, player.call, day, number, given)

    await player.store.write(keep)
    player.count_move()


async def _make(hall: Hall, source: Daily) -> list[Record]:
    """For the first caller to ask, and a little at a time, so that the others are served."""
    async with _making(hall):
        if made := await hall.store.read(puzzles.of_day, source.day):
            return made
        made = await step_by_step(make_puzzles(source.seed, source.rules))
        return await hall.store.write(puzzles.keep, source.day, made)


@one_per_hall
def _making(hall: Hall) -> asyncio.Lock:
    return asyncio.Lock()


async def mistakes_of(player: Player) -> list[Mistake]:
    """Costliest first. None is from an open round, or from today's Daily."""
    await grade_player(player)
    return await player.store.read(mistakes.costliest, player.id, _MOST_MISTAKES)


async def answer_mistake(player: Player, mistake: Mistake, puzzle: Puzzle, move: str) -> None:
    if puzzle.is_best(move):
        await player.store.write(mistakes.forget, player.id, mistake.id)
    player.count_move()


class PuzzleTable(Table):
    """It stands still at one choice: it has no store, and rolls no dice."""

    def __init__(self, puzzle: Puzzle, chance: Chance) -> None:
        super().__init__(puzzle.record.game, chance)
        self.played = restore(puzzle.record)
        self.seat = puzzle.view.seat
