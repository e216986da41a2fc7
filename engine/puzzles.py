"""Puzzles: positions with one clearly best move, which is not the obvious one.

A game has them if its advisor lists `puzzle_leads`.
"""

from collections.abc import Generator, Iterator
from random import Random
from typing import Any

from msgspec import Struct

from engine.advisors import advisor_of
from engine.dice import FACES, Dice
from engine.game import BETTING, Roll, View
from engine.games import GAMES
from engine.levels import PRACTISED
from engine.opponents import choose
from engine.record import Record, Rules, new_record
from engine.round import Round, restore
from engine.solvers.ranking import Ranked

EASY, MEDIUM, HARD = range(3)
DIFFICULTIES = (EASY, EASY, MEDIUM, MEDIUM, HARD)  # of a day's puzzles, in order

_MOST_ROUNDS = 2000  # looked through for one puzzle; a few dozen are nearly always enough
_PLACES = 6  # to which a lead is rounded, so that every machine finds the same puzzles


class Puzzle(Struct, frozen=True):
    record: Record  # of a round, as far as the choice
    view: View[Any]
    ranked: list[Ranked]  # best first

    @property
    def lead(self) -> float:
        """Of the best move over the next."""
        if len(self.ranked) < 2:
            return 0.0
        return round(self.ranked[0].value - self.ranked[1].value, _PLACES)

    def entry(self, move: str) -> Ranked:
        return advisor_of(self.view.game).listed_as(move, self.ranked, self.view)

    def is_best(self, move: str) -> bool:
        return self.entry(move).value == self.ranked[0].value

    def obvious(self) -> Ranked | None:
        """The obvious move, if it is wrong: a practised player's, or else a beginner's."""
        wrong = self.trap(practised=True) or self.trap(practised=False)
        return self.entry(wrong) if wrong else None

    def trap(self, *, practised: bool) -> str | None:
        """The move that tempts such a player, if it is not the best."""
        move = advisor_of(self.view.game).obvious_move(self.view, practised)
        return move if move and not self.is_best(move) else None


def pose(record: Record) -> Puzzle:
    """The choice at which `record` stops."""
    return _puzzle_at(restore(record))


def make_puzzles(seed: bytes, rules: Rules | None = None) -> Generator[None, None, list[Record]]:
    """A day's puzzles, easy to hard. `rules` are for the games that have such a rule set.

    Yields after each small piece of work, so that the caller can serve others in between.
    """
    chance = Random(seed)  # only `random()` is promised to be the same in every Python
    found: list[Record] = []
    for difficulty in DIFFICULTIES:
        for game in _games_to_try(difficulty, found, chance):
            terms = new_record(game, rules=rules if rules in GAMES[game].rule_sets else None)
            if record := (yield from _search(terms, difficulty, chance)):
                found.append(record)
                break
    return found


def _games_to_try(difficulty: int, found: list[Record], chance: Random) -> list[str]:
    """The least used first; of those, one that has nothing harder to offer."""
    solved = (key for key, game in GAMES.items() if game.is_solved)
    levels = {key: len(advisor_of(key).puzzle_leads) for key in solved}
    used = [record.game for record in found]
    return sorted(
        (key for key in levels if levels[key] > difficulty),
        key=lambda key: (used.count(key), levels[key], chance.random()),
    )


def _search(terms: Record, difficulty: int, chance: Random) -> Generator[None, None, Record | None]:
    for _ in range(_MOST_ROUNDS):
        fitting = []
        for puzzle in _choices_of_a_round(terms, chance):
            yield
            if _fits(puzzle, difficulty):
                fitting.append(puzzle.record)
        if fitting:
            return fitting[int(chance.random() * len(fitting))]
    return None


def _choices_of_a_round(terms: Record, chance: Random) -> Iterator[Puzzle]:
    """Seat 0's, in a round between practised players."""

    def dice(roll: Roll) -> Dice:
        return tuple(FACES[int(chance.random() * len(FACES))] for _ in roll.places)

    played = Round(terms)
    played.roll_on(dice)
    while (seat := played.turn) is not None:
        view = played.view(seat)
        if view.ask in BETTING:
            played.move(f"bet {terms.limits[0]}")
        else:
            if seat == 0 and advisor_of(view.game).may_be_puzzle(view):
                yield _puzzle_at(played)
            played.move(choose(PRACTISED, view, chance.random()))
        played.roll_on(dice)


def _fits(puzzle: Puzzle, difficulty: int) -> bool:
    """An easy one catches a beginner, and the rest a practised player too. A hard one is closer."""
    leads = advisor_of(puzzle.view.game).puzzle_leads
    if puzzle.lead < leads[difficulty] or not puzzle.trap(practised=False):
        return False
    if difficulty == HARD and puzzle.lead >= leads[MEDIUM]:
        return False
    return difficulty == EASY or puzzle.trap(practised=True) is not None


def _puzzle_at(played: Round) -> Puzzle:
    if played.turn is None:
        raise ValueError("the round does not stop at a choice")
    view = played.view(played.turn)
    return Puzzle(played.record(), view, advisor_of(view.game).rank(view))
