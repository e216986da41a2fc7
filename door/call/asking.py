"""Putting a prompt to the caller, and taking only what it offers."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from msgspec.structs import replace

from door.base.errors import DatabaseGone, MaybeSaved, Refused, StoreFailure
from door.base.log import SPARINGLY
from door.call.call import Call
from door.call.exits import AskAgain
from door.call.places import Action
from door.ui.input.keys import CLEAR, ENTER, ESCAPE
from door.ui.input.line import LineEditor
from door.ui.prompt import NO, YES, Choice, Prompt, offer_of, with_choices
from engine.moves import IllegalMove
from engine.tables import DamagedTable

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
    draft: str = "",
) -> str:
    """The key pressed, in lower case, or the line typed. Enter by itself is the empty answer."""
    return await _Asking(call, prompt, actions or {}, on_edit).answer(draft)


async def confirm(call: Call, question: str, *, binding: bool = False) -> bool:
    offered = replace(YES, binding=binding), NO
    return await ask(call, Prompt(question, offered, escape=NO.key)) == YES.key


async def wait_for_key(call: Call, label: str = "Press Enter to go on.") -> None:
    await ask(call, Prompt(label, any_key=True, harmless=True, touch_label="When you are ready."))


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


_ANY_KEY_WORDS = ("roll", "go", "ok", "okay", "next", "start")
_MOVES = ("amount", "dice", "faces")  # the kinds of line that cost something


class _Asking:
    def __init__(
        self, call: Call, prompt: Prompt, actions: Actions, on_edit: Callable[[str], None] | None
    ) -> None:
        self._call, self._display, self._keyboard = call, call.display, call.console.keyboard
        self._prompt = with_choices(prompt, tuple(actions)) if actions else prompt
        self._pressed = offer_of(self._prompt).pressed
        self._actions, self._on_edit = actions, on_edit
        self._line = LineEditor(prompt.longest or call.hall.config.limits.line_length)
        self._asked_at = time.monotonic()

    async def answer(self, draft: str) -> str:
        prompt, line = self._prompt, self._line
        self._display.ask(prompt)
        if not self._call.console.echoes:  # such a client could not rub a draft out
            for key in draft:
                self._edit(key)
        if prompt.any_key:
            self._keyboard.notice_shown()
        while True:
            # In free text a slash is only a command at the very start, and never in a secret.
            in_text = prompt.entry == "secret" or (prompt.entry == "text" and bool(line.text))
            key = await self._call.key(slash=not in_text)
            answer = await (self._in_line(key) if line.text else self._first(key))
            if answer is not None:
                self._display.answered()
                return answer

    # Each of these returns the answer, if the key completes one.

    async def _first(self, key: str) -> str | None:
        prompt = self._prompt
        if key == ESCAPE and prompt.escape is not None:
            return prompt.escape
        choice = self._choice(key.lower())
        if choice and not self._starts_other_word(choice):
            return await self._chosen(choice)
        if prompt.entry in _MOVES and self._keyboard.chatter.is_under_way:
            self._display.announce("Pause a moment, then type that again, if it was meant.")
        elif prompt.entry:
            self._edit(key)
        elif choice:
            self._keyboard.drop_rest_of_line()
            self._display.warn("One key is answer enough here.")
        elif len(key) == 1 and key != " ":
            self._display.warn(f"The key {key.upper()} does nothing here.")
            self._keyboard.did_nothing()
            if self._keyboard.whole_word() and not prompt.harmless:
                self._keyboard.drop_rest_of_line()
        return None

    async def _in_line(self, key: str) -> str | None:
        prompt, line = self._prompt, self._line
        choice = self._pressed.get(key)
        if choice and choice.mid_line == "answers":
            return await self._chosen(choice)
        if key != ENTER:
            clears = key == ESCAPE or (choice and choice.mid_line == "clears")
            self._edit(CLEAR if clears else key)
        elif line.too_long:
            self._refuse_long_line()
        elif prompt.entry == "secret":
            return line.text
        elif line.text.strip():
            return line.text.strip()
        else:
            self._edit(CLEAR)
            return await self._first(key)
        return None

    async def _chosen(self, choice: Choice) -> str | None:
        keyboard, is_offered = self._keyboard, choice.key in self._pressed
        is_free = (self._prompt.harmless and not choice.binding) or choice in self._actions
        if not (is_free or await self._is_meant(choice)):
            return None
        if choice.key == ENTER:
            return ""
        is_word = bool(keyboard.whole_word())
        keyboard.answered(choice.words)
        if is_word and not (is_offered or self._prompt.harmless):
            keyboard.drop_rest_of_line()
        if choice in self._actions:
            await self._actions[choice]()
            return None
        if len(choice.key) == 1 and is_offered:
            self._display.type(choice.key.upper())
        return choice.key

    def _choice(self, key: str) -> Choice | None:
        if key in self._pressed:
            return self._pressed[key]
        if self._prompt.any_key:
            return Choice(key, "", also=_ANY_KEY_WORDS)
        return Choice(key, "") if len(key) == 1 and key in self._prompt.explained else None

    def _starts_other_word(self, choice: Choice) -> bool:
        """Whoever sends the line "help" does not mean H."""
        if self._prompt.harmless or self._prompt.any_key:
            return False
        word = self._keyboard.whole_word()
        return bool(word) and not any(whole.startswith(word) for whole in choice.words)

    async def _is_meant(self, choice: Choice) -> bool:
        keyboard = self._keyboard
        if wait := keyboard.time_to_tell():
            await asyncio.sleep(wait)
        is_added = keyboard.is_added() and not self._prompt.any_key
        is_hasty = choice.deliberate and keyboard.is_hasty(self._asked_at)
        if not (keyboard.is_held() or is_added or is_hasty or await self._is_talk(choice)):
            return True
        name = "Enter" if choice.key == ENTER else choice.key.upper() if choice.does else "a key"
        self._display.announce(f"Pause a moment, then press {name}, if that was meant.")
        return False

    async def _is_talk(self, choice: Choice) -> bool:
        chatter = self._keyboard.chatter
        if choice.binding and (chatter.follows_stray or await self._starts_talk(choice)):
            chatter.note_talk()
        return chatter.is_under_way and choice.key != self._prompt.escape

    async def _starts_talk(self, choice: Choice) -> bool:
        """Not at a harmless prompt, where what follows may be the next question's answer."""
        if self._prompt.harmless:
            return False
        while wait := self._keyboard.time_to_spell():
            await asyncio.sleep(wait)
        return self._keyboard.starts_talk(choice.words)

    def _edit(self, key: str) -> None:
        self._line.take(key)
        self._display.type("" if self._prompt.entry == "secret" else self._line.text)
        if self._on_edit:
            self._on_edit(self._line.text)

    def _refuse_long_line(self) -> None:
        line = self._line
        self._display.warn(f"That is too long: a line takes {line.longest} characters at most.")
        if self._prompt.longest and not self._call.console.echoes:
            line.cut()
        else:
            self._edit(CLEAR)
