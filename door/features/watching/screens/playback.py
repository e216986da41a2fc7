"""Going through a finished round between callers, with every die shown."""

from door.call.addresses import of_round
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.live_page import room_prompt
from door.features.watching.screens.display import WatcherDisplay
from door.features.watching.service.reels import Playback, WatchedTable, playbacks_of
from door.tables.animation import show_views
from door.ui.input.keys import BACKSPACE, ENTER, ESCAPE
from door.ui.prompt import Choice, Prompt

_ON = (Choice(ENTER, "next"), Choice("n", ""), Choice(" ", ""), Choice("p", "play on"))
_BACK = (Choice("b", "back"), Choice(BACKSPACE, ""))
_LEAVE = Choice("q", "leave")
_PLAYING = Prompt("Playing on.", (Choice("p", "pause"), _LEAVE))
_LEAST_BEAT, _BEATS = 0.25, 3  # between steps, as it plays on


async def play_back(call: Call, round_id: int) -> None:
    """Raises Refused, with the reason, unless they may see it, and it was played to its end.

    A series is played from its first round, and its steps run on from each round into the next.
    """
    playback = await _playback_of(call, round_id)
    if in_series := playback.facts.in_series:
        playback = await _playback_of(call, in_series.first_round)
    with call.addresses.at(f"{of_round(round_id)}/playback"):
        await _Replayer(call, playback).run()


async def _playback_of(call: Call, round_id: int) -> Playback:
    return await playbacks_of(call.hall).of_round(call.player.id, round_id)


class _Replayer:
    def __init__(self, call: Call, playback: Playback) -> None:
        self._call = call
        self._load(playback)

    async def run(self) -> None:
        call, pressed = self._call, ""
        with call.at("playback", lambda: self._display.scene(), game=self._table.game):
            self._jump_to(0)
            while pressed not in ("q", ESCAPE):
                with forgiving(call):
                    answer = await ask(call, self._prompt(), self._display.with_card_key({}))
                    pressed = await self._obey(answer)

    async def _obey(self, pressed: str) -> str:
        """Returns the last key pressed, which may be one that stopped it playing on."""
        if pressed == "p":
            return await self._play_on()
        if pressed in ("b", BACKSPACE):
            await self._step_back()
        elif pressed in ("s", "e"):
            self._jump_to(0 if pressed == "s" else self._table.last_frame)
        elif pressed != "q":
            await self._step()
        return pressed

    def _load(self, playback: Playback) -> None:
        self._round_before = playback.round_before
        self._round_after = (
            playback.facts.in_series.next_round if playback.facts.in_series else None
        )
        self._table = WatchedTable(playback.facts, playback.reel, 0, self._call.hall.chance)
        self._display = WatcherDisplay(self._call, self._table, is_live=False)

    @property
    def _is_at_end(self) -> bool:
        return self._table.is_over and not self._round_after

    def _prompt(self) -> Prompt:
        """Every key stays on offer at either end, so that one held down does no harm."""
        table, in_series = self._table, self._table.facts.in_series
        label = f"Round {in_series.before.played + 1}, step" if in_series else "Step"
        label += f" {table.frame + 1:,} of {table.last_frame + 1:,}"
        offered = (
            *_ON,
            *_BACK,
            Choice("s", "start", weight="quiet"),
            Choice("e", "end", weight="quiet"),
        )
        ending = ": the end." if self._is_at_end else "."
        return room_prompt(label + ending, *offered, back=_LEAVE.does)

    async def _step(self) -> None:
        table = self._table
        if not table.is_over:
            table.go_to(table.frame + 1)
            await show_views(self._display, [table.view()], pauses=False)
        elif self._round_after:
            self._load(await _playback_of(self._call, self._round_after))
            self._jump_to(0)
        else:
            self._jump_to(table.frame)

    async def _step_back(self) -> None:
        if self._table.frame == 0 and self._round_before:
            self._load(await _playback_of(self._call, self._round_before))
            self._jump_to(self._table.last_frame)
        else:
            self._jump_to(self._table.frame - 1)

    async def _play_on(self) -> str:
        """To the end, or until a key, which is returned. From the end, the round starts again."""
        call = self._call
        if self._is_at_end:
            self._jump_to(0)
        while True:
            call.display.hush()
            await self._step()
            if self._is_at_end:
                return ""
            if not call.console.profile.plain:
                call.display.ask(_PLAYING)
            beats = 2 * _BEATS if self._table.is_over else _BEATS
            with call.waiter.excused():
                pressed = await call.key(beats * max(_LEAST_BEAT, call.options.chosen.delay))
            if pressed:
                return pressed.lower()

    def _jump_to(self, frame: int) -> None:
        table, display = self._table, self._display
        table.go_to(frame)
        told = len(table.reel[table.frame - 1].events) if table.frame else 0
        view = table.view()
        self._call.display.hush()
        display.show(view, view.events[told:], briefly=False)
        if view.over:
            self._call.console.tell(display.screen.outcome(view))
