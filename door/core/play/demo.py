"""A table where the computer plays every seat. It has no store, so it can touch nothing."""

from door.base.config import Config
from door.core.chance import Chance
from door.core.play.table import Table, Views
from engine.game import BETTING
from engine.opponents import choose, demo_bet
from engine.record import new_record
from engine.round import Round


class DemoTable(Table):
    def __init__(self, game: str, chance: Chance, config: Config) -> None:
        super().__init__(game, chance)
        self.played = Round(new_record(game, rules=config.rules_of(game)))

    def step(self) -> Views:
        """Seat 0's next move, and whatever follows it."""
        return self._run(None if self.played.turn is None else self._next_move())

    def _next_move(self) -> str:
        view = self.view()
        if view.ask in BETTING:
            return demo_bet(view, self.chance.generator.choice)
        return choose(self.level, view, self.chance.fraction())
