"""Craps, with the original's eight lines."""

from collections.abc import Hashable

from msgspec import Struct

from engine.dice import Dice
from engine.game import Choose, Event, Feat, Game, Script, View, Words, higher
from engine.moves import IllegalMove, read_amount
from engine.record import Record

LINES = ("pass", "dontpass", "big6", "big8", "field5", "field4", "craps", "hardway")
NATURALS = (7, 11)
CRAPS = (2, 3, 12)
HARDWAY_ODDS = {4: 7, 10: 7, 6: 9, 8: 9}
# The bets that the very next roll settles: the sums that win, and the odds paid.
ONE_ROLL = {
    "field5": ((2, 3, 5, 9, 10, 11, 12), 1),
    "field4": ((2, 3, 4, 9, 10, 11, 12), 1),
    "craps": (CRAPS, 7),
}
_BEFORE_SEVEN = {"big6": 6, "big8": 8}


def passes(point: int | None, total: int) -> bool | None:
    """Whether this roll passes or craps out; None if it decides nothing."""
    wins, loses = (NATURALS, CRAPS) if point is None else ((point,), (7,))
    return total in wins if total in wins + loses else None


def payout(line: str, point: int | None, dice: Dice) -> int | None:
    """The odds that this roll pays a bet (0 a push, -1 a loss), or None if the bet rides."""
    total = sum(dice)
    if line in ONE_ROLL:
        sums, odds = ONE_ROLL[line]
        return odds if total in sums else -1
    if line in _BEFORE_SEVEN:
        return {_BEFORE_SEVEN[line]: 1, 7: -1}.get(total)
    passed = passes(point, total)
    if passed is None:
        return None
    if line == "hardway":
        return HARDWAY_ODDS[total] if passed and dice[0] == dice[1] else -1
    if line == "dontpass" and total == 12:
        return 0
    return 1 if passed == (line == "pass") else -1


def closed_because(line: str, point: int | None) -> str:
    """Why `line` takes no bet now; empty if it does."""
    if line in ("pass", "dontpass") and point is not None:
        return "Pass and Don't pass are taken only before the first roll."
    if line == "hardway" and point not in HARDWAY_ODDS:
        return "The hard way needs a point of 4, 6, 8 or 10."
    return ""


class CrapsTable(Struct, frozen=True):
    point: int | None
    dice: Dice
    bets: dict[str, int]  # those not yet settled
    room: int  # how much more this round will take


def _won(view: View[CrapsTable], line: str) -> bool:
    return any(e.kind == "settle" and e.name == line and e.amount > 0 for e in view.events)


def _won_hard_way(view: View[CrapsTable]) -> bool:
    return _won(view, "hardway")


def _passed_late(view: View[CrapsTable]) -> bool:
    kinds = [event.kind for event in view.events]
    return _won(view, "pass") and kinds[: kinds.index("pass")].count("roll") >= 10


class Craps(Game[CrapsTable]):
    key = "craps"
    title = "Craps"
    spots = LINES
    feats = (
        Feat("craps-hard", "The Hard Way", "Win a bet on the hard way", _won_hard_way),
        Feat("craps-long", "Long Hand", "Win on Pass, at the tenth roll or later", _passed_late),
    )

    @classmethod
    def bets_with_odds(cls) -> dict[str, Record]:
        bets = {line: Record(cls.key, "", (f"bet 1 {line}",)) for line in LINES[:-1]}
        for point in sorted(HARDWAY_ODDS):
            doublet = str(point // 2) * 2
            bets[f"hardway {point}"] = Record(cls.key, doublet, ("roll", "bet 1 hardway"))
        return bets

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.point: int | None = None
        self.dice: Dice = ()
        self.bets: dict[str, int] = {}
        self.decided = False

    def play(self) -> Script[None]:
        moves = (*self.bet_moves(), "roll", "takeback")
        while not self.decided:
            while bet := (yield Choose(0, "bets", self._read_bet, moves)):
                if isinstance(bet, Event):
                    self._add(bet.name, -bet.amount)
                    self.take_back(bet)
                else:
                    amount, line = bet
                    self._add(line, amount)
                    self.place(amount, line)
            yield from self._shoot()
            self._follow_shooter(sum(self.dice))
        while self.bets:
            yield from self._shoot()

    def _add(self, line: str, amount: int) -> None:
        self.bets[line] = self.bets.get(line, 0) + amount
        if not self.bets[line]:
            del self.bets[line]

    def _shoot(self) -> Script[None]:
        self.dice = yield from self.roll_openly(0, 2)
        for line in list(self.bets):
            odds = payout(line, self.point, self.dice)
            if odds is not None:
                self.settle(line, self.bets.pop(line), odds)

    def _follow_shooter(self, total: int) -> None:
        passed = passes(self.point, total)
        if passed is not None:
            self.decided = True
            self.tell("pass" if passed else "out", amount=total)
        elif self.point is None:
            self.point = total
            self.tell("point", amount=total)

    def _read_bet(self, words: Words) -> tuple[int, str] | Event | None:
        match words:
            case ["roll"]:
                return None
            case ["takeback"]:
                return self.last_bet()
            case ["bet", figure, line] if line in LINES:
                amount, most = read_amount(figure, self.terms.limits), self.terms.limits[1]
                if reason := closed_because(line, self.point):
                    raise IllegalMove(reason)
                if self.staked + amount > most:
                    room = most - self.staked
                    raise IllegalMove(f"A round takes ${most:,} in all; ${room:,} more will fit.")
                return amount, line
        raise IllegalMove("Place a bet, or roll.")

    def on_table(self) -> int:
        return sum(self.bets.values())

    def streak_winner(self) -> int | None:
        """Only Pass and Don't pass count, and of both together one always loses."""
        results = [
            event.amount
            for event in self.events
            if event.kind == "settle" and event.name in ("pass", "dontpass")
        ]
        return higher(min(results, default=0), 0)

    def situation(self) -> Hashable:
        return self.point, self.decided, self.returned, tuple(self.bets.items())

    def table(self, seat: int) -> CrapsTable:
        room = self.terms.limits[1] - self.staked
        return CrapsTable(self.point, self.dice, dict(self.bets), room)
