"""A table where the computer plays both seats. It has no store, so it can touch nothing."""

from door.config import Config
from door.play.tables.chance import Chance
from door.play.tables.table import Table, Views
from engine.games import GAMES
from engine.games.craps import LINES, closed_because
from engine.games.onethrow import OneThrow
from engine.opponents import choose
from engine.record import new_record
from engine.round import Round


class DemoTable(Table):
    def __init__(self, game: str, chance: Chance, config: Config) -> None:
        super().__init__(game, chance)
        self.played = Round(new_record(game, rules=config.yahtsee.rules))

    def step(self) -> Views:
        """Seat 0's next move, and whatever follows it."""
        return self._run(None if self.played.turn is None else self._next_move())

    def _next_move(self) -> str:
        view, pick = self.view(), self.chance.generator.choice
        if view.ask not in ("bet", "bets"):
            return choose(self.level, view, self.chance.fraction())
        bet, game = f"bet {pick((5, 10, 25))}", GAMES[self.game]
        if issubclass(game, OneThrow):
            return f"{bet} {pick(game.spots)}"
        if self.game == "big6":
            free = [number for number in range(1, 7) if number not in view.table.bets]
            return f"{bet} {pick(free)}" if len(view.table.bets) < 2 else "roll"
        if self.game == "craps":
            lines = [line for line in LINES if not closed_because(line, view.table.point)]
            enough = len(view.table.bets) > 1 or view.staked > 100
            return "roll" if enough else f"{bet} {pick(lines) if view.staked else 'pass'}"
        return bet
