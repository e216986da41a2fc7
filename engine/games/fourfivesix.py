"""Four-Five-Six: three dice, thrown until they win, lose or set a point."""

from collections.abc import Hashable

from msgspec import Struct

from engine.dice import Dice, unmatched
from engine.game import Feat, Game, Script, View, first_and_second, higher
from engine.record import Record

# An outright win outranks every point, and an outright loss is below them all.
WIN, LOSS = 6, 1


def throw_rank(dice: Dice) -> int | None:
    """WIN, LOSS or the point between them; None if the throw must be made again."""
    faces = set(dice)
    if len(faces) == 1 or faces == {4, 5, 6}:
        return WIN
    if faces == {1, 2, 3}:
        return LOSS
    return dice[unmatched(dice)[0]] if len(faces) == 2 else None


class FourFiveSixTable(Struct, frozen=True):
    throws: tuple[Dice, ...]  # each seat's latest


def _threw_the_name(view: View[FourFiveSixTable]) -> bool:
    return set(view.table.throws[view.seat]) == {4, 5, 6}


class FourFiveSix(Game[FourFiveSixTable]):
    key = "fourfivesix"
    title = "Four-Five-Six"
    has_opponent = True
    next_first = "other"
    worse_seat = "second"
    feats = (Feat("fourfivesix-named", "Namesake", "Throw 4, 5 and 6", _threw_the_name),)

    @classmethod
    def bets_with_odds(cls) -> dict[str, Record]:
        return first_and_second(cls.key)

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.throws: list[Dice] = [(), ()]
        self.ranks: list[int | None] = [None, None]

    def play(self) -> Script[None]:
        yield from self.take_stake()
        first = yield from self.find_first()
        for seat in (first, 1 - first):
            while self.ranks[seat] is None:
                self.throws[seat] = yield from self.roll_openly(seat, 3)
                self.ranks[seat] = throw_rank(self.throws[seat])
            if self.ranks[seat] in (WIN, LOSS):
                self.award(seat if self.ranks[seat] == WIN else 1 - seat)
                return
        self.award(higher(*self.ranks))

    def situation(self) -> Hashable:
        return tuple(self.ranks)

    def table(self, seat: int) -> FourFiveSixTable:
        return FourFiveSixTable(tuple(self.throws))

    def public_table(self) -> FourFiveSixTable:
        return self.table(0)  # it is all played in the open
