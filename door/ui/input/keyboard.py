"""What a caller has pressed and no prompt has taken yet. Nothing here waits on a timer."""

from collections import deque
from collections.abc import Callable
from itertools import islice, takewhile

from door.ui.input.actions import DRAFT, Act, Control
from door.ui.input.keys import ENTER

Press = str | Act | Control  # a terminal's key, or what a browser sends

PAUSE_BEFORE_ENTER = 0.3  # seconds, where Enter by itself bets again or ends a turn
_REST_OF_ANSWER = 1.0  # seconds between the keys of one answer to the idle warning
_LONGEST_LINE = 240
_MOST_KEYS = 16384


class Keyboard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.last_typed_at = clock()
        self.taken_at = 0.0  # when the key last taken was typed
        self._waiting: deque[tuple[Press, float]] = deque()
        self._gap = 0.0  # between that key and the one before it
        self._ignore_until = 0.0
        self._ignores_line = False  # and not only its Enter

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, press: Press, at: float) -> None:
        self.last_typed_at = at
        if len(self._waiting) < _MOST_KEYS:
            self._waiting.append((press, at))

    def put_first(self, *presses: Press) -> None:
        """A key of the hall's own, or those just taken, for the next prompt to have."""
        self._waiting.extendleft((press, self.taken_at) for press in reversed(presses))

    def take(self) -> Press:
        """Gives "" for the rest of an answer to the idle warning."""
        press, at = self._waiting.popleft()
        self._gap, self.taken_at = at - self.taken_at, at
        is_key = isinstance(press, str) or (isinstance(press, Act) and press.by_key)
        is_last = press == ENTER or (isinstance(press, Act) and press.action != DRAFT)
        is_ignored = at < self._ignore_until and is_key and (is_last or self._ignores_line)
        self._ignore_until = at + _REST_OF_ANSWER if is_ignored and not is_last else 0.0
        return "" if is_ignored else press

    def follows_pause(self) -> bool:
        return self._gap >= PAUSE_BEFORE_ENTER

    def only_kept_call(self, key: str | Act) -> None:
        """The key answered an idle warning. Drop its Enter too, or the rest of a bet it began."""
        if key != ENTER:
            self.drop_rest_of_line()
        self._ignore_until = self.taken_at + _REST_OF_ANSWER
        self._ignores_line = isinstance(key, Act) or key.isdigit() or key == "$"

    def rest_of_line(self) -> str | None:
        """What came in one piece with the last key, if an Enter ends it: a client's whole line."""
        rest = ""
        piece = takewhile(lambda typed: typed[1] == self.taken_at, self._waiting)
        for press, _ in islice(piece, _LONGEST_LINE):
            if press == ENTER:
                return rest
            if not isinstance(press, str) or len(press) > 1:
                break
            rest += press
        return None

    def drop_rest_of_line(self) -> None:
        if (rest := self.rest_of_line()) is not None:
            self.drop_line(rest)

    def drop_line(self, text: str) -> None:
        """If this is what comes next."""
        line = [*text, ENTER]
        if [press for press, _ in islice(self._waiting, len(line))] == line:
            for _ in line:
                self._waiting.popleft()
