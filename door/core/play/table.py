"""What every table offers a screen: one seat's views of one round at a time."""

from collections.abc import Callable
from typing import Any

from door.core.chance import Chance
from door.core.events import Earned
from engine.game import Roll, View
from engine.games import GAMES
from engine.levels import STRONGEST
from engine.opponents import choose
from engine.record import Limits
from engine.round import Round

Views = list[View[Any]]


class Table:
    played: Round  # screens take views of it, and never read it
    earned: Earned = ()  # by the last move
    has_company = False  # another person has a seat

    def __init__(self, game: str, chance: Chance) -> None:
        self.game = game
        self.rules = GAMES[game]
        self.chance = chance
        self.seat = 0
        self.level = STRONGEST
        # Names a move that nobody would refuse, which is then saved along with the one before.
        self.forced_move: Callable[[View[Any]], str] = lambda view: ""

    @property
    def limits(self) -> Limits:
        return self.played.game.terms.limits

    @property
    def is_over(self) -> bool:
        return self.played.over

    @property
    def has_opponent(self) -> bool:
        return self.played.game.seats > 1

    @property
    def first(self) -> int | None:
        """The seat that starts, once that is known."""
        return self.played.game.first

    def view(self) -> View[Any]:
        return self.played.view(self.seat)

    def check(self, move: str) -> None:
        self.played.check(move)

    def _computer_level(self, seat: int) -> int | None:
        """None for a seat that a person plays."""
        return None if seat == self.seat else self.level

    def _roll(self, roll: Roll) -> None:
        self.played.roll(self.chance.dice(roll))

    def _run(self, move: str | None) -> Views:
        """Make the move, and go on until a person must choose. Returns each view on the way."""
        played, views = self.played, []
        seen = len(played.game.events)
        if move is not None:
            played.move(move)
        while True:
            if len(played.game.events) > seen or played.over:
                seen = len(played.game.events)
                views.append(self.view())
            pending = played.pending
            if isinstance(pending, Roll):
                self._roll(pending)
            elif pending and (level := self._computer_level(pending.seat)) is not None:
                played.move(choose(level, played.view(pending.seat), self.chance.fraction()))
            elif pending and views and (forced := self.forced_move(views[-1])):
                played.move(forced)
            else:
                return views or [self.view()]
