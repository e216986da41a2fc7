"""Keys that spill over from a one-key answer, and must not answer the next prompt."""

from door.ui.input.keys import ENTER

SAME_BREATH = 0.05  # a client that sends whole lines adds Enter to every answer
HABIT = 0.25  # and a person may, this soon after
_NEXT_LETTER = 1.0
_WORDS = ("yes", "liar", "honest", "help", "roll", "reroll", "re-roll", "stand", "quit")
_NO = ("no", "none")


class Spill:
    def __init__(self) -> None:
        self._enter_until = self._word_until = 0.0
        self._held = False
        self._word = ""
        self._words: tuple[str, ...] = ()

    def expect_enter(self, after: float, within: float, *, held: bool = False) -> None:
        """With `held`, also every Enter that follows that one as closely."""
        self._enter_until, self._held = after + within, held

    def expect_word(self, letter: str, after: float, *, o_is_a_move: bool) -> None:
        """The rest of a word whose first letter was answer enough."""
        self._word, self._word_until = letter, after + _NEXT_LETTER
        self._words = _WORDS if o_is_a_move else _WORDS + _NO

    def notice_shown(self, at: float) -> None:
        """A stray Enter costs nothing at a notice, so one that comes after it always counts."""
        self._enter_until = min(self._enter_until, at)

    def absorbs(self, key: str, at: float) -> bool:
        enter_until, word = self._enter_until, self._word + key.lower()
        may_go_on = at < self._word_until and len(key) == 1
        self._enter_until = self._word_until = 0.0
        if key == ENTER and at < enter_until:
            self._enter_until = at + HABIT if self._held else 0.0
            return True
        if may_go_on and any(whole.startswith(word) for whole in self._words):
            self._word = word
            self._enter_until = self._word_until = at + _NEXT_LETTER
            return True
        return False
