"""One caller's terminal: its keyboard, and whichever presenter suits it."""

import asyncio
import time

from door.transports.link import Link
from door.ui import sound
from door.ui.centring import NO_MARGIN, Centring, moved
from door.ui.console import Console
from door.ui.input.keys import ESCAPE_WAIT, REDRAW, CursorReport, Input, KeyDecoder
from door.ui.input.line_mode import LineModeDetector
from door.ui.page import Page
from door.ui.presenters.ansi import CLEAR, AnsiPresenter
from door.ui.presenters.plain import PlainPresenter
from door.ui.profile import ASK_CHARSET, ASK_DEVICE, Evidence, Profile, TerminalOptions, resolve

_PROBE_WAIT = 0.5  # a later answer still counts, and redraws
_BEHIND = 2048  # unsent bytes at which a link is too slow for animation
_BELL_GAP = 5.0
_ASK_CURSOR = b"\x1b[6n"
_NEAR_THE_EDGE = 20  # the character set's answer is a column before this, and the size's beyond


class TerminalConsole(Console):
    is_terminal = True

    def __init__(self, link: Link, evidence: Evidence) -> None:
        super().__init__()
        self.link = link
        self._evidence = evidence
        self._decoder = KeyDecoder()
        self._escape_timer: asyncio.TimerHandle | None = None
        self._line_mode = LineModeDetector()
        self._probing = False
        self._has_shown = False
        self._is_fresh = True  # the next page starts from a clear screen
        self._unsent = b""
        self._rang_at = -_BELL_GAP
        self._centring = Centring(evidence.columns, evidence.rows)
        self._margin = NO_MARGIN
        self.profile = self._resolve()
        self._presenter = self._new_presenter()
        link.listen(self)

    # The link's side.

    def received(self, data: bytes) -> None:
        self.heard()
        now = time.monotonic()
        inputs = self._decoder.feed(data, now)
        if self.link.may_echo_unasked:
            self._watch_for_lines(data, inputs)
        self._take(inputs, now)
        if self._escape_timer:
            self._escape_timer.cancel()
            self._escape_timer = None
        if self._decoder.may_hold_escape:
            self._escape_timer = asyncio.get_running_loop().call_later(ESCAPE_WAIT, self._paused)

    def _paused(self) -> None:
        self._take(self._decoder.pause(), time.monotonic())

    def _watch_for_lines(self, data: bytes, inputs: list[Input]) -> None:
        has_reply = self._probing and any(isinstance(each, CursorReport) for each in inputs)
        self._line_mode.hear(data, has_reply=has_reply, is_late=self._has_shown)
        if self.link.echoes != self._line_mode.is_certain:
            self.link.echoes = self._line_mode.is_certain
            self._reconsider()

    def _take(self, inputs: list[Input], now: float) -> None:
        for found in inputs:
            if isinstance(found, str):
                self.keyboard.add(found, now)
            elif isinstance(found, CursorReport):
                self._hear_cursor(found)
            else:
                self._evidence.plays_music = found.plays_music
                self._reconsider()
        self.wake()

    def _hear_cursor(self, report: CursorReport) -> None:
        if report.column >= _NEAR_THE_EDGE:
            self._centring.hear((report.column, report.row))
        if self._probing:
            self._probing, self._evidence.column = False, report.column
        self._reconsider()

    def changed(self) -> None:
        self._reconsider(redraw=self._evidence.size not in (None, self.link.size))

    # The hall's side.

    @property
    def terminal(self) -> str:
        return self.link.terminal

    @property
    def echoes(self) -> bool:
        return self.link.echoes

    @property
    def shows_secrets(self) -> bool:
        link = self.link
        if link.echoes:
            return not link.hides_on_request
        return link.may_echo_unasked and self._line_mode.is_likely and self.profile.plain

    async def greet(self, line: str) -> None:
        """Show something at once, and ask the terminal whatever the board has not told us."""
        if self._evidence.ansi is None or self._evidence.charset is None:
            self._probing = self._evidence.ansi is not False
        if self._probing:
            greeting = PlainPresenter(self.profile.width, echo=False).tell(line)
            self.link.write(b"\r\n" + greeting + ASK_DEVICE + ASK_CHARSET)
        elif self._evidence.ansi and not self._evidence.terminal:
            self.link.write(ASK_DEVICE)
        deadline = time.monotonic() + _PROBE_WAIT
        while self._probing and not self.gone and time.monotonic() < deadline:
            await self.wait(deadline - time.monotonic())

    def _ask_for_a_sign(self) -> None:
        if not self.profile.plain:
            self.link.write(_ASK_CURSOR)

    def use_options(self, options: TerminalOptions) -> None:
        self.options = options
        self._reconsider()

    def _reconsider(self, redraw: bool = False) -> None:
        """Work out the profile again. If the page must look different, ask for it anew."""
        margin = self._margin
        before, self.profile = self.profile, self._resolve()
        if self.profile.plain and not before.plain and self._presenter.leave():
            self._write(CLEAR)
        if isinstance(self._presenter, PlainPresenter):
            self._presenter.echo = not self.link.echoes
            self._presenter.charset = self.profile.charset
        if redraw or margin != self._margin or _appearance(before) != _appearance(self.profile):
            self.forget_page()
            if self._has_shown:
                self.keyboard.put_first(REDRAW)
                self.wake()

    def forget_page(self) -> None:
        self._write(self._presenter.answered())
        self._presenter = self._new_presenter()
        self._is_fresh = True

    def show(self, page: Page) -> None:
        self._has_shown = True
        if page.prompt:  # between two prompts, a password typed again too soon stays hidden
            self.link.hide_typing(page.prompt.entry == "secret")
        if self._is_fresh and not (self.profile.plain or self.link.echoes):
            self._write(self._centring.question())
        self._is_fresh = False
        self._write(moved(self._presenter.show(page), self._margin))

    def retype(self, typed: str) -> None:
        self._write(moved(self._presenter.retype(typed), self._margin))

    def tell(self, line: str) -> None:
        self._write(self._presenter.tell(line))

    def answered(self) -> None:
        self._write(self._presenter.answered())

    def play(self, tune: sound.Tune, pitch: int) -> None:
        if self.profile.music == "ansi":
            self._write(sound.ansi_music(tune, pitch))
        elif self.profile.music == "vt":
            self._write(sound.vt_notes(tune, pitch))
        elif tune in ("win", "alert") and time.monotonic() - self._rang_at >= _BELL_GAP:
            self._rang_at = time.monotonic()
            self._write(sound.BELL)

    def flush(self) -> None:
        if self._unsent:
            self.link.write(self._unsent)
            self._unsent = b""

    @property
    def behind(self) -> bool:
        return self.link.unsent > _BEHIND

    def leave(self, last_words: str) -> None:
        """Put the terminal back in order, with a parting line under whatever it shows."""
        self.link.hide_typing(False)
        plain = PlainPresenter(self.profile.width, echo=False, charset=self.profile.charset)
        parting = self._presenter.leave(more_to_say=bool(last_words))
        if last_words:
            parting += plain.tell(last_words)
        self._write(moved(parting, self._margin))
        if self._margin != NO_MARGIN:
            self._write(b"\r")  # whatever comes next starts at the window's edge
        self.flush()

    async def close(self) -> None:
        await self.link.close()

    def _resolve(self) -> Profile:
        seen, link = self._evidence, self.link
        seen.terminal, seen.size, seen.echoes = link.terminal, link.size, link.echoes
        profile = resolve(seen, self.options)
        self._decoder.use_charset(profile.charset)
        self._centring.follow(link.size)
        self._margin = NO_MARGIN if profile.plain else self._centring.margin
        return profile

    def _new_presenter(self) -> AnsiPresenter | PlainPresenter:
        if self.profile.plain:
            return PlainPresenter(
                self.profile.width, echo=not self.link.echoes, charset=self.profile.charset
            )
        return AnsiPresenter(self.profile)

    def _write(self, data: bytes) -> None:
        self._unsent += data


def _appearance(profile: Profile) -> object:
    return profile.width if profile.plain else (profile.charset, profile.mono)
