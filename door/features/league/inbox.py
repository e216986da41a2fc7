"""Messages as they come from the broker. However many come, at most one a board is kept."""

import asyncio
import re

from door.base.config import Config
from door.db.connect import Clock
from door.features.league.message import Message, Rejected, unseal
from door.features.league.store import QUIET_DAYS, Timing

_BOARD = re.compile(r"[A-Za-z0-9_-]{1,16}")
_MOST_COMPLAINTS = 20


class Inbox:
    def __init__(self, config: Config, clock: Clock) -> None:
        self._config = config
        self._clock = clock
        self.known: dict[str, Timing] = {}  # boards here stay listed when the league is full
        self.waiting: dict[str, tuple[Timing, Message]] = {}
        self.complaints: dict[str, str] = {}  # by board; only the first few
        self.own: Message | None = None  # what the broker holds for this board, if it is sound
        self.has_mail = False  # so this board may read
        self.got_retained = asyncio.Event()
        self._expected = b""
        self._echoed = asyncio.Event()

    def offer(self, topic: str, payload: bytes) -> None:
        self.has_mail = True
        board = topic.rpartition("/")[2]
        if board == self._config.league.board:
            self._note_own(payload)
        elif not payload:
            pass  # someone has cleared a topic, but that is unsigned
        elif not _BOARD.fullmatch(board):
            self.complain("?", "its topic is not a board's name")
        else:
            try:
                self._admit(board, self._open(board, payload))
            except Rejected as reason:
                self.complain(board, f"its message is {reason}")

    def take(self, most: int) -> list[tuple[str, Timing, Message]]:
        """Those that have waited longest."""
        return [(board, *self.waiting.pop(board)) for board in list(self.waiting)[:most]]

    def expect(self, payload: bytes) -> asyncio.Event:
        """An event that is set when the broker sends our own message back."""
        self._expected, self._echoed = payload, asyncio.Event()
        return self._echoed

    def complain(self, board: str, reason: str) -> None:
        if len(self.complaints) < _MOST_COMPLAINTS:
            self.complaints.setdefault(board, reason)

    def _open(self, board: str, payload: bytes) -> Message:
        return unseal(self._config.league, board, payload, self._config.limits.league_message_bytes)

    def _admit(self, board: str, message: Message) -> None:
        timing, held = Timing(message.stamp, self._clock()), self.known.get(board)
        if not timing.supersedes(held):
            return
        if timing.stale:
            raise Rejected(f"more than {QUIET_DAYS} days old")
        if held is None and len(self.known) >= self._config.limits.league_boards:
            raise Rejected("one too many for limits.league_boards")
        self.known[board] = timing
        self.waiting[board] = timing, message

    def _note_own(self, payload: bytes) -> None:
        if payload == self._expected:
            self._echoed.set()
        try:
            self.own = self._open(self._config.league.board, payload)
        except Rejected:
            self.own = None
