"""Asking for a bet on one of the spots of a table against the bank."""

from functools import partial
from typing import ClassVar, TypeVar

from msgspec.structs import replace

from door.base.text import dollars
from door.tables.layouts.betting import (
    again,
    amount_of,
    bet_label,
    is_again,
    may_repeat,
    most_of,
    read_stake,
    split_bet,
    stake_words,
)
from door.tables.question import Answer, Purse, Question
from door.tables.screen import GameScreen
from door.ui.input.keys import BACKSPACE, ENTER
from door.ui.prompt import Choice, Prompt, choices
from engine.game import View, unrolled_bets
from engine.moves import IllegalMove

T = TypeVar("T")

_CANCEL = Choice("q", "cancel"), Choice(BACKSPACE, "")
_ROLL, _UNDO = Choice(ENTER, "roll", id="roll"), Choice("u", "undo", id="undo")
_ROLL_UNSTAKED = replace(_ROLL, spare=True)
_EXAMPLE_STAKE = 25


def spot_question(label: str, offered: tuple[Choice, ...], explained: str = "") -> Prompt:
    return Prompt(label, offered + _CANCEL, explained=explained, escape=_CANCEL[0].key)


class OneBet(GameScreen[T]):
    spots: ClassVar[dict[str, str]]  # each one's name in a move, by its key
    examples: ClassVar[str]  # keys to teach betting with: the first that is open
    which_spot: ClassVar[str]  # the question after an amount alone

    def open_keys(self, view: View[T]) -> str:
        """Of the spots that take a bet now."""
        return "".join(self.spots)

    def room(self, view: View[T], purse: Purse) -> int:
        """The most that the table would take as one more bet."""
        return purse.limits[1]

    def example_spot(self, key: str) -> str:
        return self.spots[key]

    def question(self, view: View[T], purse: Purse) -> Question:
        if not may_repeat(purse):
            return self.bet_question(view, purse, bet_label(purse))
        repeat = again(self.describe_move(purse.last_bets[0], view))
        # The bet to repeat is example enough, and the legend is full.
        return self.bet_question(view, purse, bet_label(purse), repeat, with_example=False)

    def bet_question(
        self, view: View[T], purse: Purse, label: str, *offered: Choice, with_example: bool = True
    ) -> Question:
        """Spots and sums are offered only if a bet could be placed."""
        least, keys = purse.limits[0], self.open_keys(view)
        room = self.room(view, purse)
        if keys and min(room, purse.bankroll) >= least:
            usable = replace(purse, limits=(least, room))
            example = (self._example(usable, keys),) if with_example else ()
            spots = choices(keys, "", "type", on="spots")
            offered = (*example, *offered, *stake_words(usable), *spots)
        prompt = Prompt(label, offered, entry="amount", amounts=(least, room))
        return Question(prompt, partial(self.read_bet, view, purse))

    def _example(self, purse: Purse, keys: str) -> Choice:
        key = next(key for key in self.examples + keys if key in keys)
        stake = min(max(_EXAMPLE_STAKE, purse.limits[0]), most_of(purse))
        return Choice(
            f"{stake} {key.upper()}", f"is {dollars(stake)} on {self.example_spot(key)}", "note"
        )

    def read_bet(self, view: View[T], purse: Purse, typed: str) -> Answer:
        if is_again(purse, typed) and not _has_begun(view):
            return purse.last_bets
        amount, spot = split_bet(typed)
        least, room = purse.limits[0], self.room(view, purse)
        # "All" is all that will fit. For figures, the rules say best why they will not.
        usable = replace(purse, limits=(least, max(least, room))) if amount.isalpha() else purse
        return self.bet_on(view, purse, read_stake(usable, amount), spot)

    def bet_on(self, view: View[T], purse: Purse, stake: int, typed: str) -> Answer:
        """`typed` is a spot's key or its name; if it is empty, the spot is asked for."""
        if not self.open_keys(view):  # the rules refuse it, with their reason
            return f"bet {stake} {self.spots.get(typed, self.game.spots[0])}"
        if not typed:
            return self.ask_spot(view, purse, stake, self._spot_prompt(view))
        if typed in self.game.spots:
            return f"bet {stake} {typed}"
        if typed not in self.spots:
            keys = " ".join(self.open_keys(view)).upper()
            raise IllegalMove(f"After the amount, give one of: {keys}.")
        return f"bet {stake} {self.spots[typed]}"

    def ask_spot(
        self, view: View[T], purse: Purse, stake: int, prompt: Prompt, before: str = ""
    ) -> Question:
        def read(key: str) -> Answer:
            if any(key == choice.key for choice in _CANCEL):
                return self.question(view, purse)
            return self.bet_on(view, purse, stake, before + key)

        return Question(prompt, read, is_aside=True)

    def _spot_prompt(self, view: View[T]) -> Prompt:
        keys = self.open_keys(view)
        offered = tuple(
            Choice(key, "pick" if keys.isdigit() else self.spots[key], on="spots") for key in keys
        )
        return spot_question(self.which_spot, offered, explained="".join(self.spots))


class SeveralBets(OneBet[T]):
    """A table that takes several bets before the caller rolls."""

    rolls_unstaked: ClassVar[bool] = False

    def question(self, view: View[T], purse: Purse) -> Question:
        if _has_begun(view):
            offered = (_ROLL, _UNDO) if unrolled_bets(view.events) else (_ROLL,)
            return self.bet_question(view, purse, "Another bet, or roll:", *offered)
        if len(purse.last_bets) > 1 and may_repeat(purse):
            total = dollars(sum(map(amount_of, purse.last_bets)))
            repeat = again(f"the same {total}")
            return self.bet_question(view, purse, bet_label(purse), repeat, with_example=False)
        if self.rolls_unstaked and not may_repeat(purse):
            return self.bet_question(view, purse, bet_label(purse), _ROLL_UNSTAKED)
        return super().question(view, purse)

    def read_bet(self, view: View[T], purse: Purse, typed: str) -> Answer:
        if typed.lower() in ("u", "undo"):
            return "takeback"
        if typed.lower() in ("r", "roll"):
            return "roll"
        return super().read_bet(view, purse, typed)


def _has_begun(view: View[T]) -> bool:
    return view.staked > 0 or any(event.kind == "roll" for event in view.events)
