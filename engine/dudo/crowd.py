"""Old Hoot among three or more.

He gives each move a worth, where losing a die is -1, and mixes those that are near the best. A
bid's worth turns on what the next seat will do with it, so he bluffs where a call is unlikely.
"""

from collections.abc import Iterator
from functools import reduce
from math import exp

from engine.dice import FACES
from engine.dudo import Moves
from engine.dudo.odds import at_least, chance_of_match, expected, held
from engine.dudo.reading import Spread, read_cup, together
from engine.game import View
from engine.games.dudo import FULL_CUP, WILD, Bid, DudoTable, least_dice

_CALLS_BELOW = 0.38  # a seat calls half of the bids that have this chance, as it sees them
_CALL_BLUR = 0.1
_STEP = 0.6  # how many dice a raise adds, on average
_ANOTHER_TURN = 0.3  # what it costs if the bidding comes round again
_MIXING = 0.03  # a move that is worse by this much is made 1/e times as often
_RAREST = 0.03  # beside the best move


def moves(view: View[DudoTable]) -> Moves:
    worths = dict(_Position(view).worths())
    best = max(worths.values())
    weights = {move: exp((worth - best) / _MIXING) for move, worth in worths.items()}
    kept = {move: weight for move, weight in weights.items() if weight >= _RAREST}
    whole = sum(kept.values())
    return {move: weight / whole for move, weight in kept.items()}


class _Position:
    def __init__(self, view: View[DudoTable]) -> None:
        self.view, self.table = view, view.table
        counts = self.table.counts
        in_turn = ((view.seat + step) % len(counts) for step in range(1, len(counts)))
        self.next_seat, *self.later = (seat for seat in in_turn if counts[seat])
        self.in_play = sum(counts)
        # His chance of winning is about his share of the dice, which makes this the worth of
        # a die that another seat loses.
        self.gain = counts[view.seat] / (self.in_play - counts[view.seat])
        self.next_cup = read_cup(self.table, self.next_seat)
        cups = [read_cup(self.table, seat) for seat in self.later]
        self.later_cups: dict[int, Spread] = {
            face: reduce(together, (cup[face] for cup in cups), (1.0,)) for face in FACES
        }

    def worths(self) -> Iterator[tuple[str, float]]:
        table = self.table
        if table.bid:
            true = self._chance_true(table.bid)
            yield "liar", (1 - true) * self.gain - true
            if "exact" in table.calls:
                exact = true - self._chance_true(Bid(table.bid.dice + 1, table.bid.face))
                yield "exact", exact * (table.counts[self.view.seat] < FULL_CUP) - (1 - exact)
        for face in FACES:
            if least := least_dice(face, table.bid, table.is_palifico):
                usual = int(expected(self.view, face))
                most = min(max(least, usual + 1), self.in_play)
                for dice in range(max(least, usual - 3), most + 1):
                    yield Bid(dice, face).move, self._worth_of(Bid(dice, face))

    def _worth_of(self, bid: Bid) -> float:
        passed = self.gain - _ANOTHER_TURN * self._chance_of_return(bid)
        worth = 0.0
        for count, chance, true in self._by_next_cup(bid):
            unseen = self.in_play - self.table.counts[self.next_seat]
            called = _chance_of_call(at_least(bid.dice - count, unseen, self._match(bid)))
            worth += chance * (called * (true * self.gain - (1 - true)) + (1 - called) * passed)
        return worth

    def _chance_of_return(self, bid: Bid) -> float:
        """That none of the later seats calls, if the next one raises."""
        step = _STEP / 2 if bid.face == WILD and not self.table.is_palifico else _STEP
        chance = 1.0
        for raises in range(1, len(self.later) + 1):
            whole, part = divmod(bid.dice + raises * step, 1)
            low, high = (at_least(int(whole) + up, self.in_play, self._match(bid)) for up in (0, 1))
            chance *= low + part * (high - low)
        return chance

    def _chance_true(self, bid: Bid) -> float:
        return sum(chance * true for _, chance, true in self._by_next_cup(bid))

    def _by_next_cup(self, bid: Bid) -> Iterator[tuple[int, float, float]]:
        """Each number that the next seat may hold, its chance, and the bid's chance given that."""
        wanted = bid.dice - held(self.view, bid.face)
        for count, chance in enumerate(self.next_cup[bid.face]):
            yield count, chance, sum(self.later_cups[bid.face][max(0, wanted - count) :])

    def _match(self, bid: Bid) -> float:
        return chance_of_match(bid.face, self.table.is_palifico)


def _chance_of_call(true: float) -> float:
    return 1 / (1 + exp((true - _CALLS_BELOW) / _CALL_BLUR))
