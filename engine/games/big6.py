"""Big 6: up to three numbers, against three dice that never match."""

from collections.abc import Hashable

from msgspec import Struct

from engine.dice import FACES, Dice, Places, replaced
from engine.game import Choose, Event, Feat, Game, Roll, Script, View, Words
from engine.moves import IllegalMove, read_amount, read_face
from engine.record import Record

MOST_NUMBERS = 3


class Big6Table(Struct, frozen=True):
    dice: Dice
    bets: dict[int, int]


def _swept(view: View[Big6Table]) -> bool:
    return set(view.table.bets) == set(view.table.dice)


class Big6(Game[Big6Table]):
    key = "big6"
    title = "Big 6"
    spots = tuple(map(str, FACES))
    feats = (Feat("big6-sweep", "Clean Sweep", "Back three numbers, and win on all three", _swept),)

    @classmethod
    def bets_with_odds(cls) -> dict[str, Record]:
        return {"number": Record(cls.key, "", ("bet 1 1",))}

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.dice: Dice = ()
        self.bets: dict[int, int] = {}

    def play(self) -> Script[None]:
        moves = (*self.bet_moves(), "roll", "takeback")
        while bet := (yield Choose(0, "bets", self._read_bet, moves)):
            if isinstance(bet, Event):
                del self.bets[int(bet.name)]
                self.take_back(bet)
                continue
            amount, number = bet
            self.bets[number] = amount
            self.place(amount, str(number))
        self.dice = yield from self.roll_openly(0, 3)
        while places := _repeats(self.dice):
            self.dice = replaced(self.dice, places, (yield Roll(0, places)))
            self.tell("reroll", dice=self.dice, places=places)
        for number, amount in self.bets.items():
            self.settle(str(number), amount, 1 if number in self.dice else -1)

    def _read_bet(self, words: Words) -> tuple[int, int] | Event | None:
        match words:
            case ["roll"] if self.bets:
                return None
            case ["takeback"]:
                return self.last_bet()
            case ["bet", figure, face]:
                amount, number = read_amount(figure, self.terms.limits), read_face(face)
                if number in self.bets:
                    raise IllegalMove(f"You already have a stake on {number}.")
                if len(self.bets) == MOST_NUMBERS:
                    raise IllegalMove("Three numbers is the most you can back.")
                return amount, number
        raise IllegalMove("Back one to three numbers, then roll.")

    def situation(self) -> Hashable:
        return frozenset(self.dice)

    def table(self, seat: int) -> Big6Table:
        return Big6Table(self.dice, dict(self.bets))


def _repeats(dice: Dice) -> Places:
    return tuple(place for place, face in enumerate(dice) if face in dice[:place])
