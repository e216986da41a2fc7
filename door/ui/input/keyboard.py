"""The keys that a caller has typed and no prompt has taken yet, and the rules for typing ahead.

Typing ahead is welcome. What is not is the rest of one answer reaching the next question: the
Enter that a client or a habit adds to a key, the other letters of a word, or a key held down.
"""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice, takewhile

from door.ui.input.chatter import Chatter, opens_talk
from door.ui.input.keys import BACKSPACE, ENTER

SAME_BREATH = 0.05  # seconds: a client that sends whole lines adds Enter to every answer
HABIT = 0.35  # and a person may press it twice, this soon
ADDED = 1.0  # or add it to a key that needed none, this soon
_NEXT_LETTER = 1.0
_TYPING = 0.3  # someone in the middle of a word goes on within this long
_OPENING_KEYS = 8  # are enough to tell a remark by
_HELD = 1.0  # a held key starts to repeat within this long,
_REPEAT = 0.15  # and then repeats at least this often
_TOO_MANY = 8  # of one key in one piece are a held key on a slow link, and not typing ahead
_LONGEST_WORD, _LONGEST_LINE = 30, 240
_MOST_KEYS = 16384


class Keyboard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.last_typed_at = clock()
        self.taken_at = 0.0  # when the key last taken was typed
        self.chatter = Chatter()
        self._is_tapped = False
        self._waiting: deque[tuple[str, float]] = deque()
        self._taken = ""
        self._gap = 0.0  # since the key before it
        self._repeats = 0  # how many of the same key came just before it,
        self._quick_repeats = 0  # and how many of those as fast as a held key's
        self._is_held = False
        self._is_answer = self._follows_answer = False  # of one key
        self._enter_until = self._word_until = 0.0
        self._enter_may_be_held = False
        self._spelt = ""
        self._goes_on: Callable[[str], bool] = lambda spelt: False

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, key: str, at: float) -> None:
        self.last_typed_at = at
        if len(self._waiting) < _MOST_KEYS:
            self._waiting.append((key, at))

    def reset(self) -> None:
        """The next key was chosen on a page that the caller has seen, so it is no stray."""
        self._taken, self.taken_at, self._is_answer = "", 0.0, False
        self._is_tapped = True
        self._enter_until = self._word_until = 0.0

    def put_first(self, key: str) -> None:
        """A key of the hall's own, or the one just taken, for the next prompt to have."""
        self._waiting.appendleft((key, self.taken_at))
        self._taken = ""

    def take(self) -> str:
        """The next key; or "" if it only finishes the last answer."""
        key = self._pop()
        return "" if self._is_held or self._finishes_answer(key) else key

    # What the prompts say has happened.

    def expect_enter(self, within: float = SAME_BREATH, *, held: bool = False) -> None:
        """An Enter this soon is part of the last key; with `held`, so are those that follow it."""
        self._enter_until, self._enter_may_be_held = self.taken_at + within, held

    def answered(self, words: tuple[str, ...]) -> None:
        """One key has answered, but the caller may be typing one of these words, and Enter."""
        self._is_answer, self.chatter.follows_stray = True, False
        self.expect_enter()
        self._expect_more(lambda spelt: any(word.startswith(spelt) for word in words))

    def did_nothing(self) -> None:
        if not self._repeats:
            self.chatter.note_stray()

    def warning_dismissed(self) -> None:
        """The key was only to keep the call. So is the rest of its line, or of a bet it began."""
        self.drop_rest_of_line()
        self.expect_enter(ADDED, held=True)
        if self._taken.isdigit() or self._taken == "$":
            self._expect_more(lambda spelt: True)

    def notice_shown(self) -> None:
        """A stray Enter costs nothing at a notice, so one that comes after it always counts."""
        self._enter_until = min(self._enter_until, self.clock())

    def animation_skipped(self) -> None:
        """Any other key is kept as typed ahead, but these two would answer a prompt unseen."""
        if self._waiting and self._waiting[0][0] in (ENTER, " "):
            self._pop()

    def drop_rest_of_line(self) -> None:
        """Whatever came in one piece with the last key, as far as an Enter."""
        while self._taken != ENTER and self._waiting and self._waiting[0][1] == self.taken_at:
            self._pop()

    def drop_line(self, text: str) -> None:
        """If this is what comes next."""
        line = [*text, ENTER]
        if [key for key, _ in islice(self._waiting, len(line))] == line:
            for _ in line:
                self._pop()

    # What the key just taken was meant as.

    def whole_word(self) -> str:
        """The word that it starts, if that came as a line of its own."""
        same_piece = takewhile(lambda typed: typed[1] == self.taken_at, self._waiting)
        word = self._taken
        for key, _ in islice(same_piece, _LONGEST_WORD):
            if key == ENTER:
                return word.lower() if len(word) > 1 and word.isalpha() else ""
            word += key
        return ""

    def time_to_spell(self) -> float:
        """Seconds until it is known what follows it, if that may be the rest of a word."""
        typed = self._typed_on()
        is_typed = self._gap and not self._is_tapped  # or else all that goes with it has come
        if not is_typed or len(typed) == _OPENING_KEYS or len(typed) <= len(self._waiting):
            return 0.0
        return max(0.0, typed[-1][1] + _TYPING - self.clock())

    def starts_talk(self, words: tuple[str, ...]) -> bool:
        """Ask once `time_to_spell` is 0. Letters that come all in one piece are a script's keys."""
        typed = self._typed_on()
        text = "".join(key for key, _ in typed).lower()
        is_script = text.isalpha() and typed[-1][1] == self.taken_at and not self._has_line()
        return not is_script and opens_talk(text, words)

    def time_to_tell(self) -> float:
        """Seconds until a held key would have come again, if this may be one of its repeats."""
        if not self._repeats or not self._gap or self._waiting:
            return 0.0
        return max(0.0, self.taken_at + _REPEAT - self.clock())

    def is_held(self) -> bool:
        """Ask once `time_to_tell` has passed. If it is, its other repeats are dropped unasked."""
        to_come = sum(1 for _ in self._same_to_come())
        if self._repeats and self._gap:
            self._is_held = self._quick_repeats > 1 or to_come > 0
        elif self._repeats:
            self._is_held = 1 + self._repeats + to_come >= _TOO_MANY
        return self._is_held

    def is_added(self) -> bool:
        """Whether it is the Enter that some people add to every key."""
        return self._taken == ENTER and self._follows_answer and self._gap < ADDED

    def is_hasty(self, asked_at: float) -> bool:
        """Whether it was typed before a prompt shown at `asked_at` could have been read."""
        doubled = self._gap < HABIT if self._taken == ENTER else self._repeats > 0
        return doubled or self.taken_at < asked_at

    def _typed_on(self) -> list[tuple[str, float]]:
        """The key just taken, and the first characters that follow it without a pause."""
        typed = [(self._taken, self.taken_at)]
        for key, at in islice(self._waiting, _OPENING_KEYS - 1):
            if len(key) > 1 or key == ENTER or at - typed[-1][1] > _TYPING:
                break
            typed.append((key, at))
        return typed

    def _has_line(self) -> bool:
        return (ENTER, self.taken_at) in islice(self._waiting, _LONGEST_LINE)

    def _same_to_come(self) -> Iterator[object]:
        return takewhile(lambda typed: typed[0] == self._taken, islice(self._waiting, _TOO_MANY))

    def _expect_more(self, goes_on: Callable[[str], bool]) -> None:
        self._spelt, self._goes_on = self._taken.lower(), goes_on
        self._word_until = self.taken_at + _NEXT_LETTER

    def _pop(self) -> str:
        key, at = self._waiting.popleft()
        self._gap = at - self.taken_at
        is_repeat = key == self._taken and self._gap < _HELD
        is_quick = is_repeat and self._gap < _REPEAT
        self._repeats = self._repeats + 1 if is_repeat else 0
        self._quick_repeats = self._quick_repeats + (self._gap > 0) if is_quick else 0
        self._is_held &= is_quick
        self._is_tapped &= not self.taken_at
        is_text = len(key) == 1 or key == BACKSPACE
        if self._gap >= _NEXT_LETTER or self._taken == ENTER or not is_text:
            self.chatter.end()
        self._follows_answer, self._is_answer = self._is_answer, False
        self._taken, self.taken_at = key, at
        return key

    def _finishes_answer(self, key: str) -> bool:
        at, enter_until, spelt = self.taken_at, self._enter_until, self._spelt + key.lower()
        may_go_on = at < self._word_until and len(key) == 1
        self._enter_until = self._word_until = 0.0
        if key == ENTER and at < enter_until:
            self._enter_until = at + HABIT if self._enter_may_be_held else 0.0
            return True
        if may_go_on and self._goes_on(spelt):
            self._spelt = spelt
            self._enter_until = self._word_until = at + _NEXT_LETTER
            return True
        return False
