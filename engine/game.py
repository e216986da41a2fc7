"""What every game is made of.

A game's `play` is a generator that reads like its rules, and asks for only two things:
`Roll` these dice, and this seat `Choose`. `engine.round.Round` drives it.
"""

from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from itertools import takewhile
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.dice import Dice, Places
from engine.moves import IllegalMove, places_of, read_amount
from engine.rating import ByChoices, ByResults
from engine.record import MalformedRecord, Record, Rules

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


class SeatLeftError(Exception):
    """Raised in a game's `play`, at a choice that a forfeit has made void, if play goes on."""


class Event(Struct, frozen=True):
    """Something that every seat saw happen. A hidden die is never put in one."""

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
    winner: int | None  # the sole winner, if there is one
    net: int  # this seat's gain, once the round is over
    seats: int = 2
    active: int | None = None  # the seat to choose or to roll; None at the end
    winners: tuple[int, ...] = ()  # the seats that share the pot, once the round is over
    nets: tuple[int, ...] = ()  # by seat, likewise
    places: tuple[int, ...] = ()  # by seat, likewise; 1 is first
    gone: tuple[int, ...] = ()  # the seats that have forfeited or quit
    out: tuple[int, ...] = ()  # those that the rules have put out

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat not in self.gone + self.out]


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
    most_seats: ClassVar[int] = 2  # in a game with an opponent
    seats_are_drawn: ClassVar[bool] = False  # seat 0 always starts, so the hall draws for places
    may_be_free: ClassVar[bool] = False
    has_choices: ClassVar[bool] = False  # after the bet: so hints, and opponents of three strengths
    is_solved: ClassVar[bool] = False  # its choices can be graded exactly
    dice_verb: ClassVar[str] = "reroll"  # of the move that names dice by their positions
    delaying_verbs: ClassVar[tuple[str, ...]] = ("bet",)  # of moves that can put off the end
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

    @classmethod
    def places_in(cls, move: str) -> Places:
        """The dice that a legal move names, if any."""
        verb, _, positions = move.partition(" ")
        return places_of(positions) if verb == cls.dice_verb else ()

    def __init__(self, terms: Record) -> None:
        self.terms = self._in_stored_form(terms)
        self.events: list[Event] = []
        self.first: int | None = terms.first if self.next_first else None
        self.winner: int | None = None  # the sole winner; against the bank, 1 is the bank
        self.winners: tuple[int, ...] = ()  # the seats that share the pot
        self.gone: tuple[int, ...] = ()  # the seats that have forfeited or quit, in that order
        self.out: tuple[int, ...] = ()  # those that the rules have put out, in that order
        self.staked = 0  # all that seat 0 has put down
        self.returned = 0  # all that seat 0 has been handed back, stakes included
        self._unrolled: list[Event] = []  # the bets that could still be taken back

    def _in_stored_form(self, terms: Record) -> Record:
        """A record of two seats does not count them, and has two `cards` in a solitaire game."""
        if terms.seats is None:
            return terms
        if not self.has_opponent:
            raise MalformedRecord(f"{self.title} is played against the bank, so it has no seats")
        if not 2 <= terms.seats <= self.most_seats:
            most = f" to {self.most_seats}" if self.most_seats > 2 else ""
            raise MalformedRecord(f"{self.title} takes 2{most} seats")
        if terms.seats > 2:
            return replace(terms, cards=1)
        return replace(terms, seats=None, cards=2 if self.solitaire else 1)

    @property
    def seats(self) -> int:
        if self.terms.seats:
            return self.terms.seats
        return self.terms.cards if self.solitaire else 2 if self.has_opponent else 1

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat not in self.gone + self.out]

    @property
    def payouts(self) -> tuple[int, ...]:
        """What each seat is handed back, stakes included. Odd dollars go to the lowest seats."""
        if self.seats == 1:
            return (self.returned,)
        each, odd = divmod(self.seats * self.staked, len(self.winners) or 1)
        shares = {seat: each + (index < odd) for index, seat in enumerate(self.winners)}
        return tuple(shares.get(seat, 0) for seat in range(self.seats))

    @property
    def nets(self) -> tuple[int, ...]:
        return tuple(payout - self.staked for payout in self.payouts)

    def standing(self, seat: int) -> Any:
        """Compares higher for the better finish, in a game that puts its seats in order."""
        return 0

    def places(self) -> tuple[int, ...]:
        """Each seat's, from 1. Ties share a place. Those who left while still in come last."""
        left = set(self.gone) - set(self.out)
        ranks = [
            () if seat in left else (seat in self.winners, self.standing(seat))
            for seat in range(self.seats)
        ]
        return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)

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
        """For a watcher: list here only what every seat knows. None shows the events alone."""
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
        is_cut_short = seat in self.gone or 0 < len(self.gone) == self.seats - 1
        return self.points(seat) if self.has_score and not is_cut_short else None

    def streak_winner(self) -> int | None:
        """Whose round it was, for a run of wins; None if it neither adds to one nor ends it.

        A game must narrow this if its bets can be combined to come out ahead more often than not.
        """
        return self.winner

    def result(self) -> dict[str, Any]:
        net: dict[str, Any] = {"net": self.returned - self.staked}
        if self.seats > 1:
            net["nets"] = list(self.nets)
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
        """The single stake of a game with opponents, which every seat puts in the pot."""
        self.place((yield Choose(0, "bet", self._read_stake, self.bet_moves())))

    def _read_stake(self, words: Words) -> int:
        match words:
            case ["bet", amount]:
                # Friends may play any game for nothing, as guests have no money to stake.
                is_free = self.may_be_free or self.terms.live or self.seats > 2
                return read_amount(amount, self.terms.limits, may_be_free=is_free)
        raise IllegalMove("The round starts with a bet.")

    def find_first(self) -> Script[int]:
        """The seat carried over from the last round, or else the highest die.

        Each `highdie` event has a die for every seat: 0 for one that is no longer rolling.
        """
        rolling = list(range(self.seats))
        while self.first is None:
            dice = [0] * self.seats
            for seat in rolling:
                (dice[seat],) = yield from self.roll(seat, 1)
            self.tell("highdie", dice=tuple(dice))
            rolling = [seat for seat in rolling if dice[seat] == max(dice)]
            self.first = rolling[0] if len(rolling) == 1 else None
        self.tell("first", self.first)
        return self.first

    def in_turn(self, first: int) -> Iterator[int]:
        """Once round the table from `first`, passing over whoever is out when their turn comes."""
        for step in range(self.seats):
            if (seat := (first + step) % self.seats) in self.still_in:
                yield seat

    def leave(self, seat: int, kind: str) -> None:
        """Take a seat out, with its stake left in the pot."""
        self.gone += (seat,)
        self.tell(kind, seat)

    def is_void(self, choice: Choose) -> bool:
        """Whether a forfeit has just made an end of the choice in hand."""
        return choice.seat in self.gone

    def award(self, winner: int | None) -> None:
        """Give the pot to one seat; None is a push."""
        self._share(self.still_in if winner is None else [winner])

    def award_best(self) -> None:
        """Share the pot among the seats still in whose `standing` is highest."""
        best = max(map(self.standing, self.still_in))
        self._share([seat for seat in self.still_in if self.standing(seat) == best])

    def _share(self, winners: list[int]) -> None:
        self.winners = tuple(winners)
        self.winner = winners[0] if len(winners) == 1 else None
        self.returned = self.payouts[0]

    def settle(self, name: str, stake: int, odds: int) -> None:
        """Settle one bet against the bank at `odds` to 1: 0 is a push and -1 a loss."""
        self.returned += stake * (odds + 1)
        self.tell("settle", amount=stake * odds, name=name)
        self.winner = higher(self.returned, self.staked)
        self.winners = (0,) if self.winner == 0 else ()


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
