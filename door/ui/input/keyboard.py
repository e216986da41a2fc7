"""The keys that a caller has typed and no prompt has taken yet, and the rules for typing ahead.

Typing ahead is welcome. What is not is the rest of one answer reaching the next question: the
Enter that a client or a habit adds to a key, the other letters of a word, or a key held down.
"""

from collections import deque
from collections.abc import Callable

from door.ui.input.keys import ENTER

SAME_BREATH = 0.05  # seconds: a client that sends whole lines adds Enter to every answer
HABIT = 0.25  # and a person may, this soon after
_NEXT_LETTER = 1.0
_DOUBLED = 0.35  # an Enter this soon after another key was not meant
_HELD = 1.0  # a held key starts to repeat within this long,
_REPEAT = 0.15  # and then repeats at least this often
_MOST_KEYS = 16384


class Keyboard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.last_typed_at = clock()
        self.taken_at = 0.0  # when the key last taken was typed
        self._taken_before = 0.0
        self._waiting: deque[tuple[str, float]] = deque()
        self._enter_until = self._word_until = 0.0
        self._enter_may_be_held = False
        self._spelt = ""
        self._words: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, key: str, at: float) -> None:
        self.last_typed_at = at
        if len(self._waiting) < _MOST_KEYS:
            self._waiting.append((key, at))

    def put_first(self, key: str) -> None:
        """A key of the hall's own, or the one just taken, for the next prompt to have."""
        self._waiting.appendleft((key, self.taken_at))

    def take(self) -> str:
        """The next key; or "" if it only finishes the last answer."""
        key = self._pop()
        return "" if self._finishes_answer(key) else key

    # What the prompts say has happened.

    def expect_enter(self, within: float = SAME_BREATH, *, held: bool = False) -> None:
        """An Enter this soon is part of the last key; with `held`, so are those that follow it."""
        self._enter_until, self._enter_may_be_held = self.taken_at + within, held

    def expect_word(self, letter: str, words: tuple[str, ...]) -> None:
        """One letter has answered, but the caller may be typing one of these words, and Enter."""
        self.expect_enter()
        self._spelt, self._words, self._word_until = letter, words, self.taken_at + _NEXT_LETTER

    def notice_shown(self) -> None:
        """A stray Enter costs nothing at a notice, so one that comes after it always counts."""
        self._enter_until = min(self._enter_until, self.clock())

    def animation_skipped(self) -> None:
        """Any other key is kept as typed ahead, but these two would answer a prompt unseen."""
        if self._next() in (ENTER, " "):
            self._pop()

    def drop_rest_of_line(self) -> None:
        """Whatever came in one piece with the last key."""
        while self._waiting and self._waiting[0][1] == self.taken_at:
            self._waiting.popleft()

    # Whether the key just taken was pressed on purpose.

    def time_to_tell(self) -> float:
        """Seconds until a held key would have come again, if this may be its first repeat."""
        if not _DOUBLED <= self.taken_at - self._taken_before < _HELD:
            return 0.0
        return max(0.0, self.taken_at + _REPEAT - self.clock())

    def was_meant(self, asked_at: float) -> bool:
        """For a prompt first shown at `asked_at`. Ask once `time_to_tell` has passed."""
        gap = self.taken_at - self._taken_before
        if self.taken_at < asked_at or gap < _DOUBLED:
            return False
        return gap >= _HELD or self._next() != ENTER

    def _next(self) -> str:
        return self._waiting[0][0] if self._waiting else ""

    def _pop(self) -> str:
        key, at = self._waiting.popleft()
        self._taken_before, self.taken_at = self.taken_at, at
        return key

    def _finishes_answer(self, key: str) -> bool:
        at, enter_until, spelt = self.taken_at, self._enter_until, self._spelt + key.lower()
        may_go_on = at < self._word_until
        self._enter_until = self._word_until = 0.0
        if key == ENTER and at < enter_until:
            self._enter_until = at + HABIT if self._enter_may_be_held else 0.0
            return True
        if may_go_on and any(word.startswith(spelt) for word in self._words):
            self._spelt = spelt
            self._enter_until = self._word_until = at + _NEXT_LETTER
            return True
        return False
