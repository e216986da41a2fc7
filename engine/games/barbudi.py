"""Barbudi: the seats roll two dice by turns, until a doublet."""

from collections.abc import Hashable

from msgspec import Struct

from engine.dice import Dice
from engine.game import Game, Script, first_and_second
from engine.record import Record

WINNING = (3, 5, 6)


class BarbudiTable(Struct, frozen=True):
    throws: tuple[Dice, ...]  # each seat's latest


class Barbudi(Game[BarbudiTable]):
    key = "barbudi"
    title = "Barbudi"
    has_opponent = True
    next_first = "winner"

    @classmethod
    def bets_with_odds(cls) -> dict[str, Record]:
        return first_and_second(cls.key)

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.throws: list[Dice] = [(), ()]
        self.roller = 0

    def play(self) -> Script[None]:
        yield from self.take_stake()
        self.roller = yield from self.find_first()
        while True:
            dice = self.throws[self.roller] = yield from self.roll_openly(self.roller, 2)
            if dice[0] == dice[1]:
                self.award(self.roller if dice[0] in WINNING else 1 - self.roller)
                return
            self.roller = 1 - self.roller

    def situation(self) -> Hashable:
        return self.roller

    def table(self, seat: int) -> BarbudiTable:
        return BarbudiTable(tuple(self.throws))

    def public_table(self) -> BarbudiTable:
        return self.table(0)  # it is all played in the open
