"""What every game is made of.

A game's `play` is a generator that reads like its rules, and asks for only two things:
`Roll` these dice, and this seat `Choose`. `engine.round.Round` drives it.
"""

from collections.abc import Callable, Generator, Hashable, Sequence
from itertools import takewhile
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from engine.dice import Dice, Places
from engine.moves import IllegalMove, read_amount
from engine.rating import ByChoices, ByResults
from engine.record import Record, Rules

T = TypeVar("T")
Words = list[str]

BETTING = ("bet", "bets")  # what is asked when one bet is wanted, and when several may be


class Roll(Struct, frozen=True):
    seat: int
    places: Places
    when: tuple[int, int] = (0, 0)  # the turn and the roll in it, which fix the Daily's dice


class Choose(Struct, frozen=True):
    seat: int
    ask: str
    read: Callable[[Words], Any]  # raises IllegalMove, and changes nothing
    moves: tuple[str, ...] = ()  # all that might be legal here: `read` has the last word


Script = Generator[Roll | Choose, Any, T]


class Event(Struct, frozen=True):
    """Something that both seats saw happen. A hidden die is never put in one."""

    kind: str
    seat: int = 0
    dice: Dice = ()
    places: Places = ()
    amount: int = 0
    name: str = ""


class View(Struct, Generic[T], frozen=True):
    """All that one seat may know."""

    game: str
    seat: int
    table: T
    events: tuple[Event, ...]
    turn: int | None  # the seat to choose; None while dice are due, and at the end
    ask: str
    first: int | None
    staked: int
    over: bool
    winner: int | None
    net: int  # this seat's gain, once the round is over


class Listing(Struct, frozen=True):
    """How the hall lists a game's scores."""

    newsworthy: int = 1  # the least score that makes a headline, as the season's best
    nobody_yet: str = "Nobody has finished a game this season."
    averages_key: str = ""  # names the bulletin of averages, if not "KEY-averages"


class Feat(Struct, frozen=True):
    """Something worth a badge. Its key is stored, so it never changes."""

    key: str
    title: str
    about: str  # what to do, in 44 characters at most
    is_done: Callable[[View[Any]], bool]  # by the seat whose view of the finished round this is
    against_strongest: bool = False  # a weaker opponent would make it too easy


class Game(Generic[T]):
    key: ClassVar[str]
    title: ClassVar[str]
    has_opponent: ClassVar[bool] = False
    may_be_free: ClassVar[bool] = False
    has_choices: ClassVar[bool] = False  # after the bet: so hints, and opponents of three strengths
    is_solved: ClassVar[bool] = False  # its choices can be graded exactly
    has_score: ClassVar[bool] = False  # `points` are a score, with best and average lists
    rated_by: ClassVar[ByChoices | ByResults | None] = None  # against the house
    listing: ClassVar[Listing] = Listing()
    # Against the house it is free, and is played alone (cards=1) or as a match (cards=2).
    solitaire: ClassVar[bool] = False
    rule_sets: ClassVar[tuple[Rules, ...]] = ()  # what a record's `rules` may be; the usual first
    spots: ClassVar[tuple[str, ...]] = ()  # what a bet against the bank may be placed on
    # Who starts the next round, in games that carry it over.
    next_first: ClassVar[Literal["winner", "other"] | None] = None
    # Where one seat of such a game is worse. Against the house, a raised stake takes it.
    worse_seat: ClassVar[Literal["first", "second"] | None] = None
    # The rounds that win a match on the ladder; 0 keeps it off. It must be playable for nothing.
    match_wins: ClassVar[int] = 0
    feats: ClassVar[tuple[Feat, ...]] = ()

    @classmethod
    def bets_with_odds(cls) -> dict[str, Record]:
        """The bets whose exact odds are shown, each as a round with $1 just placed on it."""
        return {}

    def __init__(self, terms: Record) -> None:
        self.terms = terms
        self.events: list[Event] = []
        self.first: int | None = terms.first if self.next_first else None
        self.winner: int | None = None
        self.staked = 0  # all that seat 0 has put down
        self.returned = 0  # all that seat 0 has been handed back, stakes included
        self._unrolled: list[Event] = []  # the bets that could still be taken back

    @property
    def seats(self) -> int:
        return 2 if self.has_opponent else 1

    def play(self) -> Script[None]:
        raise NotImplementedError

    @staticmethod
    def forced_move(view: "View[T]") -> str:
        """One that nobody would refuse. It is made without asking, and is not graded."""
        return ""

    def table(self, seat: int) -> T:
        """The game's own part of a view: list here only what `seat` may see."""
        raise NotImplementedError

    def public_table(self) -> T | None:
        """For a watcher: list here only what both seats know. None shows the events alone."""
        return None

    def revealed_table(self) -> T:
        """For a round that has ended: as seat 0's, but with nothing hidden."""
        return self.table(0)

    def situation(self) -> Hashable:
        """What the rest of the round depends on, so that the odds can close a loop."""
        return tuple(self.events)

    def on_table(self) -> int:
        """Seat 0's money that is still to be settled, while the round is open."""
        return self.staked

    def points(self, seat: int) -> int:
        """The seat's points so far, in a game that has a score."""
        return 0

    def score(self, seat: int) -> int | None:
        """What the finished round puts on the seat's lists. One cut short puts nothing there."""
        forfeited = any(event.kind == "forfeit" for event in self.events)
        return self.points(seat) if self.has_score and not forfeited else None

    def streak_winner(self) -> int | None:
        """Whose round it was, for a run of wins; None if it neither adds to one nor ends it.

        A game must narrow this if its bets can be combined to come out ahead more often than not.
        """
        return self.winner

    def result(self) -> dict[str, Any]:
        net = {"net": self.returned - self.staked}
        return {"score": self.score(0), **net} if self.has_score else net

    def tell(self, kind: str, seat: int = 0, **details: Any) -> None:
        self.events.append(event := Event(kind, seat, **details))
        if kind == "bet":
            self._unrolled.append(event)
        elif kind == "takeback":
            self._unrolled.pop()
        else:
            self._unrolled.clear()

    def roll(self, seat: int, count: int) -> Script[Dice]:
        dice: Dice = yield Roll(seat, tuple(range(count)))
        return dice

    def roll_openly(self, seat: int, count: int) -> Script[Dice]:
        dice = yield from self.roll(seat, count)
        self.tell("roll", seat, dice=dice, places=tuple(range(count)))
        return dice

    def place(self, amount: int, name: str = "") -> None:
        self.staked += amount
        self.tell("bet", amount=amount, name=name)

    def bet_moves(self) -> tuple[str, ...]:
        """The least bet, on each spot if the game has spots."""
        bet = f"bet {self.terms.limits[0]}"
        return tuple(f"{bet} {spot}" for spot in self.spots) or (bet,)

    def last_bet(self) -> Event:
        """The one that a `takeback` would lift."""
        if not self._unrolled:
            raise IllegalMove("Only a bet placed since the last roll can be taken back.")
        return self._unrolled[-1]

    def take_back(self, bet: Event) -> None:
        self.staked -= bet.amount
        self.tell("takeback", amount=bet.amount, name=bet.name)

    def take_stake(self) -> Script[None]:
        """The single even-money stake of a game against an opponent."""
        self.place((yield Choose(0, "bet", self._read_stake, self.bet_moves())))

    def _read_stake(self, words: Words) -> int:
        match words:
            case ["bet", amount]:
                return read_amount(amount, self.terms.limits, may_be_free=self.may_be_free)
        raise IllegalMove("The round starts with a bet.")

    def find_first(self) -> Script[int]:
        """The seat carried over from the last round, or else the higher die."""
        while self.first is None:
            dice = (yield from self.roll(0, 1)) + (yield from self.roll(1, 1))
            self.tell("highdie", dice=dice)
            self.first = higher(*dice)
        self.tell("first", self.first)
        return self.first

    def award(self, winner: int | None) -> None:
        """Settle an even-money stake; None is a push."""
        self.winner = winner
        self.returned = {0: 2 * self.staked, 1: 0, None: self.staked}[winner]

    def settle(self, name: str, stake: int, odds: int) -> None:
        """Settle one bet against the bank at `odds` to 1: 0 is a push and -1 a loss."""
        self.returned += stake * (odds + 1)
        self.tell("settle", amount=stake * odds, name=name)
        self.winner = higher(self.returned, self.staked)


def first_and_second(game: str) -> dict[str, Record]:
    """The `bets_with_odds` of a game whose odds depend only on who starts."""
    return {
        "first": Record(game, "", ("bet 1",), first=0),
        "second": Record(game, "", ("bet 1",), first=1),
    }


def unrolled_bets(events: Sequence[Event]) -> list[Event]:
    """The bets placed since the last roll, and not taken back."""
    since = takewhile(lambda event: event.kind in ("bet", "takeback"), reversed(events))
    bets: list[Event] = []
    for event in reversed(list(since)):
        if event.kind == "bet":
            bets.append(event)
        else:
            bets.pop()
    return bets


def higher(seat0: Any, seat1: Any) -> int | None:
    """The seat that holds the greater value, or None on a tie."""
    if seat0 == seat1:
        return None
    return 0 if seat0 > seat1 else 1
