"""A player's costliest mistakes, which are kept as puzzles until they get them right."""

from door.core.hall.player import Player
from door.features.ratings.service import grade_player
from door.features.ratings.store import mistakes
from door.features.ratings.store.mistakes import Slip
from engine.puzzles import Puzzle, pose
from engine.record import parse_record

__all__ = ["Slip", "answer_slip", "puzzle_of", "slips_of"]

_MOST = 10  # at one sitting


async def slips_of(player: Player) -> list[Slip]:
    """Costliest first. None is from an open round, or from today's Daily."""
    await grade_player(player)
    return await player.store.read(mistakes.costliest, player.id, _MOST)


def puzzle_of(slip: Slip) -> Puzzle:
    return pose(parse_record(slip.position))


async def answer_slip(player: Player, slip: Slip, puzzle: Puzzle, move: str) -> None:
    if puzzle.is_best(move):
        await player.store.write(mistakes.forget, player.id, slip.id)
    player.count_move()
