"""Dudo: hidden cups, rising bids on the whole table, and a die lost at each call."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from engine.dice import FACES, Dice
from engine.game import Choose, Feat, Game, Script, SeatLeftError, View, Words
from engine.moves import IllegalMove, read_face
from engine.rating import ByResults
from engine.record import MOST_SEATS, Record

FULL_CUP = 5
WILD = 1
CALLS = ("liar", "exact")


class Bid(NamedTuple):
    dice: int  # how many
    face: int

    @property
    def move(self) -> str:
        return f"bid {self.dice} {self.face}"


class Reveal(Struct, frozen=True):
    """How a hand ended."""

    hands: tuple[Dice, ...]  # by seat; empty for one that was not in it
    bids: tuple[tuple[int, Bid], ...]  # each with its seat
    caller: int
    call: str  # one of CALLS
    is_palifico: bool

    @property
    def bidder(self) -> int:
        return self.bids[-1][0]

    @property
    def bid(self) -> Bid:
        """The one that was called."""
        return self.bids[-1][1]

    @property
    def found(self) -> int:
        return self.count_of(self.bid.face)

    def count_of(self, face: int) -> int:
        return sum(matches(hand, face, self.is_palifico) for hand in self.hands)

    @property
    def loser(self) -> int | None:
        """Nobody loses a die to a call of exact that is right."""
        if self.call == "exact":
            return None if self.found == self.bid.dice else self.caller
        return self.caller if self.found >= self.bid.dice else self.bidder


class DudoTable(Struct, frozen=True):
    hands: tuple[Dice, ...]  # by seat; empty for those that may not be seen
    counts: tuple[int, ...]  # of each seat's dice; 0 once it is out, or has left
    bids: tuple[tuple[int, Bid], ...]  # in this hand, each with its seat
    is_palifico: bool
    reveals: tuple[Reveal, ...]  # of every hand that has been called
    is_lifted: bool  # the cups are up: `last` is this very hand

    @property
    def last(self) -> Reveal | None:
        return self.reveals[-1] if self.reveals else None

    @property
    def bid(self) -> Bid | None:
        """The one that stands."""
        return self.bids[-1][1] if self.bids else None

    @property
    def raises(self) -> tuple[Bid, ...]:
        return raises(self.bid, sum(self.counts), self.is_palifico)

    @property
    def calls(self) -> tuple[str, ...]:
        if not self.bids:
            return ()
        is_duel = sum(map(bool, self.counts)) <= 2
        return CALLS[:1] if is_duel or self.is_palifico else CALLS


def counts_as(die: int, face: int, is_palifico: bool) -> bool:
    return die == face or (die == WILD and not is_palifico)


def matches(dice: Iterable[int], face: int, is_palifico: bool) -> int:
    return sum(counts_as(die, face, is_palifico) for die in dice)


def least_dice(face: int, standing: Bid | None, is_palifico: bool) -> int | None:
    """The fewest of this face that may be bid; None if it may not be bid at all."""
    if standing is None:
        return 1 if face != WILD or is_palifico else None
    if is_palifico:
        return standing.dice + 1 if face == standing.face else None
    if standing.face == WILD:
        return standing.dice + 1 if face == WILD else 2 * standing.dice + 1
    if face == WILD:
        return (standing.dice + 1) // 2
    return standing.dice + (face <= standing.face)


@cache
def raises(standing: Bid | None, in_play: int, is_palifico: bool) -> tuple[Bid, ...]:
    """Every bid that may be made, the lowest first."""
    bids = (
        Bid(dice, face)
        for face in FACES
        if (least := least_dice(face, standing, is_palifico))
        for dice in range(least, in_play + 1)
    )
    return tuple(sorted(bids, key=None if is_palifico else _height))


def _height(bid: Bid) -> tuple[int, int]:
    """Ones come just above twice as many sixes."""
    return (2 * bid.dice, max(FACES) + 1) if bid.face == WILD else bid


@cache
def _moves(standing: Bid | None, in_play: int, is_palifico: bool) -> tuple[str, ...]:
    return (*CALLS, *(bid.move for bid in raises(standing, in_play, is_palifico)))


def _won_with(view: View[DudoTable], dice: int) -> bool:
    return view.winner == view.seat and not view.gone and view.table.counts[view.seat] == dice


def _caught_three(view: View[DudoTable]) -> bool:
    calls = (shown for shown in view.table.reveals if shown.caller == view.seat)
    return sum(shown.loser == shown.bidder for shown in calls) >= 3


class Dudo(Game[DudoTable]):
    key = "dudo"
    title = "Dudo"
    has_opponent = True
    most_seats = MOST_SEATS
    may_be_free = True
    has_choices = True
    delaying_verbs = ("exact",)
    rated_by = ByResults(opponents=(1300, 1500, 1600))
    match_wins = 1
    feats = (
        Feat(
            "dudo-full",
            "Full Cup",
            "Beat Old Hoot at Dudo without losing a die",
            lambda view: _won_with(view, FULL_CUP),
            against_strongest=True,
        ),
        Feat(
            "dudo-last",
            "Last Die",
            "Beat Old Hoot at Dudo with one die left",
            lambda view: _won_with(view, 1),
            against_strongest=True,
        ),
        Feat("dudo-calls", "Good Ear", "Call liar rightly three times at Dudo", _caught_three),
    )

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.counts = [FULL_CUP] * self.seats
        self.hands: tuple[Dice, ...] = ((),) * self.seats
        self.bids: tuple[tuple[int, Bid], ...] = ()
        self.mover = 0
        self.is_palifico = False
        self.had_palifico: set[int] = set()
        self.reveals: tuple[Reveal, ...] = ()
        self.is_lifted = False

    def play(self) -> Script[None]:
        yield from self.take_stake()
        self.mover = yield from self.find_first()
        is_palifico = False
        while len(self.still_in) > 1:
            yield from self._deal(is_palifico)
            try:
                call = yield from self._bidding()
            except SeatLeftError:
                is_palifico = False
            else:
                self.mover = self._lift_cups(call)
                is_palifico = self._takes_palifico(self.mover)
        self.award_best()

    def _deal(self, is_palifico: bool) -> Script[None]:
        hands: list[Dice] = [()] * self.seats
        for seat in self.still_in:
            hands[seat] = yield from self.roll(seat, self.counts[seat])
        self.hands, self.bids, self.is_lifted = tuple(hands), (), False
        self.mover, self.is_palifico = next(self.in_turn(self.mover)), is_palifico
        self.tell("deal", self.mover, amount=sum(self.counts), name="palifico" * is_palifico)

    def _bidding(self) -> Script[str]:
        """Round the table, as far as a call."""
        while True:
            moves = _moves(self.public_table().bid, sum(self.counts), self.is_palifico)
            said = yield Choose(self.mover, "bid", self._read, moves)
            if not isinstance(said, Bid):
                return str(said)
            self.bids += ((self.mover, said),)
            self.tell("bid", self.mover, dice=(said.face,), amount=said.dice)
            self.mover = next(self.in_turn(self.mover + 1))

    def _lift_cups(self, call: str) -> int:
        """Returns the seat that is to open the next hand, if it is still in."""
        caller = self.mover
        shown = Reveal(self.hands, self.bids, caller, call, self.is_palifico)
        self.reveals += (shown,)
        self.is_lifted = True
        self.tell(call, caller)
        self.tell("count", shown.bidder, dice=(shown.bid.face,), amount=shown.found)
        if (loser := shown.loser) is None:
            gained = int(self.counts[caller] < FULL_CUP)
            self.counts[caller] += gained
            self.tell("spot on", caller, amount=gained)
            return caller
        self.counts[loser] -= 1
        self.tell("lose", loser, amount=self.counts[loser])
        if not self.counts[loser]:
            self.out += (loser,)
        return loser

    def _takes_palifico(self, seat: int) -> bool:
        is_due = self.counts[seat] == 1 and len(self.still_in) > 2
        if not is_due or seat in self.had_palifico:
            return False
        self.had_palifico.add(seat)
        return True

    def _read(self, words: Words) -> Bid | str:
        table = self.public_table()
        match words:
            case ["bid", dice, face]:
                return _read_bid(dice, read_face(face), table)
            case [call] if call in table.calls:
                return call
            case ["liar" | "exact"] if not table.bids:
                raise IllegalMove("There is no bid to call yet.")
            case ["exact"] if table.is_palifico:
                raise IllegalMove("Nobody may call exact in a palifico hand.")
            case ["exact"]:
                raise IllegalMove("Exact may be called only while three or more are in.")
        raise IllegalMove("Bid so many of a face, or call liar.")

    def leave(self, seat: int, kind: str) -> None:
        super().leave(seat, kind)
        self.counts[seat] = 0

    def is_void(self, choice: Choose) -> bool:
        """Its dice go with a seat that leaves. One that was already out takes none."""
        return self.gone[-1] not in self.out

    def standing(self, seat: int) -> int:
        return self.out.index(seat) if seat in self.out else self.seats

    def table(self, seat: int) -> DudoTable:
        return self._table_showing((seat,))

    def public_table(self) -> DudoTable:
        return self._table_showing(())

    def revealed_table(self) -> DudoTable:
        return self._table_showing(tuple(range(self.seats)))

    def _table_showing(self, seats: tuple[int, ...]) -> DudoTable:
        hands = tuple(
            hand if seat in seats or self.is_lifted else () for seat, hand in enumerate(self.hands)
        )
        counts = tuple(self.counts)
        return DudoTable(hands, counts, self.bids, self.is_palifico, self.reveals, self.is_lifted)


def _read_bid(word: str, face: int, table: DudoTable) -> Bid:
    in_play = sum(table.counts)
    dice = next((dice for dice in range(1, in_play + 1) if word == str(dice)), None)
    if dice is None:
        raise IllegalMove(f"A bid names from 1 to {in_play} dice, as there are no more in play.")
    least = least_dice(face, table.bid, table.is_palifico)
    if least is None and table.bid:
        raise IllegalMove(f"In a palifico hand the face cannot change: it is {table.bid.face}s.")
    if least is None:
        raise IllegalMove("Ones are wild, so the opener may not bid them.")
    if least > in_play:
        raise IllegalMove(f"There are too few dice in play for a higher bid of {face}s.")
    if dice < least:
        raise IllegalMove(f"Bid higher: {face}s now need at least {least} dice.")
    return Bid(dice, face)
