"""Pig, the example of adding a game: roll one die as often as you dare, for a 1 loses the turn.

These are its rules; its advisor, screen and guide are beside them. Only tests register it.
"""

from msgspec import Struct

from engine.game import Choose, Game, Script, Words
from engine.moves import IllegalMove
from engine.record import Record

TARGET = 20
MOVES = ("roll", "hold")


class PigTable(Struct, frozen=True):
    scores: tuple[int, ...]  # banked, by seat
    pot: int  # this turn's points, which a 1 would lose
    die: int  # the latest face; 0 before the first roll
    roller: int


class Pig(Game[PigTable]):
    key = "pig"
    title = "Pig"
    has_opponent = True
    may_be_free = True
    has_choices = True
    is_solved = True
    has_score = True

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.scores = [0, 0]
        self.pot = 0
        self.die = 0
        self.roller = 0

    def play(self) -> Script[None]:
        yield from self.take_stake()
        self.roller = yield from self.find_first()
        while True:
            yield from self._turn(self.roller)
            if self.scores[self.roller] >= TARGET:
                self.award(self.roller)
                return
            self.roller = 1 - self.roller

    def _turn(self, seat: int) -> Script[None]:
        """The first roll is not a choice, and a pot that wins is held without asking."""
        while True:
            (self.die,) = yield from self.roll_openly(seat, 1)
            if self.die == 1:
                self.tell("bust", seat, amount=self.pot)
                break
            self.pot += self.die
            has_won = self.scores[seat] + self.pot >= TARGET
            if has_won or (yield Choose(seat, "roll", _read_move, MOVES)) == "hold":
                self.scores[seat] += self.pot
                self.tell("hold", seat, amount=self.pot)
                break
        self.pot = 0

    def points(self, seat: int) -> int:
        return self.scores[seat]

    def table(self, seat: int) -> PigTable:
        return PigTable(tuple(self.scores), self.pot, self.die, self.roller)

    def public_table(self) -> PigTable:
        return self.table(0)  # it is all played in the open


def _read_move(words: Words) -> str:
    move = " ".join(words)
    if move not in MOVES:
        raise IllegalMove("Roll again, or hold.")
    return move
