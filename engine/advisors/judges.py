"""What each move of a finished round did to one seat's expectation, for its review."""

from typing import Any, Literal, Protocol

from msgspec import Struct

from engine.game import Game, View
from engine.solvers.ranking import Ranked

WAIT = "wait"  # what beats a forfeit made during another seat's turn


class Verdict(Struct, frozen=True):
    before: float  # the seat's expectation, in dollars or points
    after: float
    counts: bool = False  # it was this seat's move, and there was a choice
    better: str = ""  # empty unless the move was this seat's mistake
    cost: float = 0.0
    guess: str = ""  # the likely best move, at a choice of this seat's where that is not known


class Values(Protocol):
    """What a judge asks of the advisor that made it."""

    game: type[Game[Any]]

    def rank(self, view: View[Any]) -> list[Ranked]: ...

    def is_exact(self, view: View[Any]) -> bool: ...

    def listed_as(self, move: str, ranked: list[Ranked], view: View[Any]) -> Ranked: ...

    def stake_value(self, first: int | None, seat: int) -> float | None: ...


class Judge:
    """For a round whose only move is its stake. `end` is the seat's view when it is over."""

    unit: Literal["dollars", "points"] = "dollars"

    def __init__(self, end: View[Any], advisor: Values) -> None:
        self.advisor = advisor
        self.end = end
        self.seat = end.seat
        self.stake = end.staked or 1  # a free round is measured per $1

    def is_exact(self) -> bool:
        """Can the result be split into par, luck and skill?"""
        game = self.advisor.game
        return game.is_solved or bool(game.bets_with_odds())

    def par(self) -> float:
        carried = not any(event.kind == "highdie" for event in self.end.events)
        first = self.end.first if carried else None
        return self.stake * (self.advisor.stake_value(first, self.seat) or 0.0)

    def weigh(self, view: View[Any], move: str) -> Verdict:
        return Verdict(self.par(), self.par())

    def result(self) -> float:
        end = self.end
        if end.staked:
            return end.net
        return end.seats / len(end.winners) - 1 if self.seat in end.winners else -1

    def unplayed(self, expected: float) -> float:
        """The part of the last expectation that the other seat cut short, by leaving."""
        return 0.0


class ChoiceJudge(Judge):
    """For two seats and a stake, where the advisor ranks each move by its net per $1."""

    def weigh(self, view: View[Any], move: str) -> Verdict:
        if view.ask == "bet":
            return super().weigh(view, move)
        ranked = self.advisor.rank(view)
        scale = self.stake if view.turn == self.seat else -self.stake
        before = scale * ranked[0].value
        if leaver(view, move) is not None:
            return leaving(view, move, ranked[0].move, before, self.result())
        after = scale * self.advisor.listed_as(move, ranked, view).value
        if view.turn != self.seat or move == self.advisor.game.forced_move(view):
            return Verdict(before, after)
        return own_choice(ranked[0].move, before, after)


class PartialJudge(ChoiceJudge):
    """For more seats than the game is solved for. It weighs only the choices that are solved."""

    def is_exact(self) -> bool:
        return False

    def weigh(self, view: View[Any], move: str) -> Verdict:
        is_own = view.turn == self.seat and leaver(view, move) in (None, self.seat)
        if not is_own or view.ask == "bet" or move == self.advisor.game.forced_move(view):
            return Verdict(0, 0)
        verdict = super().weigh(view, move)
        return (
            verdict if self.advisor.is_exact(view) else Verdict(0, 0, guess=verdict.better or move)
        )


def own_choice(best: str, before: float, after: float) -> Verdict:
    return Verdict(before, after, True, best if after < before else "", before - after)


def leaver(view: View[Any], move: str) -> int | None:
    """The seat that this move takes out of the round, if it does."""
    if move.startswith("forfeit"):
        return int(move.split()[1])
    return view.turn if move == "quit" else None


def leaving(view: View[Any], move: str, best: str, before: float, after: float) -> Verdict:
    if leaver(view, move) != view.seat:
        return Verdict(before, after)
    return own_choice(best if view.turn == view.seat else WAIT, before, after)
