"""The play that Poker Dice and High Dice share: each seat builds one hand in the open."""

from typing import ClassVar

from msgspec import Struct

from engine.dice import ALL_FIVE, Dice, Places, replaced
from engine.game import Choose, Game, Roll, Script, Words, higher
from engine.moves import REROLL_MOVES, IllegalMove, read_places
from engine.record import Record


class ShowdownTable(Struct, frozen=True):
    hands: tuple[Dice, ...]  # by seat; empty until rolled
    rerolls: tuple[int, ...]  # left, by seat


class Showdown(Game[ShowdownTable]):
    has_opponent = True
    may_be_free = True
    has_choices = True
    is_solved = True
    reroll_limit: ClassVar[int]

    @staticmethod
    def worth(dice: Dice) -> int:
        raise NotImplementedError

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.hands: list[Dice] = [(), ()]
        self.rerolls = [self.reroll_limit] * 2

    def play(self) -> Script[None]:
        yield from self.take_stake()
        first = yield from self.find_first()
        yield from self._turn(first)
        yield from self._turn(1 - first)
        self.award(higher(*map(self.worth, self.hands)))

    def _turn(self, seat: int) -> Script[None]:
        self.hands[seat] = yield from self.roll_openly(seat, len(ALL_FIVE))
        choice = Choose(seat, "reroll", _read_reroll, ("stand", *REROLL_MOVES))
        while self.rerolls[seat] and (places := (yield choice)):
            self.hands[seat] = replaced(self.hands[seat], places, (yield Roll(seat, places)))
            self.rerolls[seat] -= 1
            self.tell("reroll", seat, dice=self.hands[seat], places=places)
        self.tell("stand", seat, dice=self.hands[seat])

    def table(self, seat: int) -> ShowdownTable:
        return ShowdownTable(tuple(self.hands), tuple(self.rerolls))

    def public_table(self) -> ShowdownTable:
        return self.table(0)  # it is all played in the open


def _read_reroll(words: Words) -> Places:
    match words:
        case ["stand"]:
            return ()
        case ["reroll", places]:
            return read_places(places)
    raise IllegalMove("Re-roll some dice, or stand.")
