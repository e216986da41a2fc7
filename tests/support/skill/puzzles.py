"""Answering the day's puzzles, rightly or wrongly, with a terminal or without."""

from door.features.puzzles import store as puzzles
from door.features.puzzles.store import Answer
from engine.puzzles import make_puzzles, pose
from engine.record import parse_record
from engine.round import run_to_end


def made(seed, rules=None):
    return run_to_end(make_puzzles(seed, rules))


def stored(hall):
    """The latest day's."""
    sql = "SELECT record FROM puzzles WHERE day = (SELECT max(day) FROM puzzles) ORDER BY number"
    return [pose(parse_record(record)) for (record,) in hall.query(sql)]


def keys_for(puzzle, move):
    """What a caller types to make it."""
    match move.split():
        case ["reroll" | "keep", positions]:
            return f"{positions}\r"
        case ["score", box]:
            return f"0{box}" if puzzle.view.table.rerolls else box
    return move[0] if puzzle.view.game in ("dice21", "farkle") else "0"


async def make_move(caller, puzzle, move):
    await caller.type(keys_for(puzzle, move))
    await caller.settle("seen why|would score 0")
    if "would score 0" in caller.prompt:
        await caller.type("y")
        await caller.settle("seen why")


async def note_answers(hall, caller, *numbers, right=True):
    day = (await hall.store.read(puzzles.source, 0)).day
    for number in numbers:
        await hall.store.write(puzzles.answer, caller, day, number, Answer("stand", right))
