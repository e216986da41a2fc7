"""Editing one line of text."""

from door.ui.input.keys import BACKSPACE, CLEAR, ERASE_WORD


class LineEditor:
    def __init__(self, longest: int) -> None:
        self.longest = longest
        self.text = ""
        self._lost = 0  # characters typed past the end

    @property
    def too_long(self) -> bool:
        """Part of an answer is never taken for the whole."""
        return self._lost > 0

    def cut(self) -> None:
        """Keep as much as fits."""
        self._lost = 0

    def take(self, key: str) -> None:
        if key == CLEAR:
            self.text, self._lost = "", 0
        elif key == BACKSPACE and self._lost:
            self._lost -= 1
        elif key == BACKSPACE:
            self.text = self.text[:-1]
        elif key == ERASE_WORD:
            self.text, self._lost = self.text[: self.text.rstrip().rfind(" ") + 1], 0
        elif len(key) > 1:
            pass  # a named key is never text
        elif len(self.text) < self.longest:
            self.text += key
        else:
            self._lost += 1
