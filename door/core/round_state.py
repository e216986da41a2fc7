"""How a round stands: as the store has it, and after a move that is about to be stored."""

from typing import Literal

from msgspec import Struct

from engine.record import dump_record
from engine.round import Round

Kind = Literal["house", "daily", "live", "ladder"]

# The season of a round that a guest begins. Every list is of a real one, so no list ever has it.
NO_SEASON = 0


SeatState = Literal["open", "reserved", "taken", "left"]
# Why a seat was left. None is kept for a week without a move, or for a game's own way to quit.
Cause = Literal["", "resigned", "clock", "missed"]


class Seat(Struct, frozen=True):
    """In a round between callers."""

    state: SeatState = "open"
    player: int | None = None  # nobody, a character, or a player who has been removed
    level: int | None = None  # of one of the house's characters
    nth: int = 0  # tells those of one level apart
    stake: int = 0
    payout: int | None = None
    place: int | None = None
    score: int | None = None
    left_by: Cause = ""
    missed: int = 0  # turns in a row

    @property
    def has_sat(self) -> bool:
        """And so has put the stake down."""
        return self.state in ("taken", "left")

    @property
    def net(self) -> int:
        return 0 if self.payout is None else self.payout - self.stake


class RoundRow(Struct, frozen=True):
    id: int
    game: str
    kind: Kind
    state: str
    owner: int | None  # who plays it against the house; a live round has `seats` instead
    party: int | None
    record: str
    revision: int
    turn: int | None
    held: int
    net: int | None
    score: int | None
    level: int
    unaided: int | None
    day: str | None
    season: int
    moved: float
    seats: tuple[Seat, ...] = ()

    @property
    def players(self) -> tuple[int | None, ...]:
        """By seat."""
        return tuple(seat.player for seat in self.seats) or (self.owner,)

    @property
    def stake(self) -> int:
        """What each seat of a round between callers puts down. Unlike `held`, it outlasts play."""
        return max(seat.stake for seat in self.seats)

    @property
    def stakers(self) -> list[int]:
        """The players whose money went into it."""
        found = [seat.player for seat in self.seats if seat.has_sat] if self.seats else [self.owner]
        return [player for player in found if player is not None]

    @property
    def awaited(self) -> list[int]:
        """The player to move, or those who have a seat reserved."""
        moving = self.seats[self.turn : self.turn + 1] if self.turn is not None else ()
        reserved = (seat for seat in self.seats if seat.state == "reserved")
        seats = reserved if self.state == "offered" else moving
        return [seat.player for seat in seats if seat.player is not None]

    def seat_of(self, player: int) -> int | None:
        return self.players.index(player) if player in self.players else None


class Step(Struct, frozen=True):
    """How a round stands after a move: a copy, as the store writes it a moment later."""

    game: str
    record: str
    turn: int | None  # None once it is over
    staked: int
    returned: int
    held: int
    winner: int | None
    streak_winner: int | None
    score: int | None
    rolled: tuple[str, ...]
    next_first: int | None  # in a game that carries the seat over
    feats: tuple[str, ...] = ()  # seat 0's, once it is over
    given_up: bool = False  # it is over, but was not played out
    gone: tuple[int, ...] = ()  # the seats that have left
    # By seat, once a live round is over.
    payouts: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    scores: tuple[int | None, ...] = ()

    @classmethod
    def of(cls, played: Round) -> "Step":
        game = played.game
        has_result = played.over and game.terms.live
        return cls(
            game=game.key,
            record=dump_record(played.record()),
            turn=played.turn,
            staked=game.staked,
            returned=game.returned,
            held=0 if played.over else game.on_table(),
            winner=game.winner,
            streak_winner=game.streak_winner(),
            score=played.result().get("score"),
            rolled=tuple(played.rolled),
            next_first=played.next_first(),
            feats=_feats(played),
            given_up=was_given_up(played),
            gone=tuple(sorted(game.gone)),
            payouts=tuple(game.payouts) if has_result else (),
            places=game.places() if has_result else (),
            scores=tuple(map(game.score, range(game.seats))) if has_result else (),
        )

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def net(self) -> int | None:
        return self.returned - self.staked if self.over else None


def was_given_up(played: Round) -> bool:
    return played.over and played.game.events[-1].kind in ("quit", "forfeit")


def _feats(played: Round) -> tuple[str, ...]:
    if not (played.over and played.game.feats):
        return ()
    view = played.view(0)
    return tuple(feat.key for feat in played.game.feats if feat.is_done(view))
