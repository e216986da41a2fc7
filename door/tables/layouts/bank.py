"""The table of a game against the bank: big dice on top, and spots to bet on below."""

from collections import Counter
from itertools import takewhile
from typing import Any, ClassVar, TypeVar

from door.base.text import dollars, few_figures
from door.tables.layouts.spot_bets import OneBet, SeveralBets
from door.tables.screen import Boxes, Moment, falling, verdict
from door.ui.colours import FELT
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.drawing.dice import ABSENT
from door.ui.parts.dice import Hand, spoken
from door.ui.parts.part import Part
from door.ui.parts.spots import Chip, FaceSpots, Spot
from door.ui.parts.text import Notes
from door.ui.spans import with_money
from engine.dice import FACES, Dice, digits
from engine.game import Event, View

T = TypeVar("T")

DICE_ROW, SPOTS_ROW = 3, 11
_DICE_X, _SIDE_X, _SIDE_WIDTH = 4, 52, 25
_BESIDE_DICE = _SIDE_X, TOP, _SIDE_WIDTH + 1, 8
NUMBERS = {str(face): str(face) for face in FACES}


def last_settled(view: View[Any]) -> list[Event]:
    """How the latest roll settled each bet that it did."""
    since_roll = takewhile(lambda event: event.kind != "roll", reversed(view.events))
    return [event for event in since_roll if event.kind == "settle"][::-1]


def results(view: View[Any]) -> dict[str, int]:
    """What each spot has won or lost in this round so far."""
    gains: Counter[str] = Counter()
    for event in view.events:
        if event.kind == "settle":
            gains[event.name] += event.amount
    return gains


def chips(view: View[Any]) -> dict[str, Chip]:
    """What to show on each spot: the stake riding there, or else what it has won or lost."""
    riding: Counter[str] = Counter()
    for event in view.events:
        if event.kind in ("bet", "takeback"):
            riding[event.name] += event.amount if event.kind == "bet" else -event.amount
        elif event.kind == "settle":
            del riding[event.name]
    settled = {spot: _settled(gain) for spot, gain in results(view).items()}
    return settled | {spot: Chip(few_figures(n), "riding") for spot, n in riding.items() if n}


def _settled(gain: int) -> Chip:
    if gain > 0:
        return Chip(f"+{few_figures(gain)}", "won")
    return Chip(few_figures(gain), "lost") if gain else Chip("even", "pushed")


def face_spots(view: View[Any], dice: Dice) -> FaceSpots:
    placed, showing = chips(view), digits(dice) if view.over else ""
    spots = []
    for face in NUMBERS:
        staked = (placed[face],) if face in placed else ()
        spots.append(Spot(face, face, face, chips=staked, hit=face if face in showing else ""))
    return FaceSpots((3, SPOTS_ROW), tuple(spots))


def side_note(*lines: str) -> Notes:
    """A few words beside the dice, where the verdict will be."""
    spans = tuple(map(with_money, lines))
    return Notes(
        (_SIDE_X, DICE_ROW + 1), "", spans, say=" ".join(lines), on=FELT, centre_in=_SIDE_WIDTH
    )


class BankScreen(OneBet[T]):
    boxes = Boxes(aim=_BESIDE_DICE, lesson=(LEFT, 18, INNER_WIDTH, 1), hint=_BESIDE_DICE)
    dice_count: ClassVar[int]

    def above_spots(self, now: Moment[T], faces: Dice, note: Notes) -> list[Part]:
        faces = faces or (ABSENT,) * self.dice_count
        return [
            note,
            *verdict(now.view, self.seats, (_SIDE_X, DICE_ROW), _SIDE_WIDTH),
            Hand((_DICE_X, DICE_ROW), faces, "huge", rolling=falling(now), tumble=now.tumble),
        ]

    def narrate(self, event: Event, view: View[T]) -> str:
        match event.kind:
            case "bet":
                return f"{dollars(event.amount)} on {self.spot_name(event.name)}."
            case "takeback":
                return f"{dollars(event.amount)} comes back from {self.spot_name(event.name)}."
            case "roll":
                return f"The dice show {spoken(event.dice)}."
        return ""


class SeveralBetsScreen(SeveralBets[T], BankScreen[T]):
    pass
