"""One table on the caller's screen. It lags the round while what is committed is being shown."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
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
from door.tables.games import APPEARANCES, screen_for
from door.tables.layouts.several import card_key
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
_OTHER_CARDS = Choice("=", "other cards", spare=True, touch_label="")
_RECAP = 3  # about as many sentences as the message row holds
_RECENT = 10  # events, among which to find them


class _Passing(Struct, frozen=True):
    """What is shown on top of the round as it stands, for the moment."""

    falling: View[Any] | None = None  # the view whose dice are in the air, or are being unveiled
    tumble: int = 0
    step: int = 0
    marked: Places = ()
    typed: str = ""
    overlay: Sequence[Part] = ()


class Advice(Struct, frozen=True):
    """A hint, or the odds."""

    tip: Tip
    move: str = ""
    marked: Places = ()  # the dice that the move names


class TableDisplay:
    def __init__(self, call: Call, table: Table, seats: Seats, title: str = "") -> None:
        self.call = call
        self.talker = call.talker
        self._talk, self._speaker = "", 0
        self._other_card: int | None = None  # asked for in this turn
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

    def _moment(self, *, has_tip: bool = False) -> Moment[Any]:
        top = self._passing
        return Moment(
            view=self.shown,
            dice=top.falling or self.shown,
            tumble=top.tumble,
            marked=top.marked or (self.advice.marked if self.advice else ()),
            typed=top.typed,
            next_first=self.table.first,
            talk=self._talk,
            speaker=self._speaker,
            other_card=self._other_card,
            has_tip=has_tip,
            step=top.step,
        )

    def scene(self) -> Scene:
        top, tips = self._passing, self._tips()
        has_stage = self.call.console.is_terminal and not self.call.console.profile.plain
        now = self._moment(has_tip=has_stage and bool(tips))
        parts = [*self.screen.parts(now), *tips, *self.plaque()]
        if self.shown.over:
            parts.append(Reason(self.reason(self.shown)))
        felt = APPEARANCES[self.table.game].felt
        return Scene(self.title, felt, [*parts, *self._ribbon, *top.overlay])

    def _tips(self) -> Sequence[Part]:
        if self._passing.step:
            return ()
        if self.advice:
            return (self.advice.tip,)
        boxes, is_rolling = self.screen.tip_boxes(), self._passing.falling is not None
        return self._tutor.tips(self.shown, boxes, is_rolling) if self._tutor else ()

    def advise(self, advice: Advice | None) -> None:
        self.advice = advice
        self.call.display.touch()

    def reason(self, view: View[Any]) -> str:
        """Why this finished round ended as it did."""
        last = view.events[-1]
        if last.kind == "forfeit" and not self.screen.seats.are_several:
            return self.forfeit_line(last.seat)
        return self.screen.reason(view)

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
        is_new = view != self.shown
        if self._tutor and is_new:
            self._tutor.move_on(view)
        if view.active != self.shown.active:
            self._other_card = None
        self.shown, self._ribbon, self.advice = view, (), None
        self.call.display.touch()
        told = [(event, line) for event in news if (line := self._narrate(event, view))]
        for index, (event, line) in enumerate(told):
            if not briefly or index >= len(told) - _RECAP:
                self.call.display.say(line)
            if is_new and (more := self.screen.read_out(event, view)):
                self.call.console.tell(more)
        self._hear_talk(view, news)

    def _narrate(self, event: Event, view: View[Any]) -> str:
        """Among several the round goes on, so this is the time to say why a seat has gone."""
        if event.kind == "forfeit" and self.screen.seats.are_several:
            return self.forfeit_line(event.seat)
        return self.screen.narrate(event, view)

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
        if self.screen.has_card and self.screen.seats.are_several:
            by_seat = {
                Choice(card_key(seat), "", "word", on="list"): partial(self._show_card, seat)
                for seat in range(self.shown.seats)
            }
            return {**actions, _OTHER_CARDS: self._show_other_cards, **by_seat}
        if self.screen.has_card and self.call.console.profile.plain:
            return {**actions, _WHOLE_CARD: self._read_cards}
        return actions

    async def _read_cards(self) -> None:
        now = self._moment()
        seats = range(self.shown.seats)
        parts = (
            part for seat in seats for part in self.screen.parts(replace(now, other_card=seat))
        )
        cards = (part for part in parts if isinstance(part, ScoreCard))
        for line in dict.fromkeys(line for card in cards for line in card.all_words()):
            self.call.console.tell(line)
        self.call.display.touch()

    async def _show_other_cards(self) -> None:
        """The next one; but plain mode has room for them all."""
        if self.call.console.profile.plain:
            await self._read_cards()
            return
        first, other = self.screen.cards_shown(self._moment())
        onward = ((other + step) % self.shown.seats for step in (1, 2))
        await self._show_card(next(seat for seat in onward if seat != first))

    async def _show_card(self, seat: int) -> None:
        self._other_card = seat
        self.call.display.announce(f"{self.screen.seats.whose(seat)} card is shown.")

    def match_score(self) -> Score | None:
        return None

    def _hear_talk(self, view: View[Any], news: Sequence[Event]) -> None:
        """The characters speak to the caller, so a watcher hears nothing."""
        seats = self.screen.seats
        if seats.watched:
            return
        if seats.are_several:
            self._hear_talk_among_several(view, news)
            return
        who = seats.sitters[seats.opponents[0]].character
        if who and self.table.has_opponent:
            cues = [cue for event in reversed(news) if (cue := self.screen.cue(event, view))]
            said = self.talker.remark(who, view, cues, self.match_score())
            self._talk = self._talk if said is None else said

    def _hear_talk_among_several(self, view: View[Any], news: Sequence[Event]) -> None:
        seats = self.screen.seats
        house = {seat: each.character for seat, each in enumerate(seats.sitters) if each.character}
        if house:
            cues = [(event.seat, self.screen.cue(event, view)) for event in reversed(news)]
            if said := self.talker.remark_among(house, view, cues):
                self._speaker, self._talk = said

    def follow(self, question: Question, typed: str) -> None:
        """The table shows what the line so far would do."""
        draft = (question.marks(typed), typed[:1]) if question.marks else ((), typed)
        top = self._passing
        if draft != (top.marked, top.typed) and question.prompt.entry in ("dice", "faces", "bid"):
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
        if down and self.screen.seats.are_several:
            return [Plaque(with_money(f"{dollars(down * self.shown.seats)} in the pot"))]
        return [Plaque(with_money(f"{dollars(down)} staked"))] if down else []

    def _result_plaque(self, tally: str = "", say: str = "") -> Plaque:
        """`tally` is the score in rounds, if this was one of several."""
        outcome = self.outcome(self.shown)
        colour = {"won": LIME, "lost": PINK, "even": WHITE}[outcome]
        words = with_money(self.screen.outcome(self.shown).rstrip("."), colour)
        return Plaque((*words, (f". Match {tally}", YELLOW)) if tally else words, say, outcome)

    def outcome(self, view: View[Any]) -> Outcome:
        return outcome_of(view, self.screen.seats)
