"""Presenting pages as lines of text, with no cursor movement: only what is new is said."""

from door.base.text import to_ascii
from door.ui.glyphs import RIGHT_HALF, Charset, glyphs_of, width_of, wrapped
from door.ui.page import Page
from door.ui.prompt import Prompt, offer_of

_ROOM_TO_TYPE = 12


class PlainPresenter:
    def __init__(self, width: int, echo: bool, charset: Charset = "ascii") -> None:
        # A caller without ANSI may lack CP437 too, whatever the board's character set.
        self.charset: Charset = "utf-8" if charset == "utf-8" else "ascii"
        self._width = width
        self.echo = echo
        self._title: str | None = None
        self._said: set[str] = set()
        self._told = ""
        self._legend = ""
        self._taught: set[str] = set()  # the legends of routine prompts
        self._prompt: Prompt | None = None  # the one that the cursor is at
        self._typed: tuple[str, ...] = ()  # a cell each
        self._column = 0

    def show(self, page: Page) -> bytes:
        lines = [line for part in page.parts for line in part.words()]
        if page.title != self._title:
            fresh = [
                "",
                f"{page.title}.",
                *(line for part in page.parts for line in part.all_words()),
            ]
            self._legend, self._taught = "", set()
        else:
            fresh = [line for line in lines if line not in self._said and line != self._told]
        self._title, self._said, self._told = page.title, set(lines), ""
        out = b"".join(map(self._say, fresh))
        if page.prompt and page.prompt != self._prompt:
            out += self._ask(page.prompt)
        return out + self.retype(page.typed)

    def retype(self, typed: str) -> bytes:
        cells = glyphs_of(self._spelt(typed), self.charset)
        before, self._typed = self._typed, cells
        kept = next(n for n in range(len(before), -1, -1) if cells[:n] == before[:n])
        if not self.echo or self._prompt is None:
            return b""
        erased = min(len(before) - kept, self._column)
        self._column -= erased
        out = "\b \b" * erased
        for at, glyph in enumerate(cells[kept:], kept):
            is_wide = cells[at + 1 : at + 2] == (RIGHT_HALF,)
            if self._column + is_wide >= self._width:
                out, self._column = f"{out}\r\n", 0
            out += glyph
            self._column += 1
        return out.encode()

    def tell(self, line: str) -> bytes:
        """The next page does not say it again."""
        self._told = line
        return self._say(line)

    def _say(self, line: str) -> bytes:
        return self.answered() + "\r\n".join([*self._wrapped(line), ""]).encode()

    def answered(self) -> bytes:
        """End the prompt's line."""
        was_asking, self._prompt, self._typed = self._prompt, None, ()
        return b"\r\n" if was_asking else b""

    def leave(self, *, more_to_say: bool = True) -> bytes:
        return self.answered()

    def _ask(self, prompt: Prompt) -> bytes:
        out = self.answered()
        legend = "; ".join(f"{name} {does}" for name, does in offer_of(prompt).legend)
        if legend and legend != self._legend and legend not in self._taught:
            out += self._say(f"Keys: {legend}.")
        if prompt.is_routine:
            self._taught.add(legend)
        lines = self._wrapped(prompt.label)
        if width_of(lines[-1]) > self._width - _ROOM_TO_TYPE:
            lines.append(">")
        self._legend, self._prompt, self._column = legend, prompt, width_of(lines[-1]) + 1
        return out + "\r\n".join(lines).encode() + b" "

    def _wrapped(self, line: str) -> list[str]:
        return wrapped(self._spelt(line), self._width, self.charset) or [""]

    def _spelt(self, text: str) -> str:
        return text if self.charset == "utf-8" else to_ascii(text)
