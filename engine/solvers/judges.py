"""What each move of a finished round did to one seat's expectation, for its review."""

from typing import Any

from msgspec import Struct

from engine import solvers
from engine.dice import Dice
from engine.game import View
from engine.moves import read_amount, read_places
from engine.record import LARGEST_BET
from engine.scorecard import Card
from engine.solvers import bets

WAIT = "wait"  # what beats a forfeit made during the other seat's turn


class Verdict(Struct, frozen=True):
    before: float  # the seat's expectation, in dollars or points
    after: float
    counts: bool = False  # it was this seat's move, and there was a choice
    better: str = ""  # empty unless the move was this seat's mistake
    cost: float = 0.0


class Judge:
    """For a round whose only move is its stake. `end` is the seat's view when it is over."""

    def __init__(self, end: View[Any]) -> None:
        self.end = end
        self.seat = end.seat
        self.stake = end.staked or 1  # a free round is measured per $1

    def par(self) -> float:
        carried = not any(event.kind == "highdie" for event in self.end.events)
        first = self.end.first if carried else None
        return self.stake * bets.stake_value(self.end.game, first, self.seat)

    def weigh(self, view: View[Any], move: str) -> Verdict:
        return Verdict(self.par(), self.par())

    def result(self) -> float:
        if self.end.winner is None:
            return 0
        return self.stake if self.end.winner == self.seat else -self.stake

    def unplayed(self, expected: float) -> float:
        """The part of the last expectation that the other seat cut short, by leaving."""
        return 0.0


class _Duel(Judge):
    """Poker Dice, High Dice and Dice 21."""

    def weigh(self, view: View[Any], move: str) -> Verdict:
        if view.ask == "bet":
            return super().weigh(view, move)
        ranked = solvers.rank(view)
        scale = self.stake if view.turn == self.seat else -self.stake
        before = scale * ranked[0].value
        if _leaver(view, move) is not None:
            return _leaving(view, move, ranked[0].move, before, self.result())
        dice = view.table.hands[view.turn] if view.ask == "reroll" else ()
        after = scale * _value_of(move, ranked, dice)
        if view.turn != self.seat:
            return Verdict(before, after)
        return _own_choice(ranked[0].move, before, after)


class _Yahtsee(Judge):
    """One seat's card, in points. A card that was abandoned keeps the points on it."""

    def par(self) -> float:
        return self._between_turns(Card({}))

    def weigh(self, view: View[Any], move: str) -> Verdict:
        mine = view.turn == self.seat and view.ask != "bet"
        ranked = solvers.rank(view) if mine else []
        before = ranked[0].value if mine else self._between_turns(view.table.cards[self.seat])
        if _leaver(view, move) == self.seat:
            return _leaving(view, move, ranked[0].move if mine else WAIT, before, self.result())
        if len(ranked) < 2 or _leaver(view, move) is not None:
            return Verdict(before, before)
        return _own_choice(ranked[0].move, before, _value_of(move, ranked, view.table.dice))

    def result(self) -> float:
        return float(self.end.table.cards[self.seat].total)

    def unplayed(self, expected: float) -> float:
        left = self.end.events[-1].kind in ("quit", "forfeit")
        return expected - self.result() if left else 0.0

    def _between_turns(self, card: Card) -> float:
        from engine.solvers.yahtsee import expected_score

        return expected_score(card, self.end.table.rules)


class _Bank(Judge):
    """The betting tables, where each stake gives up its house edge."""

    def par(self) -> float:
        return 0.0

    def weigh(self, view: View[Any], move: str) -> Verdict:
        # No other table rolls before its last bet, and Big 6's bets are all fair.
        before = bets.craps_value(view) if view.game == "craps" else 0.0
        if move == "roll":
            return Verdict(before, before)
        _, figure, spot = move.split()
        amount, values = read_amount(figure, (1, LARGEST_BET)), bets.open_bets(view)
        after = before + amount * values[spot]
        if len(set(values.values())) == 1:
            return Verdict(before, after)
        best = max(values, key=values.__getitem__)
        cost = amount * (values[best] - values[spot])
        return Verdict(before, after, True, f"bet {amount} {best}" if cost else "", cost)

    def result(self) -> float:
        return self.end.net


def judge_of(end: View[Any]) -> Judge:
    if end.game == "yahtsee":
        return _Yahtsee(end)
    if end.game in solvers.SOLVED:
        return _Duel(end)
    return _Bank(end) if end.game in bets.TABLES else Judge(end)


def _own_choice(best: str, before: float, after: float) -> Verdict:
    return Verdict(before, after, True, best if after < before else "", before - after)


def _leaver(view: View[Any], move: str) -> int | None:
    """The seat that this move takes out of the round, if it does."""
    if move.startswith("forfeit"):
        return int(move[-1])
    return view.turn if move == "quit" else None


def _leaving(view: View[Any], move: str, best: str, before: float, after: float) -> Verdict:
    if _leaver(view, move) != view.seat:
        return Verdict(before, after)
    return _own_choice(best if view.turn == view.seat else WAIT, before, after)


def _value_of(move: str, ranked: list[solvers.Ranked], dice: Dice) -> float:
    """A ranking names one of the re-rolls that throw the same faces; this may be another."""
    wanted = _effect(move, dice)
    return next(choice.value for choice in ranked if _effect(choice.move, dice) == wanted)


def _effect(move: str, dice: Dice) -> str | list[int]:
    verb, _, places = move.partition(" ")
    return sorted(dice[place] for place in read_places(places)) if verb == "reroll" else move
