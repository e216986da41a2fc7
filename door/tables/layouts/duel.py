"""The table of a game against an opponent: their dice above, the caller's below."""

from typing import ClassVar, TypeVar

from door.tables.layouts.betting import stake_question
from door.tables.layouts.rerolls import POSITIONS
from door.tables.question import Purse, Question
from door.tables.screen import Boxes, GameScreen, Moment, last_roll, verdict
from door.tables.seats import EMPTY_SEAT, Seats
from door.ui.colours import BLACK
from door.ui.drawing.boxes import INNER_HEIGHT, TOP
from door.ui.drawing.dice import ABSENT, Size
from door.ui.parts.dice import Hand
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import PORTRAIT_WIDTH, Portrait
from door.ui.parts.text import Notes, Say, Text
from door.ui.spans import Spans, dim
from engine.dice import Dice, Places
from engine.game import Event, View

T = TypeVar("T")

DICE_X, FELT_WIDTH = 3, 54
THEIR_ROW, MIDDLE_ROW, MY_ROW = 3, 9, 12  # each seat's dice, with its name on the row above
PANEL_X = 58
VERDICT_AT = (DICE_X - 1, MIDDLE_ROW - 1)
NOTES_AT = (PANEL_X + 1, 11)
SIDE_PANEL = Panel((PANEL_X, TOP), (PORTRAIT_WIDTH, INNER_HEIGHT), region="side")
_UNDER_NAME = PANEL_X, 8, PORTRAIT_WIDTH, 11
HINT_BOX = PANEL_X, TOP, PORTRAIT_WIDTH, INNER_HEIGHT


def opponent(seats: Seats, talk: str) -> Portrait:
    seat = seats.opponents[0]
    sitter, name = seats.sitters[seat], seats.name(seat)
    character = sitter.character
    face, talk = (character.face, talk) if character else ("caller", sitter.said)
    say = "The other seat is open." if sitter is EMPTY_SEAT else f"You are playing {name}."
    return Portrait((PANEL_X, TOP), face, name, talk, say)


def spoken_talk(seats: Seats, talk: str) -> list[Part]:
    return [Say(f'{seats.name(seats.opponents[0])}: "{talk}"')] if talk else []


def reminder(title: str, *lines: str, listed: bool = False) -> Notes:
    """Of the rules, under the opponent. Plain mode has the instructions instead."""
    shown = tuple((dim(line),) for line in lines)
    return Notes(NOTES_AT, title, shown, entries=shown if listed else ())


def middle_line(*spans: str | tuple[str, int], say: str = "") -> Text:
    return Text((DICE_X, MIDDLE_ROW), (" ", *spans, " "), say, on=BLACK, centre_in=FELT_WIDTH)


def under_middle_line(line: str) -> Text:
    return Text((DICE_X, MIDDLE_ROW + 1), (dim(f" {line} "),), f"{line}.", BLACK, FELT_WIDTH)


class DuelScreen(GameScreen[T]):
    boxes = Boxes(aim=(1, MIDDLE_ROW - 1, PANEL_X - 2, 3), lesson=_UNDER_NAME, hint=HINT_BOX)
    dice_count: ClassVar[int]
    their_size: ClassVar[Size] = "big"
    rerolls_each: ClassVar[int] = 0
    worse_seat: ClassVar[str] = ""  # in words, in a game where a raised stake takes it

    def hand(self, view: View[T], seat: int) -> Dice:
        raise NotImplementedError

    def middle(self, now: Moment[T]) -> list[Part]:
        """Whatever else is on the table: the notes under the opponent, and the middle line."""
        raise NotImplementedError

    def choice(self, view: View[T]) -> Question:
        """What to ask at any move but the bet."""
        raise NotImplementedError

    def caption(self, view: View[T], seat: int) -> Spans:
        """What follows the seat's name, above its dice."""
        return ()

    def rerolls_left(self, view: View[T], seat: int) -> int:
        return 0

    def rolled(self, view: View[T], roll: Event) -> Places:
        """Which dice of the roller's hand to show falling."""
        return roll.places

    def question(self, view: View[T], purse: Purse) -> Question:
        return stake_question(purse, self.worse_seat) if view.ask == "bet" else self.choice(view)

    def parts(self, now: Moment[T]) -> list[Part]:
        return [
            SIDE_PANEL,
            opponent(self.seats, now.talk),
            *self.middle(now),
            *verdict(now.view, self.seats, VERDICT_AT, FELT_WIDTH + 1),
            self.hand_of(now, self.seats.opponents[0], is_lower=False),
            self.hand_of(now, self.seats.mine, is_lower=True),
            *spoken_talk(self.seats, now.talk),
        ]

    def no_hand(self) -> Hand:
        faces = (ABSENT,) * self.dice_count
        return Hand((DICE_X, THEIR_ROW), faces, self.their_size, ("Nothing to beat yet",))

    def hand_of(self, now: Moment[T], seat: int, *, is_lower: bool) -> Hand:
        roll, caption = last_roll(now.dice), self.caption(now.view, seat)
        faces = self.hand(now.dice, seat) or (ABSENT,) * self.dice_count
        rolling: Places = ()
        if roll and roll.kind == "highdie":
            faces, rolling = (roll.dice[seat],), (0,)
        elif roll and now.tumble and (roll.seat == seat or roll.kind == "deal"):
            rolling = self.rolled(now.dice, roll)
        name, each = self.seats.name(seat), 0 if now.view.over else self.rerolls_each
        if self.seats.are_several and not is_lower:  # their turn is over
            each = 0
        return Hand(
            at=(DICE_X, MY_ROW if is_lower else THEIR_ROW),
            faces=faces,
            size="big" if is_lower else self.their_size,
            label=(f"{name}: ", *caption) if caption else (name,),
            keys=POSITIONS if self.seats.is_callers(seat) and each else "",
            marked=now.marked if is_lower else (),
            rolling=rolling if now.tumble else (),
            tumble=now.tumble,
            rerolls=(self.rerolls_left(now.view, seat), each) if each else None,
        )
