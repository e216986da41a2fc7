"""Asking for a key or a line. Every prompt shows what may be typed."""

import asyncio
import time
from collections.abc import Callable, Container

from door.screens.spill import SAME_BREATH
from door.screens.stage import with_money
from door.screens.visit import Visit
from door.ui.input.keys import BACKSPACE, CLEAR, ENTER
from door.ui.widgets import Prompt

Options = tuple[tuple[str, str], ...]

_DOUBLED = 0.35  # an Enter this soon after another key was not meant
_HELD = 1.0  # a held key starts to repeat within this long,
_REPEAT = 0.15  # and then repeats at least this often


def _ask(visit: Visit, label: str, options: Options) -> None:
    extras = tuple((key.upper(), does) for key, (does, _) in visit.extras.items() if does)
    visit.display.ask(Prompt(with_money(label), options + extras))


async def _extra(visit: Visit, key: str) -> bool:
    if key.lower() not in visit.extras:
        return False
    expect_enter(visit)
    await visit.extras[key.lower()][1]()
    return True


def expect_enter(visit: Visit, seconds: float = SAME_BREATH) -> None:
    """An Enter that follows the last key this closely is part of it."""
    visit.spill.expect_enter(visit.key_at, seconds)


def _expect_rest(visit: Visit, key: str) -> None:
    """One key has answered, but the caller may be typing a word and Enter."""
    expect_enter(visit)
    visit.spill.expect_word(key, visit.key_at, o_is_a_move=visit.game == "yahtsee")


async def ask_key(
    visit: Visit,
    label: str,
    options: Options,
    keys: Container[str] | None = None,
    *,
    whole: bool = True,
) -> str:
    """One of `keys`, in lower case, or any key at all. `whole` takes a following Enter too."""
    _ask(visit, label, options)
    if keys is None:
        visit.spill.notice_shown(time.monotonic())
    while True:
        key = (await visit.key()).lower()
        if await _extra(visit, key):
            continue
        if keys is None or key in keys:
            visit.display.type(key.upper() if len(key) == 1 else "")
            visit.display.answered()
            if key != ENTER and (whole or visit.console.link.echoes):
                _expect_rest(visit, key)
            return key
        if len(key) == 1 and key != " ":
            visit.display.warn(f"The key {key.upper()} does nothing here.")


async def confirm(visit: Visit, question: str) -> bool:
    return await ask_key(visit, question, (("Y", "yes"), ("N", "no")), {"y", "n"}) == "y"


async def wait_for_key(visit: Visit, label: str = "Press Enter to go on.") -> None:
    await ask_key(visit, label, ())


async def ask_line(
    visit: Visit,
    label: str,
    options: Options = (),
    *,
    hot: Container[str] = (),
    edit: Callable[[str], str] | None = None,
    bare_enter: bool = True,
) -> str:
    """A command's text. On an empty line, a key of `hot` answers by itself.

    With `edit`, the scene follows the text, which `edit` may rewrite after each key.
    """
    _ask(visit, label, options)
    line = _Line(visit)
    while True:
        key = await visit.key()
        if (key == "?" or not line.text) and await _extra(visit, key):
            continue
        if not line.text and key.lower() in hot:
            visit.display.type(key.upper())
            visit.display.answered()
            _expect_rest(visit, key.lower())
            return key.lower()
        if key != ENTER:
            line.take(key)
            if edit:
                line.text = edit(line.text)
                visit.display.touch()
            visit.display.type(line.text)
        elif (line.text.strip() or bare_enter) and line.finish():
            return line.text.strip()


async def ask_text(
    visit: Visit, label: str, options: Options = (), *, secret: bool = False, longest: int = 0
) -> str:
    """Free text, in which a slash is only a command at the very start, and never in a secret."""
    _ask(visit, label, options)
    line = _Line(visit, longest)
    while True:
        key = await visit.key(slash=not (secret or line.text))
        if key == BACKSPACE and not line.text and visit.asides:
            key = ENTER  # backing out of a command, or of a line of chat
        if key != ENTER:
            line.take(key)
            visit.display.type("" if secret else line.text)
        elif line.finish():
            return line.text if secret else line.text.strip()


class _Line:
    def __init__(self, visit: Visit, longest: int = 0) -> None:
        self._visit = visit
        limit = visit.config.limits.line_length
        self._longest = min(longest or limit, limit)
        self._lost = 0  # characters typed past the end
        self.text = ""

    def take(self, key: str) -> None:
        if key == CLEAR:
            self.text, self._lost = "", 0
        elif key == BACKSPACE and self._lost:
            self._lost -= 1
        elif key == BACKSPACE:
            self.text = self.text[:-1]
        elif len(self.text) < self._longest:
            self.text += key
        else:
            self._lost += 1

    def finish(self) -> bool:
        """False if the line was too long: part of an answer is never taken for the whole."""
        display = self._visit.display
        if not self._lost:
            display.answered()
            return True
        self.take(CLEAR)
        display.warn(f"That is too long: a line takes {self._longest} characters at most.")
        display.type("")
        return False


async def was_meant(visit: Visit, asked_at: float) -> bool:
    """Whether the key just read was pressed on purpose, for a prompt first shown at `asked_at`."""
    gap = visit.key_at - visit.previous_key_at
    if visit.key_at < asked_at or gap < _DOUBLED:
        return False
    if gap < _HELD:
        await asyncio.sleep(max(0, visit.key_at + _REPEAT - time.monotonic()))
        waiting = visit.console.keys
        return not (waiting and waiting[0][0] == ENTER)
    return True
