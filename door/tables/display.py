"""One table on the caller's screen. It lags the round while what is committed is being shown."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from door.base.text import dollars
from door.call.asking import Actions, ask
from door.call.call import Call
from door.call.talk.talker import Score
from door.core.play.saved import SavedTable
from door.core.play.table import Table
from door.tables import events
from door.tables.games import screen_for
from door.tables.question import Question
from door.tables.screen import GameScreen, Moment, outcome_of
from door.tables.seats import Seats
from door.tables.tutor import tutor_for
from door.ui.colours import LIME, PINK, WHITE, YELLOW
from door.ui.page import Scene
from door.ui.parts.card import ScoreCard
from door.ui.parts.part import Part
from door.ui.parts.results import Outcome, Reason, Ribbon
from door.ui.parts.text import Plaque, Tip
from door.ui.prompt import Choice, Prompt, played_alone
from door.ui.spans import with_money
from engine.dice import Places
from engine.game import Event, View

_WHOLE_CARD = Choice("=", "whole card")
_RECAP = 3  # about as many sentences as the message row holds
_RECENT = 10  # events, among which to find them


class _Passing(Struct, frozen=True):
    """What is shown on top of the round as it stands, for the moment."""

    falling: View[Any] | None = None  # the view whose dice are in the air
    tumble: int = 0
    marked: Places = ()
    typed: str = ""
    overlay: Sequence[Part] = ()


class Advice(Struct, frozen=True):
    """A hint, or the odds."""

    tip: Tip
    move: str = ""
    marked: Places = ()  # the dice that the move would roll


class TableDisplay:
    def __init__(self, call: Call, table: Table, seats: Seats, title: str = "") -> None:
        self.call = call
        self.talker = call.talker
        self._talk = ""
        self.table = table
        self.title = title or table.rules.title
        self.screen = self._screen_for(seats)
        self.shown = table.view()
        self._passing = _Passing()
        self._ribbon: Sequence[Part] = ()
        self.advice: Advice | None = None  # asked for in the position that is shown
        self._tutor = tutor_for(call, self.screen) if isinstance(table, SavedTable) else None

    def _screen_for(self, seats: Seats) -> GameScreen[Any]:
        return screen_for(self.table.game)(seats, self.call.hall.config)

    def scene(self) -> Scene:
        top = self._passing
        dice, first = top.falling or self.shown, self.table.first
        marked = top.marked or (self.advice.marked if self.advice else ())
        now = Moment(self.shown, dice, top.tumble, marked, top.typed, first, self._talk)
        parts = [*self.screen.parts(now), *self._tips(), *self.plaque()]
        if self.shown.over:
            parts.append(Reason(self.reason(self.shown)))
        return Scene(self.title, self.screen.felt, [*parts, *self._ribbon, *top.overlay])

    def _tips(self) -> Sequence[Part]:
        if self.advice:
            return (self.advice.tip,)
        is_rolling = self._passing.falling is not None
        return self._tutor.tips(self.shown, is_rolling) if self._tutor else ()

    def advise(self, advice: Advice | None) -> None:
        self.advice = advice
        self.call.display.touch()

    def reason(self, view: View[Any]) -> str:
        """Why this finished round ended as it did."""
        last = view.events[-1]
        return self.forfeit_line(last.seat) if last.kind == "forfeit" else self.screen.reason(view)

    def forfeit_line(self, seat: int) -> str:
        return f"{self.screen.seats.who(seat, 'forfeit')}."

    def reseat(self, seats: Seats) -> None:
        if seats != self.screen.seats:
            self.screen = self._screen_for(seats)
        self.call.display.touch()

    def take_seat(self) -> None:
        """Show the table as it stands, with a word on what happened last."""
        view = self.table.view()
        self.show(view, view.events[-_RECENT:], briefly=True)

    def show(self, view: View[Any], news: Sequence[Event], *, briefly: bool) -> None:
        if self._tutor and view != self.shown:
            self._tutor.move_on(view)
        self.shown, self._ribbon, self.advice = view, (), None
        self.call.display.touch()
        told = filter(None, (self.screen.narrate(event, view) for event in reversed(news)))
        for line in reversed(list(islice(told, _RECAP if briefly else None))):
            self.call.display.say(line)
        self._hear_talk(view, news)

    def honour(self) -> str:
        """Puts up any cheer for the round that has just been shown. Returns its word in lights."""
        cheers = list(filter(None, events.cheer(self.call, self.table.earned)))
        self._ribbon = [Ribbon(cheer.ribbon, self.title) for cheer in cheers[:1]]
        return cheers[0].word if cheers else ""

    @property
    def is_good_round(self) -> bool:
        """Won by play, a card of the caller's own, or cheered as a record."""
        rules, is_won = self.table.rules, self.outcome(self.shown) == "won"
        is_alone = rules.solitaire and not self.table.has_opponent
        return bool(self._ribbon) or is_alone or (is_won and rules.has_choices)

    async def pause(self, prompt: Prompt) -> None:
        """Before a roll is shown."""
        await ask(self.call, played_alone(prompt), self.with_card_key({}))

    def with_card_key(self, actions: Actions) -> Actions:
        if self.screen.has_card and self.call.console.profile.plain:
            return {**actions, _WHOLE_CARD: self._read_card}
        return actions

    async def _read_card(self) -> None:
        for part in self.scene().parts:
            if isinstance(part, ScoreCard):
                for line in part.all_words():
                    self.call.console.tell(line)
        self.call.display.touch()

    def match_score(self) -> Score | None:
        return None

    def _hear_talk(self, view: View[Any], news: Sequence[Event]) -> None:
        seats = self.screen.seats
        who = seats.sitters[seats.opponents[0]].character
        if who and self.table.has_opponent:
            cues = [cue for event in reversed(news) if (cue := self.screen.cue(event, view))]
            said = self.talker.remark(who, view, cues, self.match_score())
            self._talk = self._talk if said is None else said

    def follow(self, question: Question, typed: str) -> None:
        """The table shows what the line so far would do."""
        draft = (question.marks(typed), typed[:1]) if question.marks else ((), typed)
        top = self._passing
        if draft != (top.marked, top.typed) and question.prompt.entry in ("dice", "faces"):
            self._passing = replace(top, marked=draft[0], typed=draft[1])
            self.call.display.touch()

    @contextmanager
    def showing(self, **passing: Any) -> Iterator[None]:
        """Each is a field of `_Passing`."""
        before, self._passing = self._passing, replace(self._passing, **passing)
        self.call.display.touch()
        try:
            yield
        finally:
            self._passing = before
            self.call.display.touch()

    def plaque(self) -> list[Part]:
        if self.shown.over:
            return [self._result_plaque()]
        down = self.screen.on_felt(self.shown)
        return [Plaque(with_money(f"{dollars(down)} staked"))] if down else []

    def _result_plaque(self, tally: str = "", say: str = "") -> Plaque:
        """`tally` is the score in rounds, if this was one of several."""
        outcome = self.outcome(self.shown)
        colour = {"won": LIME, "lost": PINK, "even": WHITE}[outcome]
        words = with_money(self.screen.outcome(self.shown).rstrip("."), colour)
        return Plaque((*words, (f". Match {tally}", YELLOW)) if tally else words, say, outcome)

    def outcome(self, view: View[Any]) -> Outcome:
        return outcome_of(view, self.screen.seats)
