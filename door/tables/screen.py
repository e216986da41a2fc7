"""What a game's screen provides: its parts, its words and its questions. It keeps no state."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from door.base.config import Config
from door.base.text import dollars, few_figures, ordinal
from door.tables.question import Purse, Question
from door.tables.seats import YOU, Seats
from door.ui.parts.dice import MarksTo
from door.ui.parts.part import At, Part
from door.ui.parts.results import Outcome, Verdict
from door.ui.prompt import Prompt
from engine.dice import Places
from engine.game import Event, Game, View

_NARROW = 30  # columns, in which a verdict takes two lines
_WORDS = {"won": ("YOU WIN", "WIN!"), "lost": ("YOU LOSE", "LOST"), "even": ("A PUSH", "PUSH")}
T = TypeVar("T")

ROLLS = ("roll", "reroll", "highdie", "deal")  # the events that throw dice


class Moment(Struct, Generic[T], frozen=True):
    """The table at one moment of showing a round."""

    view: View[T]
    dice: View[T]  # the view that the dice are from: the next one, while they tumble
    tumble: int = 0  # the frame of their fall; 0 at rest
    marked: Places = ()  # the dice that the caller has named
    typed: str = ""  # so far, at any other question
    next_first: int | None = None  # who starts the round that the table is ready for
    talk: str = ""  # the latest words of one of the house's players
    speaker: int = 0  # whose they are, at a table of several
    other_card: int | None = None  # the seat whose card the caller has asked to see
    has_tip: bool = False  # one takes room on a terminal's stage
    step: int = 0  # of the `build_up` to `dice`, from 1


Box = tuple[int, int, int, int]  # a column and a row, and then a width and a height


class Boxes(Struct, frozen=True):
    """What a tip may cover on a terminal. None of it hides dice that the caller has thrown."""

    aim: Box  # only before any dice are thrown
    lesson: Box
    hint: Box  # and the odds


class GameScreen(Generic[T]):
    game: ClassVar[type[Game[Any]]]
    guide: ClassVar[str]  # its `Guide`, as "module:class", since most calls never need it
    boxes: ClassVar[Boxes]
    has_card: ClassVar[bool] = False  # which plain mode reads out whole only when asked
    marks_to: ClassVar[MarksTo] = "roll"  # of the dice that a move names

    def __init__(self, seats: Seats, config: Config) -> None:
        self.seats = seats
        self.config = config

    def parts(self, now: Moment[T]) -> list[Part]:
        raise NotImplementedError

    def question(self, view: View[T], purse: Purse) -> Question:
        """What to ask when it is the caller's move."""
        raise NotImplementedError

    def reason(self, view: View[T]) -> str:
        """Why a round that was played to its end ended so, in one sentence."""
        raise NotImplementedError

    # The rest have defaults.

    def tip_boxes(self) -> Boxes:
        return self.boxes

    def cards_shown(self, now: Moment[T]) -> Sequence[int]:
        """Among several, in a game with a card: the two seats whose cards are on the table."""
        raise NotImplementedError

    def narrate(self, event: Event, view: View[T]) -> str:
        seats = self.seats
        match event.kind:
            case "bet" if event.amount and seats.are_several:
                return f"Everyone puts {dollars(event.amount)} in the pot."
            case "highdie" if seats.are_several:
                return _high_die_among_several(event, seats)
            case "bet" if event.amount:
                return f"The stake is {dollars(event.amount)}."
            case "highdie" if seats.watched:
                dice = (f"{die} for {seats.name(seat)}" for seat, die in enumerate(event.dice))
                return f"High die: {', '.join(dice)}."
            case "highdie":
                me = seats.name(view.seat).replace(YOU, "you")
                theirs = " and ".join(str(event.dice[seat]) for seat in seats.opponents)
                return f"High die: {event.dice[view.seat]} for {me}, {theirs} against."
            case "first":
                return f"{seats.who(event.seat, 'go', 'goes')} first."
        return ""

    def read_out(self, event: Event, view: View[T]) -> str:
        """What follows the event's sentence for a caller who cannot see the table."""
        return ""

    def outcome(self, view: View[T]) -> str:
        if _is_shared(view):
            return self._shared_outcome(view)
        if view.net and view.winner is not None and self.seats.watched:
            return f"{self.seats.who(view.winner, 'win')} {dollars(view.nets[view.winner])}."
        if view.net:
            verb = "win" if view.net > 0 else "lose"
            return f"{self.seats.who(view.seat, verb)} {dollars(abs(view.net))}."
        if view.winner is not None:
            return f"{self.seats.who(view.winner, 'win')} the round."
        return "A push: all even." if view.staked else "Nothing won, nothing lost."

    def _shared_outcome(self, view: View[T]) -> str:
        """The reason names those who share."""
        is_sharer = view.seat in view.winners and not self.seats.watched
        if not view.staked:
            return "You share the win." if is_sharer else "The win is shared."
        if self.seats.watched:
            return f"The {dollars(view.seats * view.staked)} pot is shared."
        if is_sharer:
            return f"You share the pot, and win {dollars(view.net)}."
        return f"You lose {dollars(view.staked)}."

    def build_up(self, view: View[T]) -> Sequence[float]:
        """The length, in delays, of each step in which this view is unveiled before it is told."""
        return ()

    def time_to_take_in(self, view: View[T]) -> float:
        """In delays, before the next view is shown."""
        return 1.5

    def is_passed_over(self, view: View[T], end: View[T]) -> bool:
        """On the way to `end`. The view that comes after one that is, is shown in haste."""
        return False

    def flourish(self, event: Event, view: View[T]) -> str:
        """The word to put up in lights for this event, if any."""
        return ""

    def cue(self, event: Event, view: View[T]) -> str:
        """The occasion that this gives the house's player to speak, if any: see `call/talk`."""
        return ""

    def forced_move(self, view: View[T]) -> str:
        return self.game.forced_move(view)

    def on_felt(self, view: View[T]) -> int:
        """The caller's money that is still to be settled."""
        return view.staked

    def marked_by(self, move: str) -> Places:
        """The dice to light for a move that is advised."""
        return self.game.places_in(move)

    def pause_before(self, view: View[T]) -> Prompt | None:
        """A prompt that holds back the last roll of a move, which is already committed."""
        return None

    def spot_name(self, spot: str) -> str:
        """What a bet is on, in the player's words."""
        return spot

    def describe_move(self, move: str, view: View[T]) -> str:
        """In the player's words, for a hint or a review."""
        match move.split():
            case ["bet", amount, spot]:
                return f"{dollars(int(amount))} on {self.spot_name(spot)}"
        return move

    def describe_position(self, view: View[T]) -> str:
        """How a sentence about a mistake starts, such as 'With 1 2 3 4 4'."""
        return ""

    def describe_puzzle(self, view: View[T]) -> str:
        """A sentence with what decides the best move, for a caller who has not played up to it."""
        return f"{self.describe_position(view) or 'It is your move'}."


def last_roll(view: View[T]) -> Event | None:
    return next((event for event in reversed(view.events) if event.kind in ROLLS), None)


def falling(now: Moment[T]) -> Places:
    """The places that the last roll filled, while its dice are in the air."""
    roll = last_roll(now.dice) if now.tumble else None
    return roll.places if roll else ()


def outcome_of(view: View[Any], seats: Seats) -> Outcome:
    """A watcher cheers whoever wins."""
    if view.winner is None and not _is_shared(view):
        return "even"
    return "won" if view.seat in view.winners or seats.watched else "lost"


def _is_shared(view: View[Any]) -> bool:
    """By some of the seats. If all of them tie, it is a push."""
    return 1 < len(view.winners) < view.seats


def _high_die_among_several(roll: Event, seats: Seats) -> str:
    best = max(roll.dice)
    highest = [seat for seat, die in enumerate(roll.dice) if die == best]
    if len(highest) > 1:
        return f"{seats.together(highest)} tie for high die on {best}, and roll again."
    return f"{seats.who(highest[0], 'have', 'has')} the high die, a {best}."


def verdict(view: View[Any], seats: Seats, at: At, width: int) -> list[Part]:
    """For the caller's own round or a watched one, if something was at stake or was won."""
    if seats.watched and view.over:
        tie = "A SHARED WIN" if _is_shared(view) else "A PUSH"
        words = tie if view.winner is None else seats.who(view.winner, "win").upper()
        return [Verdict(at, width, (words,), outcome_of(view, seats))]
    outcome = outcome_of(view, seats)
    if not view.over or not seats.is_you(seats.mine) or (outcome == "even" and not view.staked):
        return []
    if seats.are_several and outcome == "lost" and not view.staked:
        return [
            Verdict(
                at, width, (f"{ordinal(view.places[view.seat])} of {view.seats}".upper(),), outcome
            )
        ]
    wide, narrow = _WORDS[outcome]
    amount = few_figures(abs(view.net or 0)).upper().replace(",", "")
    if width < _NARROW:
        return [Verdict(at, width, (narrow, amount), outcome)]
    return [Verdict(at, width, (f"{wide} {amount}" if view.net else wide,), outcome)]
