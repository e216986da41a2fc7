"""The play that Chuck-a-Luck and Under/Over share: one bet, settled by one throw."""

from typing import ClassVar

from msgspec import Struct

from engine.dice import Dice
from engine.game import Choose, Game, Script, Words
from engine.moves import IllegalMove, read_amount
from engine.record import Record


class OneThrowTable(Struct, frozen=True):
    dice: Dice
    spot: str  # what the stake is on; empty before the bet


class OneThrow(Game[OneThrowTable]):
    dice_count: ClassVar[int]

    @staticmethod
    def payout(spot: str, dice: Dice) -> int:
        """The odds paid, or -1 for a loss."""
        raise NotImplementedError

    @classmethod
    def bets_with_odds(cls) -> dict[str, Record]:
        return {spot: Record(cls.key, "", (f"bet 1 {spot}",)) for spot in cls.spots}

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.dice: Dice = ()
        self.spot = ""

    def play(self) -> Script[None]:
        amount, self.spot = yield Choose(0, "bet", self._read_bet, self.bet_moves())
        self.place(amount, self.spot)
        self.dice = yield from self.roll_openly(0, self.dice_count)
        self.settle(self.spot, amount, self.payout(self.spot, self.dice))

    def _read_bet(self, words: Words) -> tuple[int, str]:
        match words:
            case ["bet", figure, spot] if spot in self.spots:
                return read_amount(figure, self.terms.limits), spot
        raise IllegalMove(f"Bet on one of: {', '.join(self.spots)}.")

    def table(self, seat: int) -> OneThrowTable:
        return OneThrowTable(self.dice, self.spot)
