"""The table of a game in which each seat builds one hand in the open."""

from typing import ClassVar

from door.base.text import counted
from door.tables.layouts.duel import middle_line, under_middle_line
from door.tables.layouts.in_turn import InTurnScreen
from door.tables.layouts.rerolls import UNMATCHED, Spare, describe_reroll, reroll_question
from door.tables.layouts.several import Holding, last_one_in
from door.tables.question import Question
from door.tables.screen import Moment
from door.ui.parts.dice import spoken
from door.ui.parts.part import Part
from door.ui.parts.text import Notes, Say
from door.ui.spans import Spans
from engine.dice import Dice
from engine.game import Event, View
from engine.games.showdown import Showdown, ShowdownTable
from engine.hands import arranged


class ShowdownScreen(InTurnScreen[ShowdownTable]):
    game: ClassVar[type[Showdown]]
    aim: ClassVar[str]
    notes: ClassVar[Notes]
    spare: ClassVar[Spare] = UNMATCHED
    dice_count = 5
    their_size = "small"

    def describe(self, dice: Dice) -> str:
        raise NotImplementedError

    def target(self, dice: Dice) -> str:
        """All that it takes to know what beats them."""
        return self.describe(dice)

    def margin(self, one: Dice, other: Dice) -> str:
        """What parts two hands whose descriptions do not."""
        return ""

    def owned(self, dice: Dice) -> str:
        """The description, as it follows "your"."""
        return self.describe(dice)

    def reason(self, view: View[ShowdownTable]) -> str:
        if self.seats.are_several and (why := last_one_in(view) or self._tie(view)):
            return why
        first = view.seat if view.winner is None else view.winner
        second = self.best_but(view, first)
        assert second is not None
        one, other = view.table.hands[first], view.table.hands[second]
        hands = (
            f"{self.seats.whose(first)} {self.owned(one)}",
            f"{self.seats.of(second)} {self.owned(other)}",
        )
        if view.winner is None:
            return f"{hands[0]} tied with {hands[1]}."
        return f"{hands[0]} beat {hands[1]} {self.margin(one, other)}".rstrip() + "."

    def _tie(self, view: View[ShowdownTable]) -> str:
        if view.winner is not None:
            return ""
        names = {self.describe(self.hand(view, seat)) for seat in view.winners}
        best = names.pop() if len(names) == 1 else "hands of equal value"
        return f"{self.seats.together(view.winners)} tied, with {best}."

    def holding(self, view: View[ShowdownTable], seat: int) -> Holding:
        dice = self.hand(view, seat)
        if not dice:
            return Holding()
        return Holding(self.describe(dice), dice=arranged(dice), worth=self.game.worth(dice))

    def hand(self, view: View[ShowdownTable], seat: int) -> Dice:
        return view.table.hands[seat]

    def rerolls_left(self, view: View[ShowdownTable], seat: int) -> int:
        return view.table.rerolls[seat]

    def caption(self, view: View[ShowdownTable], seat: int) -> Spans:
        dice = self.hand(view, seat)
        return (self.describe(dice),) if dice else ()

    def middle(self, now: Moment[ShowdownTable]) -> list[Part]:
        view = now.view
        parts: list[Part] = [] if self.seats.are_several else [self.notes]
        if view.over and self.seats.are_several:
            return parts
        if view.turn is None or view.ask == "bet":
            return [*parts, middle_line(self.aim)]
        rivals = self.game.rivals(view)
        if not (target := rivals.best):
            parts.append(middle_line("The first hand is the one to beat"))
        else:
            task = f"To beat: {self.target(target)}"
            say = f"{task}." if self.seats.is_callers(view.turn) else ""
            parts.append(middle_line(task, say=say))
        if self.seats.is_callers(view.turn):
            mine = self.hand(view, view.seat)
            parts.append(Say(f"Your dice, from position 1: {spoken(mine)}."))
            if target:
                parts.append(under_middle_line(self._standing(mine, target, rivals.to_come)))
        return parts

    def _standing(self, mine: Dice, target: Dice, to_come: int) -> str:
        lead = self.game.worth(mine) - self.game.worth(target)
        place = "ahead" if lead > 0 else "behind" if lead else "level"
        if to_come and lead >= 0:
            return f"You are {place}, with {to_come} still to play"
        return f"You are {place} {self.margin(mine, target)}".rstrip()

    def choice(self, view: View[ShowdownTable]) -> Question:
        dice, left = self.hand(view, view.seat), view.table.rerolls[view.seat]
        return reroll_question(dice, left, "stand", lambda: "stand", spare=self.spare, costs="turn")

    def narrate(self, event: Event, view: View[ShowdownTable]) -> str:
        if event.kind not in ("stand", "roll", "reroll"):
            return super().narrate(event, view)
        if event.kind == "stand":
            return f"{self.seats.who(event.seat, 'stand')} on {self.describe(event.dice)}."
        rolls = self.seats.who(event.seat, "roll")
        hand = f"{spoken(event.dice)}, {self.describe(event.dice)}"
        if event.kind == "roll":
            return f"{rolls}: {hand}."
        return f"{rolls} {counted(len(event.places), 'die', 'dice')} again: {hand}."

    def describe_move(self, move: str, view: View[ShowdownTable]) -> str:
        verb, _, positions = move.partition(" ")
        return describe_reroll(self.hand(view, view.seat), positions) if verb == "reroll" else move

    def describe_position(self, view: View[ShowdownTable]) -> str:
        return f"With {spoken(self.hand(view, view.seat))}"

    def describe_puzzle(self, view: View[ShowdownTable]) -> str:
        theirs = self.hand(view, self.seats.opponents[0])
        left = counted(self.rerolls_left(view, view.seat), "re-roll")
        task = f"must beat {spoken(theirs)}" if theirs else "are going first"
        return f"You hold {spoken(self.hand(view, view.seat))} with {left} left, and {task}."
