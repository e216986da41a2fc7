"""Old Hoot among three or more.

He gives each move a worth, where losing a die is -1, and mixes those that are near the best. A
bid's worth turns on what the next seat will do with it, so he bluffs where a call is unlikely.
The numbers were fitted in play against himself and simple rivals; benchmarks/dudo_arena.py
measures a change to them.
"""

from collections.abc import Iterator
from functools import reduce
from math import exp

from engine.dice import FACES
from engine.dudo import Moves
from engine.dudo.odds import at_least, chance_of_match, expected, held
from engine.dudo.reading import Spread, read_cup, together
from engine.game import View
from engine.games.dudo import FULL_CUP, Bid, DudoTable, least_dice

_THEIR_DIE = 1.9  # the worth of a die that another loses, before it is shared among the others
_DIE_BACK = 1.8  # of one won by calling exact
_CALLING = 0.18  # charged for a call, since a raise turns out better than its worth here says
_ANOTHER_TURN = 0.65  # charged if the bidding comes round again
_GIVING_AWAY = 0.12  # and then, for each die above the average that he holds of the face he bid
_CALLS_BELOW = 0.4  # the next seat calls half of the bids that have this chance by its own dice
_CALL_BLUR = 0.06
_MIXING = 0.04  # a move that is worse by this much is made 1/e times as often
_RAREST = 0.03  # beside the best move
_NO_DICE: Spread = (1.0,)


def moves(view: View[DudoTable]) -> Moves:
    position = _Position(view)
    worths = dict(position.calls()) | {bid.move: position.worth(bid) for bid in _sane_bids(view)}
    best = max(worths.values())
    weights = {move: exp((worth - best) / _MIXING) for move, worth in worths.items()}
    kept = {move: weight for move, weight in weights.items() if weight >= _RAREST}
    whole = sum(kept.values())
    return {move: weight / whole for move, weight in kept.items()}


def _sane_bids(view: View[DudoTable]) -> Iterator[Bid]:
    """In each face, those near the count that he expects, or else the least."""
    table = view.table
    for face in FACES:
        if least := least_dice(face, table.bid, table.is_palifico):
            usual = int(round(expected(view, face), 6))
            most = min(max(least, usual + 1), sum(table.counts))
            yield from (Bid(dice, face) for dice in range(max(least, usual - 3), most + 1))


class _Position:
    """The table as he reads it. The next seat's cup is kept apart, since it decides the call."""

    def __init__(self, view: View[DudoTable]) -> None:
        self.view, self.table = view, view.table
        counts = self.table.counts
        in_turn = ((view.seat + step) % len(counts) for step in range(1, len(counts)))
        next_seat, *later = (seat for seat in in_turn if counts[seat])
        self.own_dice, self.in_play = counts[view.seat], sum(counts)
        self.unseen_by_next = self.in_play - counts[next_seat]
        self.later_seats = len(later)
        self.their_die = _THEIR_DIE / (1 + len(later))
        self.held = {face: held(view, face) for face in FACES}
        self.next_cup = read_cup(self.table, next_seat)
        cups = [read_cup(self.table, seat) for seat in later]
        self.later_cups = {
            face: reduce(together, (cup[face] for cup in cups), _NO_DICE) for face in FACES
        }

    def calls(self) -> Iterator[tuple[str, float]]:
        if (bid := self.table.bid) is None:
            return
        true = self._chance_true(bid)
        yield "liar", (1 - true) * self.their_die - true - _CALLING
        if "exact" in self.table.calls:
            exact = true - self._chance_true(Bid(bid.dice + 1, bid.face))
            prize = _DIE_BACK if self.own_dice < FULL_CUP else 0.0
            yield "exact", exact * prize - (1 - exact) - _CALLING

    def worth(self, bid: Bid) -> float:
        match = chance_of_match(bid.face, self.table.is_palifico)
        comes_round = at_least(bid.dice, self.in_play, match) ** self.later_seats
        given_away = _GIVING_AWAY * (self.held[bid.face] - self.own_dice * match)
        if_raised = self.their_die - comes_round * (_ANOTHER_TURN + given_away)
        worth = 0.0
        for count, chance, true in self._by_next_cup(bid):
            called = _chance_of_call(at_least(bid.dice - count, self.unseen_by_next, match))
            if_called = true * self.their_die - (1 - true)
            worth += chance * (called * if_called + (1 - called) * if_raised)
        return worth

    def _chance_true(self, bid: Bid) -> float:
        return sum(chance * true for _, chance, true in self._by_next_cup(bid))

    def _by_next_cup(self, bid: Bid) -> Iterator[tuple[int, float, float]]:
        """Each number that the next seat may hold, its chance, and the bid's chance given that."""
        wanted = bid.dice - self.held[bid.face]
        for count, chance in enumerate(self.next_cup[bid.face]):
            yield count, chance, sum(self.later_cups[bid.face][max(0, wanted - count) :])


def _chance_of_call(true: float) -> float:
    return 1 / (1 + exp((true - _CALLS_BELOW) / _CALL_BLUR))
