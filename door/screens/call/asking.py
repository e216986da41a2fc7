"""Putting a prompt to the caller, and taking only what it offers."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from door.errors import DatabaseGone, MaybeSaved, Refused, StoreFailure
from door.log import SPARINGLY
from door.screens.call.call import Call
from door.screens.call.exits import AskAgain
from door.screens.call.places import Action
from door.ui.input.keys import CLEAR, ENTER
from door.ui.input.line import LineEditor
from door.ui.prompt import YES_OR_NO, Choice, Prompt, offer_of, with_choices
from engine._tables import DamagedTable
from engine.moves import IllegalMove

log = logging.getLogger(__name__)

Actions = Mapping[Choice, Action]  # choices that do something, and leave the prompt still asking

NOT_SAVED = "The hall could not save that, so it did not happen. Nothing is lost."
MAYBE_SAVED = "The hall's disk failed. That is undone for now, but it may have happened."
TABLE_DAMAGED = "That needs a file that is damaged. Nothing is lost; please tell the sysop."


async def ask(
    call: Call,
    prompt: Prompt,
    actions: Actions | None = None,
    on_edit: Callable[[str], None] | None = None,
) -> str:
    """The key pressed, in lower case, or the line typed. Enter by itself is the empty answer."""
    call.hall.store.require_files()  # a prompt may say that everything is saved
    return await _Asking(call, prompt, actions or {}, on_edit).answer()


async def confirm(call: Call, question: str) -> bool:
    return await ask(call, Prompt(question, YES_OR_NO)) == "y"


async def wait_for_key(call: Call, label: str = "Press Enter to go on.") -> None:
    await ask(call, Prompt(label, any_key=True))


@contextmanager
def forgiving(call: Call) -> Iterator[None]:
    """A request that goes wrong costs nothing: the caller gets a reason, and is asked again."""
    try:
        yield
    except AskAgain:
        pass
    except (IllegalMove, Refused) as reason:
        call.display.warn(str(reason))
    except DamagedTable as damage:
        log.error("%s", damage, extra=SPARINGLY)
        call.display.warn(TABLE_DAMAGED)
    except DatabaseGone:
        raise
    except StoreFailure as failure:
        log.error("%s", failure)
        call.display.warn(MAYBE_SAVED if isinstance(failure, MaybeSaved) else NOT_SAVED)


class _Asking:
    def __init__(
        self, call: Call, prompt: Prompt, actions: Actions, on_edit: Callable[[str], None] | None
    ) -> None:
        self._call, self._display, self._keyboard = call, call.display, call.console.keyboard
        self._prompt = with_choices(prompt, tuple(actions)) if actions else prompt
        self._pressed = offer_of(self._prompt).pressed
        self._actions, self._on_edit = actions, on_edit
        limit = call.hall.config.limits.line_length
        self._line = LineEditor(min(prompt.longest or limit, limit))
        self._asked_at = time.monotonic()

    async def answer(self) -> str:
        prompt, line = self._prompt, self._line
        self._display.ask(prompt)
        if prompt.any_key:
            self._keyboard.notice_shown()
        while True:
            # In free text a slash is only a command at the very start, and never in a secret.
            in_text = prompt.entry == "secret" or (prompt.entry == "text" and bool(line.text))
            answer = await self._take(await self._call.key(slash=not in_text))
            if answer is not None:
                self._display.answered()
                return answer

    async def _take(self, key: str) -> str | None:
        """The answer, if this key completes one."""
        prompt, text, name = self._prompt, self._line.text, key.lower()
        choice = self._pressed.get(name)
        if choice and choice in self._actions and (not text or key == "?"):
            self._keyboard.expect_enter()
            await self._actions[choice]()
            return None
        if key == ENTER and (text if prompt.entry == "secret" else text.strip()):
            return self._whole_line()
        if not text or key == ENTER:
            if choice:
                return await self._chosen(choice)
            if prompt.any_key or name in prompt.explained:
                return await self._chosen(Choice(name, ""))
        if prompt.entry and key != ENTER:
            self._edit(CLEAR if prompt.entry == "dice" and key == "0" else key)
        elif len(key) == 1 and key != " ":
            self._display.warn(f"The key {key.upper()} does nothing here.")
        return None

    async def _chosen(self, choice: Choice) -> str | None:
        keyboard = self._keyboard
        if choice.careful:
            await asyncio.sleep(keyboard.time_to_tell())
            if not keyboard.was_meant(self._asked_at):
                # The result of the last round stays on the table, and the message is free.
                self._display.announce("Pause a moment, then press Enter, if that was meant.")
                return None
        if choice.key == ENTER:
            return ""
        if len(choice.key) == 1:
            self._display.type(choice.key.upper())
        if not choice.alone:
            keyboard.expect_word(choice.key, choice.words)
        elif self._call.console.link.echoes:
            keyboard.expect_enter()
        return choice.key

    def _edit(self, key: str) -> None:
        self._line.take(key)
        self._display.type("" if self._prompt.entry == "secret" else self._line.text)
        if self._on_edit:
            self._on_edit(self._line.text)

    def _whole_line(self) -> str | None:
        line = self._line
        if not line.too_long:
            return line.text if self._prompt.entry == "secret" else line.text.strip()
        self._display.warn(f"That is too long: a line takes {line.longest} characters at most.")
        self._edit(CLEAR)
        return None
