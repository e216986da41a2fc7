"""How a round stands: as the store has it, and after a move that is about to be stored."""

from typing import Literal

from msgspec import Struct

from engine.record import dump_record
from engine.round import Round

Kind = Literal["house", "daily", "live", "ladder"]

# The season of a round that a guest begins. Every list is of a real one, so no list ever has it.
NO_SEASON = 0


class RoundRow(Struct, frozen=True):
    id: int
    game: str
    kind: Kind
    state: str
    owner: int | None
    player1: int | None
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

    @property
    def player_to_move(self) -> int | None:
        """Or to answer, if it is a challenge. Nobody once it is over, or for an empty seat."""
        return None if self.turn is None else (self.owner, self.player1)[self.turn]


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

    @classmethod
    def of(cls, played: Round) -> "Step":
        game = played.game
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
