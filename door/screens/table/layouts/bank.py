"""The table of a game against the bank: big dice on top, and spots to bet on below."""

from functools import cache, lru_cache
from typing import Any, ClassVar, TypeVar

from door.screens.table.layouts.betting import again, bet_label, read_stake, split_bet
from door.screens.table.question import Answer, Purse, Question
from door.screens.table.screen import GameScreen, Moment, falling
from door.text import dollars, few_figures
from door.ui.canvas import WIDTH
from door.ui.colours import FELT
from door.ui.drawing.dice import ABSENT, SHAPES
from door.ui.input.keys import BACKSPACE
from door.ui.parts.dice import Hand, spoken
from door.ui.parts.spots import FaceSpots, Spot
from door.ui.parts.text import Notes
from door.ui.prompt import Choice, Prompt, choices
from door.ui.spans import with_money
from engine.dice import FACES, Dice
from engine.game import Event, View
from engine.moves import IllegalMove

T = TypeVar("T")

DICE_ROW, SPOTS_ROW = 3, 11
NUMBERS = {str(face): str(face) for face in FACES}


def chips(view: View[Any]) -> dict[str, str]:
    """What to show on each spot: the stake riding there, or how the last one was settled."""
    riding: dict[str, int] = {}
    settled: dict[str, str] = {}
    for event in view.events:
        if event.kind == "bet":
            riding[event.name] = riding.get(event.name, 0) + event.amount
        elif event.kind == "settle":
            del riding[event.name]
            settled[event.name] = _settled(event.amount)
    return settled | {spot: few_figures(amount) for spot, amount in riding.items()}


def _settled(gain: int) -> str:
    return f"+{few_figures(gain)}" if gain > 0 else few_figures(gain) if gain else "push"


def face_spots(view: View[Any], dice: Dice) -> FaceSpots:
    placed, showing = chips(view), dice if view.over else ()
    spots = tuple(_face_spot(face, face in showing, placed.get(str(face))) for face in FACES)
    return FaceSpots((3, SPOTS_ROW), spots)


@lru_cache(maxsize=1024)
def _face_spot(face: int, is_hit: bool, chip: str | None) -> Spot:
    name = str(face)
    return Spot(name, name, name, chips=(chip,) if chip else (), hit=name if is_hit else "")


@cache
def side_note(x: int, *lines: str) -> Notes:
    """A few words beside the dice."""
    spans = tuple(map(with_money, lines))
    return Notes((x, DICE_ROW + 1), "", spans, say=" ".join(lines), on=FELT, centre_in=13)


def spot_question(label: str, offered: tuple[Choice, ...], explained: str = "") -> Prompt:
    cancel = Choice("q", "cancel"), Choice(BACKSPACE, "")
    return Prompt(label, offered + cancel, explained=explained)


class BankScreen(GameScreen[T]):
    dice_count: ClassVar[int]
    spots: ClassVar[dict[str, str]]  # each one's name in a move, by its key
    example: ClassVar[tuple[str, str]]  # of a bet as it is typed, and what it means
    which_spot: ClassVar[str]  # the question after an amount alone

    def dice(self, now: Moment[T], faces: Dice) -> Hand:
        x = (WIDTH - SHAPES["huge"].pitch * self.dice_count + 4) // 2
        faces = faces or (ABSENT,) * self.dice_count
        return Hand((x, DICE_ROW), faces, "huge", rolling=falling(now), tumble=now.tumble)

    def open_keys(self, view: View[T]) -> str:
        """Of the spots that take a bet now."""
        return "".join(self.spots)

    def question(self, view: View[T], purse: Purse) -> Question:
        if not purse.last_bets:
            return self.bet_question(view, purse, bet_label(purse), self.example_choice())
        # The bet to repeat is example enough, and the legend is full.
        repeat = again(self.describe_move(purse.last_bets[0], view))
        return self.bet_question(view, purse, bet_label(purse), repeat)

    def example_choice(self) -> Choice:
        return Choice(*self.example, "note")

    def bet_question(self, view: View[T], purse: Purse, label: str, *offered: Choice) -> Question:
        lit = _typed_spots(self.open_keys(view))
        prompt = Prompt(label, offered + lit, entry="amount")
        return Question(prompt, lambda typed: self.read_bet(view, purse, typed))

    def read_bet(self, view: View[T], purse: Purse, typed: str) -> Answer:
        if not typed:
            return purse.last_bets
        amount, spot = split_bet(typed)
        return self.bet_on(view, purse, read_stake(purse, amount), spot)

    def bet_on(self, view: View[T], purse: Purse, stake: int, typed: str) -> Answer:
        """`typed` is a spot's key or its name; if it is empty, the spot is asked for."""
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
            if key in ("q", BACKSPACE):
                return self.question(view, purse)
            return self.bet_on(view, purse, stake, before + key)

        return Question(prompt, read, is_aside=True)

    def _spot_prompt(self, view: View[T]) -> Prompt:
        keys = self.open_keys(view)
        offered = tuple(
            Choice(key, "pick" if keys.isdigit() else self.spots[key], on="spots") for key in keys
        )
        return spot_question(self.which_spot, offered, explained="".join(self.spots))

    def narrate(self, event: Event, view: View[T]) -> str:
        match event.kind:
            case "bet":
                return f"{dollars(event.amount)} on {self.spot_name(event.name)}."
            case "roll":
                return f"The dice show {spoken(event.dice)}."
            case "settle" if sum(seen.kind == "bet" for seen in view.events) > 1 or not view.over:
                verb = "wins" if event.amount > 0 else "loses"
                result = f"{verb} {dollars(abs(event.amount))}" if event.amount else "pushes"
                return f"{self.spot_name(event.name).capitalize()} {result}."
        return ""


@cache
def _typed_spots(keys: str) -> tuple[Choice, ...]:
    return choices(keys, "", "type", on="spots")
