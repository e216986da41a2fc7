"""The screen that Poker Dice and High Dice share."""

from typing import ClassVar

from door.screens.art.dice import BIG, SMALL, position_labels, spoken
from door.screens.games.base import AnyView
from door.screens.games.duel import DICE_X, MY_ROW, DuelScreen, middle_line, rerolls_left
from door.screens.games.rerolls import ask_reroll
from door.text import counted
from door.ui.widgets import Say, Spans, Widget
from engine.dice import Dice
from engine.game import Event
from engine.games.showdown import Showdown
from engine.moves import reroll_move


class ShowdownScreen(DuelScreen):
    game: ClassVar[type[Showdown]]
    aim: ClassVar[str]
    dice_count = 5
    their_size = SMALL

    def describe(self, dice: Dice) -> str:
        raise NotImplementedError

    def reminder(self) -> Widget:
        raise NotImplementedError

    def hand(self, view: AnyView, seat: int) -> Dice:
        dice: Dice = view.table.hands[seat]
        return dice

    def caption(self, view: AnyView, seat: int) -> Spans:
        dice = self.hand(view, seat)
        return (self.describe(dice),) if dice else ()

    def furniture(self, view: AnyView) -> list[Widget]:
        mine, theirs = self.hand(view, view.seat), self.hand(view, 1 - view.seat)
        widgets = [self.reminder(), position_labels(DICE_X, MY_ROW + 1 + BIG.rows, self.marked)]
        widgets += rerolls_left(view, self.game.reroll_limit)
        if view.turn is None or view.ask == "bet":
            return [*widgets, middle_line((self.aim,))]
        turn_is_mine = view.turn == view.seat
        target = theirs if turn_is_mine else mine
        task = f"To beat: {self.game.worth(target)}" if target else "Setting the mark"
        widgets.append(middle_line((task,)))
        if turn_is_mine:
            widgets += [Say(f"To beat: {self.describe(theirs)}.")] if theirs else []
            widgets.append(Say(f"Your dice, from position 1: {spoken(mine)}."))
        return widgets

    def narrate(self, event: Event, view: AnyView) -> str:
        if event.kind == "stand":
            return f"{self.who(event.seat, 'stand')} on {self.game.worth(event.dice)}."
        if event.kind in ("roll", "reroll"):
            again = f" {counted(len(event.places), 'die', 'dice')} again" * (event.kind == "reroll")
            hand = f"{spoken(event.dice)}, {self.describe(event.dice)}"
            return f"{self.who(event.seat, 'roll')}{again}: {hand}."
        return super().narrate(event, view)

    async def choose(self, view: AnyView) -> str:
        left = view.table.rerolls[view.seat]
        places = await ask_reroll(self, self.hand(view, view.seat), left, "stand")
        return reroll_move(places) if places else "stand"
