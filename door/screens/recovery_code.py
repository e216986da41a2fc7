"""Showing a new recovery code. It asks nothing and takes no key, so no habit or script trips."""

import time
from contextlib import suppress

from door.base.errors import Refused, StoreFailure
from door.call.call import Call
from door.call.places import Places
from door.core.sign_in.own_account import OwnAccount
from door.ui.console import Console
from door.ui.parts.codes import Code
from door.ui.parts.part import Part

_ADVICE = "Write it down: it resets a forgotten password. Options can make another."
_HOMES = ("menu", "options", "account")
_TIME_TO_COPY, _MOST_SHOWINGS = 30.0, 3  # seconds


async def show_owed_code(call: Call) -> None:
    """Every new password brings one. If it cannot be made now, it is still owed next time."""
    own = OwnAccount(call.player, call.session)
    with suppress(Refused, StoreFailure):
        if await own.is_owed_code():
            show_code(call, await own.renew_code())


def show_code(call: Call, code: str) -> None:
    slip = _Slip(call.console, call.places, Code("Your recovery code", code, _ADVICE))
    call.display.extra = slip.parts
    call.display.touch()


class _Slip:
    """When the code shows: in the main hall and the options, and elsewhere only until a move.

    One who has hurried past it finds it again on coming back.
    """

    def __init__(self, console: Console, places: Places, code: Code) -> None:
        self._console, self._places, self._code = console, places, code
        self._first_shown: float | None = None
        self._first_question = ""
        self._has_moved = False
        self._since: float | None = None  # while it is showing
        self._showings, self._seconds = 0, 0.0

    def parts(self) -> list[Part]:
        now, is_wanted = time.monotonic(), self._is_wanted()
        if is_wanted and self._since is None:
            self._since = now
        elif not is_wanted and self._since is not None:
            self._showings += 1
            self._seconds += now - self._since
            self._since = None
        return [self._code] if is_wanted else []

    def _is_wanted(self) -> bool:
        if self._first_shown is None:
            self._first_shown, self._first_question = time.monotonic(), self._question()
            return True
        if self._console.profile.plain:  # where a line that has been said stays
            return False
        if self._showings >= _MOST_SHOWINGS or self._seconds >= _TIME_TO_COPY:
            return False
        # In a browser a touch may only scroll the page, or copy the code.
        is_move = self._console.is_terminal or self._question() != self._first_question
        self._has_moved |= is_move and self._console.keyboard.last_typed_at > self._first_shown
        return self._places.top.name in _HOMES or not self._has_moved

    def _question(self) -> str:
        prompt = self._places.top.prompt
        return prompt.label if prompt else ""
