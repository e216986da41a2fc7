"""The play that Poker Dice and High Dice share: each seat builds one hand in the open."""

from contextlib import suppress
from typing import ClassVar

from msgspec import Struct

from engine.dice import ALL_FIVE, Dice, Places, replaced
from engine.game import Choose, Game, Roll, Script, SeatLeftError, View, Words
from engine.moves import REROLL_MOVES, IllegalMove, read_places
from engine.record import MOST_SEATS, Record
from engine.rivals import Rivals, rivals_of


class ShowdownTable(Struct, frozen=True):
    hands: tuple[Dice, ...]  # by seat; empty until rolled
    rerolls: tuple[int, ...]  # left, by seat


class Showdown(Game[ShowdownTable]):
    has_opponent = True
    most_seats = MOST_SEATS
    may_be_free = True
    has_choices = True
    is_solved = True
    reroll_limit: ClassVar[int]

    @staticmethod
    def worth(dice: Dice) -> int:
        raise NotImplementedError

    @classmethod
    def rivals(cls, view: View[ShowdownTable]) -> Rivals:
        return rivals_of(view, view.table.hands, cls.worth)

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.hands: list[Dice] = [()] * self.seats
        self.rerolls = [self.reroll_limit] * self.seats

    def play(self) -> Script[None]:
        yield from self.take_stake()
        first = yield from self.find_first()
        for seat in self.in_turn(first):
            with suppress(SeatLeftError):
                yield from self._turn(seat)
        self.award_best()

    def standing(self, seat: int) -> int:
        return self.worth(self.hands[seat]) if self.hands[seat] else 0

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
            return read_places(places, len(ALL_FIVE))
    raise IllegalMove("Re-roll some dice, or stand.")
