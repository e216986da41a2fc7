"""Turning what a caller presses into the answer to one prompt.

1. A key counts at once, and can be typed ahead. The Enter that comes in one piece with it is part
   of it.
2. A guarded choice must come after its prompt, and a guarded Enter after a pause too.
3. In company, whatever is not a choice begins a line, and a line that is no move is a `Remark`.

A browser keeps these rules itself, in `static/shell/keys.js`, and sends what comes of them.
"""

import re
import time
from collections.abc import Callable, Mapping

from door.call.call import Call
from door.call.exits import AskAgain, Remark
from door.call.places import Action
from door.ui.input.actions import BACK, DRAFT, GO_ON, SEND, Act
from door.ui.input.keys import CLEAR, ENTER, ESCAPE, as_choice, in_ascii_forms
from door.ui.input.line import LineEditor
from door.ui.prompt import Choice, Prompt, key_name, offer_of, with_choices

LONGEST_REMARK = 240


class Answering:
    def __init__(
        self,
        call: Call,
        prompt: Prompt,
        actions: Mapping[Choice, Action],
        on_edit: Callable[[str], None] | None,
    ) -> None:
        self._call, self._display, self._keyboard = call, call.display, call.console.keyboard
        self._prompt = with_choices(prompt, tuple(actions)) if actions else prompt
        self._offer = offer_of(self._prompt)
        self._actions, self._on_edit = actions, on_edit
        self._has_company = prompt.table == "company"
        self._is_text = prompt.entry in ("text", "secret")
        longest = LONGEST_REMARK if self._has_company else call.hall.config.limits.line_length
        self._line = LineEditor(prompt.longest or longest)
        self._asked_at = time.monotonic()
        self._is_older_line = False  # it was begun before this prompt

    async def answer(self, draft: str) -> str:
        call, place = self._call, self._call.places.top
        self._display.ask(self._prompt)
        if self._has_company and place.unfinished:
            draft, place.unfinished, self._is_older_line = place.unfinished, "", True
        if not call.console.echoes:  # such a client could not rub a draft out
            for key in draft:
                self._edit(key)
        try:
            while (answer := await self._next()) is None:
                pass
        except AskAgain:
            # Or the rest of a remark would be read as a line of its own.
            place.unfinished = self._line.text if self._has_company else ""
            raise
        self._display.answered()
        return answer

    # Each of these returns the answer, if there is one yet.

    async def _next(self) -> str | None:
        # In free text a slash is only a command at the very start, and never in a secret.
        text = self._line.text
        in_words = bool(text) and (self._is_text or (self._has_company and not text.isdigit()))
        press = await self._call.press(slash=not (in_words or self._prompt.entry == "secret"))
        if isinstance(press, Act):
            return await self._acted(press)
        return await (self._in_line(press) if self._line.text else self._first(press))

    async def _acted(self, act: Act) -> str | None:
        prompt = self._prompt
        if act.prompt != prompt:
            return None
        if act.action == DRAFT:
            if self._on_edit:
                self._on_edit(act.text)
            return None
        self._edit(CLEAR)
        if choice := next((each for each in prompt.choices if each.action == act.action), None):
            return None if choice.how == "note" else await self._chosen(choice)
        if act.action == SEND and act.text:
            for key in act.text:
                self._line.take(key)
            self._is_older_line = act.is_older
            return await self._entered()
        return {BACK: prompt.escape, GO_ON: "" if prompt.any_key else None}.get(act.action)

    async def _first(self, key: str) -> str | None:
        prompt, keyboard = self._prompt, self._keyboard
        if key == ESCAPE and prompt.escape is not None:
            return prompt.escape
        choice = self._choice(key if self._is_text else as_choice(key))
        if self._begins_line(key, choice):
            self._edit(key)
        elif choice and choice.guarded and not self._is_meant(choice):
            self._refuse_early(choice)
        elif choice:
            if key != ENTER and keyboard.rest_of_line() == "":
                keyboard.drop_rest_of_line()
            return await self._chosen(choice)
        elif len(key) == 1 and key != " ":
            # Plain lines stay on the screen, where they would spell out a stray password.
            named = "That key" if self._call.console.profile.plain else f"The key {key.upper()}"
            self._display.warn(f"{named} does nothing here.")
        return None

    async def _in_line(self, key: str) -> str | None:
        choice = None if self._has_company else self._offer.pressed.get(as_choice(key))
        if self._prompt.picks and key.isalpha() and not _is_figures(self._line.text):
            choice = None  # the letter is part of some word, and does not end a pick
        if choice and choice.mid_line == "answers":
            return await self._chosen(choice)
        if key == ENTER or (choice and choice.mid_line == "sends"):
            return await self._entered()
        clears = key == ESCAPE or (choice and choice.mid_line == "clears")
        self._edit(CLEAR if clears else key)
        return None

    async def _entered(self) -> str | None:
        prompt, text, is_older = self._prompt, self._line.text, self._is_older_line
        if self._line.too_long:
            self._refuse_long_line()
            return None
        if prompt.entry == "secret":
            return text
        if self._is_text and text.strip():
            return text.strip()
        line = in_ascii_forms(text).strip()
        if not line:
            self._edit(CLEAR)
            return await self._first(ENTER)
        choice = self._offer.by_word.get(line.lower())
        if self._has_company and (is_older or not (choice or self._looks_like_move(line))):
            self._display.answered()
            raise Remark(text.strip())
        if choice in self._actions or (choice and choice.guarded):
            self._edit(CLEAR)
        if choice and choice.guarded and self._is_ahead():
            self._refuse_early(choice)
        elif choice:
            return await self._chosen(choice)
        elif prompt.entry or prompt.any_key or self._is_explained(line.lower()):
            return line if prompt.entry else line.lower()
        else:
            self._edit(CLEAR)
            self._display.warn("That is none of the choices here.")
        return None

    async def _chosen(self, choice: Choice) -> str | None:
        if choice in self._actions:
            await self._actions[choice]()
            return None
        if len(choice.key) == 1 and choice in self._prompt.choices and not self._line.text:
            self._display.type(choice.key.upper())
        return choice.answer

    def _choice(self, key: str) -> Choice | None:
        prompt = self._prompt
        if key in self._offer.pressed:
            return self._offer.pressed[key]
        if self._has_company:
            return Choice(key, "") if prompt.any_key and key == " " else None
        return Choice(key, "") if prompt.any_key or self._is_explained(key) else None

    def _is_explained(self, key: str) -> bool:
        return len(key) == 1 and key in self._prompt.explained

    def _begins_line(self, key: str, choice: Choice | None) -> bool:
        if len(key) > 1 or (key == " " and not self._is_text):
            return False
        if choice is None:
            return self._has_company or bool(self._prompt.entry)
        # Whoever sends the whole line "help" does not mean H.
        rest = self._keyboard.rest_of_line()
        if not rest or not key.isalpha():
            return False
        is_word = bool(self._prompt.table) and rest.isalpha()
        return is_word or self._has_company or (key + rest).lower() in self._offer.by_word

    def _is_ahead(self) -> bool:
        return self._keyboard.taken_at < self._asked_at

    def _is_meant(self, choice: Choice) -> bool:
        return not self._is_ahead() and (choice.key != ENTER or self._keyboard.follows_pause())

    def _looks_like_move(self, line: str) -> bool:
        """Then the rules say what is wrong with it, and the other seat does not get to read it."""
        typed = (choice.key for choice in self._prompt.choices if choice.how == "type")
        is_figures = bool(self._prompt.entry) and _is_figures(line)
        is_move = is_figures or bool(re.fullmatch(self._prompt.moves, line.lower()))
        return is_move or line.lower() in typed or self._is_explained(line.lower())

    def _edit(self, key: str) -> None:
        self._line.take(key)
        self._is_older_line &= bool(self._line.text)
        self._display.type("" if self._prompt.entry == "secret" else self._line.text)
        if self._on_edit:
            self._on_edit(self._line.text)

    def _refuse_early(self, choice: Choice) -> None:
        self._display.announce(
            f"That was too soon. Pause, then press {key_name(choice)}: {choice.does}."
        )

    def _refuse_long_line(self) -> None:
        line = self._line
        self._display.warn(f"That is too long: a line takes {line.longest} characters at most.")
        if (self._prompt.longest or self._has_company) and not self._call.console.echoes:
            line.cut()
            self._display.type(line.text)
        else:
            self._edit(CLEAR)


def _is_figures(line: str) -> bool:
    return not line.strip("0123456789 ,")
