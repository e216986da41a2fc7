"""What a game's screen provides: its table, its dice, its words and its questions."""

from typing import Any, ClassVar

from door.play.tables.table import Table
from door.screens.characters import CHARACTERS
from door.screens.games import LISTINGS
from door.screens.stage import Scene, plaque, with_money
from door.screens.visit import Visit
from door.text import dollars, shortened
from door.ui.canvas import LIME, PINK, WHITE
from door.ui.widgets import Widget
from engine.dice import Places
from engine.game import Event, View
from engine.games import GAMES

AnyView = View[Any]
ROLLS = ("roll", "reroll", "highdie", "deal")  # the events that throw dice
_SHORT_NAME = 16


class GameScreen:
    rules: ClassVar[tuple[str, ...]]  # paragraphs; {braces} mark keys

    def __init__(self, visit: Visit, table: Table) -> None:
        self.visit = visit
        self.table = table
        self.title = GAMES[table.game].title
        self.me = "You"
        self.caller_opposite: str | None = None  # at a live table
        self.said = ""  # by that caller
        self.shown: AnyView = table.view()  # lags the round while a roll is being shown
        self.rolling: AnyView | None = None  # the view whose dice are in the air
        self.tumble = 0
        self.overlay: list[Widget] = []
        self.last_bets: list[str] = []  # what Enter would repeat
        self.marked: Places = ()

    # What each game fills in.

    def table_top(self, view: AnyView) -> list[Widget]:
        """Everything but the dice."""
        raise NotImplementedError

    def dice(self, view: AnyView, rolling: Places, tumble: int) -> list[Widget]:
        """`rolling` is the places that the view's last roll filled."""
        raise NotImplementedError

    async def ask(self, view: AnyView) -> str | None:
        """The caller's move, which need not be legal."""
        raise NotImplementedError

    def narrate(self, event: Event, view: AnyView) -> str:
        match event.kind:
            case "bet" if event.amount:
                return f"The stake is {dollars(event.amount)}."
            case "highdie":
                mine, theirs = event.dice[view.seat], event.dice[1 - view.seat]
                return f"High die: {mine} for {self.me.replace('You', 'you')}, {theirs} against."
            case "first":
                return f"{self.who(event.seat, 'go', 'goes')} first."
            case "forfeit":
                return f"{self.who(event.seat, 'forfeit')}, after seven days without a move."
        return ""

    def spot_name(self, spot: str) -> str:
        """What a bet is on, in the player's words."""
        return spot

    def flourish(self, event: Event, view: AnyView) -> str:
        """The word to put up in lights for this event, if any."""
        return ""

    async def before_roll(self, view: AnyView) -> None:
        """A chance to hold back the last roll of a move, which is already committed."""

    def outcome(self, view: AnyView) -> str:
        if view.net:
            verb = "win" if view.net > 0 else "lose"
            return f"{self.who(view.seat, verb)} {dollars(abs(view.net))}."
        if view.winner is None:
            return (
                "A push: nothing is won or lost." if view.staked else "Nothing won, nothing lost."
            )
        return f"{self.who(view.winner, 'win')} the round."

    # What they share.

    @property
    def other(self) -> str:
        if self.caller_opposite is None:
            return CHARACTERS[self.table.level].name
        return shortened(self.caller_opposite, _SHORT_NAME)

    def name(self, seat: int) -> str:
        return self.me if seat == self.table.seat else self.other

    def who(self, seat: int, verb: str, with_name: str = "") -> str:
        """'You roll', or 'Puddle rolls'."""
        if seat == self.table.seat and self.me == "You":
            return f"You {verb}"
        return f"{self.name(seat)} {with_name or verb + 's'}"

    def scene(self) -> Scene:
        view, rolling = self.shown, self.rolling
        dice = (
            self.dice(rolling, self.places_rolled(rolling), self.tumble)
            if rolling
            else self.dice(view, (), 0)
        )
        widgets = [*self.table_top(view), *dice, *self._plaque(view), *self.overlay]
        return Scene(self.title, LISTINGS[view.game].felt, widgets)

    def last_roll(self, view: AnyView) -> Event | None:
        return next((event for event in reversed(view.events) if event.kind in ROLLS), None)

    def places_rolled(self, view: AnyView) -> Places:
        roll = self.last_roll(view)
        return roll.places if roll else ()

    def _plaque(self, view: AnyView) -> list[Widget]:
        if view.over:
            won, lost = view.winner == view.seat, view.winner == 1 - view.seat
            colour = LIME if won else PINK if lost else WHITE
            return [plaque(with_money(self.outcome(view).rstrip("."), colour))]
        return [plaque(with_money(f"{dollars(view.staked)} staked"))] if view.staked else []
