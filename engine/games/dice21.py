"""Dice 21: one die at a time, as near to 21 as a seat dares."""

from contextlib import suppress

from msgspec import Struct

from engine.dice import FACES, Dice
from engine.game import Choose, Feat, Game, Script, SeatLeftError, View, Words
from engine.moves import IllegalMove
from engine.rating import ByChoices
from engine.record import MOST_SEATS, Record
from engine.rivals import Rivals, rivals_of

TARGET = 21
_MOVES = ("roll", "stand")


def standing(total: int, rolls: int) -> tuple[int, int]:
    """Compares higher for the better finish: the total, then the fewer rolls."""
    return total, -rolls


class Dice21Table(Struct, frozen=True):
    rolls: tuple[Dice, ...]  # by seat


def worth(rolls: Dice) -> tuple[int, int]:
    return standing(sum(rolls), len(rolls))


def rivals(view: View[Dice21Table]) -> Rivals:
    return rivals_of(view, view.table.rolls, worth)


def _made_it_in_four(view: View[Dice21Table]) -> bool:
    rolls = view.table.rolls[view.seat]
    return sum(rolls) == TARGET and len(rolls) == 4


class Dice21(Game[Dice21Table]):
    key = "dice21"
    title = "Dice 21"
    has_opponent = True
    most_seats = MOST_SEATS
    has_choices = True
    is_solved = True
    # Its best play fits one sentence, so no play at it makes a Master.
    rated_by = ByChoices(practised_cost=0.018, top_rank="Expert")
    feats = (Feat("dice21-four", "Short Cut", "Make 21 with four dice", _made_it_in_four),)

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.rolls: list[Dice] = [()] * self.seats

    def play(self) -> Script[None]:
        yield from self.take_stake()
        first = yield from self.find_first()
        for seat in self.in_turn(first):
            with suppress(SeatLeftError):
                total = yield from self._turn(seat)
                self.tell("bust" if total > TARGET else "stand", seat, amount=total)
                if total > TARGET:
                    self.out += (seat,)
            if len(self.still_in) == 1:
                break
        self.award_best()

    def standing(self, seat: int) -> tuple[int, int]:
        return worth(() if seat in self.out else self.rolls[seat])

    def _turn(self, seat: int) -> Script[int]:
        while True:
            die = yield from self.roll(seat, 1)
            self.rolls[seat] += die
            total = sum(self.rolls[seat])
            self.tell("roll", seat, dice=die, places=(len(self.rolls[seat]) - 1,), amount=total)
            if total >= TARGET or not (yield Choose(seat, "roll", _read_roll, _MOVES)):
                return total

    @staticmethod
    def forced_move(view: View[Dice21Table]) -> str:
        no_die_busts = sum(view.table.rolls[view.seat]) + max(FACES) <= TARGET
        return "roll" if view.ask == "roll" and no_die_busts else ""

    def table(self, seat: int) -> Dice21Table:
        return Dice21Table(tuple(self.rolls))

    def public_table(self) -> Dice21Table:
        return self.table(0)  # it is all played in the open


def _read_roll(words: Words) -> bool:
    if words not in (["roll"], ["stand"]):
        raise IllegalMove("Roll again, or stand.")
    return words == ["roll"]
