"""What the hall asks of a game beyond its rules. A game with choices need only write `rank`."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, TypeVar

from engine.advisors.judges import ChoiceJudge, Judge, PartialJudge
from engine.dice import Dice
from engine.game import Game, View
from engine.levels import BEGINNER, PRACTISED, STRONGEST
from engine.solvers import bets
from engine.solvers.ranking import Ranked

T = TypeVar("T")
Measure = Literal["dollars", "points", "chance"]
Pick = Callable[[Sequence[str]], str]

# How often an opponent with no rule of thumb takes the second-best move.
_MISTAKES = {BEGINNER: 0.25, PRACTISED: 0.1}
_DEMO_AMOUNTS = ("5", "10", "25")


class Advisor(Generic[T]):
    # What a value in `rank` is: the net per $1, the final score, or how often the move is made.
    measure: Measure = "dollars"
    # How far the best move must lead the next in an easy, a medium and a hard puzzle. A solved
    # game with a rule of thumb has puzzles of as many difficulties as it lists.
    puzzle_leads: tuple[float, ...] = ()

    def __init__(self, game: type[Game[T]]) -> None:
        self.game = game

    def rank(self, view: View[T]) -> list[Ranked]:
        """The moves of the seat to choose, best first, each with its value to that seat.

        A solved game lists every legal move, since its review looks each one up here.
        """
        raise NotImplementedError(f"{self.game.title} has choices, so its advisor must rank them")

    def is_exact(self, view: View[T]) -> bool:
        """Whether `rank` is exact at this choice. Most games are solved only for two seats."""
        return self.game.is_solved and view.seats <= 2

    def best_move(self, view: View[T]) -> str:
        return self.rank(view)[0].move

    def require_tables(self, view: View[T]) -> None:
        """Raise DamagedTable unless every table that the strongest opponent reads is sound."""

    def rule_of_thumb(self, view: View[T], practised: bool) -> str | None:
        """A weaker opponent's move. Without one, it plays best and sometimes errs."""
        return None

    def obvious_move(self, view: View[T], practised: bool) -> str | None:
        """What a puzzle tempts such a player to do."""
        return self.rule_of_thumb(view, practised)

    def may_be_puzzle(self, view: View[T]) -> bool:
        return True

    def dice_in_hand(self, view: View[T]) -> Dice:
        """The mover's dice, if `rank` lists only one of the moves that name the same faces."""
        return ()

    def listed_as(self, move: str, ranked: list[Ranked], view: View[T]) -> Ranked:
        """A legal move's entry in a ranking, where it may go by other dice of the same faces."""
        dice = self.dice_in_hand(view)

        def effect(move: str) -> str | list[int]:
            places = self.game.places_in(move) if dice else ()
            return sorted(dice[place] for place in places) or move

        wanted = effect(move)
        return next(choice for choice in ranked if effect(choice.move) == wanted)

    def moves(self, level: int, view: View[T]) -> dict[str, float]:
        """The chance that an opponent of this level makes each move."""
        if level == STRONGEST:
            return {self.best_move(view): 1.0}
        if move := self.rule_of_thumb(view, practised=level == PRACTISED):
            return {move: 1.0}
        best, *others = self.rank(view)
        if not others:
            return {best.move: 1.0}
        return {best.move: 1 - _MISTAKES[level], others[0].move: _MISTAKES[level]}

    def going_first(self) -> float | None:
        """The first seat's net per $1 under best play, if the game has choices and it is known."""
        return None

    def opening_value(self, view: View[T]) -> float | None:
        """The seat's expectation before its stake, if that is known."""
        return self.stake_value(view.first, view.seat)

    def stake_value(self, first: int | None, seat: int) -> float | None:
        """A seat's net per $1 when `first` starts; None leaves that to the high die."""
        if self.game.bets_with_odds():
            return bets.stake_value(self.game.key, first, seat)
        if first is None:
            return 0.0 if self.game.is_solved else None
        value = self.going_first()
        return value if value is None or first == seat else -value

    def best_bet(self, view: View[T], least: int) -> tuple[str, float | None]:
        """The move when a bet is asked for, and the seat's expectation if that is known."""
        return f"bet {least}", self.opening_value(view)

    def demo_bet(self, view: View[T], pick: Pick) -> str:
        """A move worth watching, when a bet is asked for."""
        return f"bet {pick(_DEMO_AMOUNTS)}"

    def judge(self, end: View[T]) -> Judge:
        """The judge of a finished round, for the seat whose view `end` is."""
        if not self.game.is_solved:
            return Judge(end, self)
        return ChoiceJudge(end, self) if end.seats <= 2 else PartialJudge(end, self)
