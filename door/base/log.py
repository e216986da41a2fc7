"""dicehall.log, which a server and any number of doors write at once."""

import io
import logging
import os
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

from door.base.config import Config
from door.base.privacy import PRIVATE
from door.base.text import inert

_LARGEST = 2_000_000  # bytes; one earlier file is kept
_LONGEST_LINE = 1000
_REPEATS_A_MINUTE = 30

# The `extra` for an entry that a stranger can cause at will, and so push all else out of the log.
SPARINGLY = {"sparingly": True}


def start_log(config: Config) -> None:
    logging.basicConfig(handlers=[_Handler(config.data / "dicehall.log")], force=True)
    logging.getLogger("door").setLevel(logging.INFO)
    logging.captureWarnings(True)


def capture_stderr() -> None:
    """Log whatever would be printed there, such as a thread's traceback."""
    sys.stderr = _Stderr()


class _Handler(logging.Handler):
    """Opens the file for each entry and appends it in one write, so another may rotate it."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self._file = file
        self.setFormatter(_Formatter())
        self._minute = 0
        self._seen: Counter[object] = Counter()  # this minute, of each form of words

    def emit(self, record: logging.LogRecord) -> None:
        if (minute := int(record.created // 60)) != self._minute:
            self._minute = minute
            self._say_what_was_left_out()
        if hasattr(record, "sparingly"):
            self._seen[record.msg] += 1
            if self._seen[record.msg] > _REPEATS_A_MINUTE:
                return
        self._append(record)

    def close(self) -> None:
        self._say_what_was_left_out()
        super().close()

    def _say_what_was_left_out(self) -> None:
        seen, self._seen = self._seen, Counter()
        if count := sum(max(0, each - _REPEATS_A_MINUTE) for each in seen.values()):
            text = f"Left out: {count:,} more within a minute, of the kinds that were flooding in."
            self._append(logging.makeLogRecord({"msg": text, "levelname": "WARNING"}))

    def _append(self, record: logging.LogRecord) -> None:
        with suppress(Exception):  # a full disk is no reason to end a call
            entry = f"{self.format(record)}\n".encode(errors="replace")
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with open(self._file, "ab", buffering=0, opener=_open_private) as stream:
                stream.write(entry)
                full = stream.tell() > _LARGEST
            if full:
                self._rotate()

    def _rotate(self) -> None:
        earlier = self._file.with_suffix(".log.1")
        if sys.platform == "win32":  # which will not rename a file that another has open
            self._file.replace(earlier)
            return
        import fcntl

        with self._file.open("rb") as stream:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
            locked = os.fstat(stream.fileno())
            if locked.st_size > _LARGEST and os.path.samestat(locked, self._file.stat()):
                self._file.replace(earlier)


def _open_private(path: str, flags: int) -> int:
    """The log holds callers' addresses."""
    return os.open(path, flags, PRIVATE)


class _Formatter(logging.Formatter):
    """A line an entry, with any traceback indented, so that no name can forge one."""

    def format(self, record: logging.LogRecord) -> str:
        when = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        lines = [f"{when} [{record.process}] {record.levelname} {_safe(record.getMessage())}"]
        if record.exc_info:
            trace = self.formatException(record.exc_info)
            lines += [f"    {_safe(line)}" for line in trace.split("\n")]
        return "\n".join(lines)


def _safe(text: str) -> str:
    return inert(text[:_LONGEST_LINE].replace("\n", " "))


class _Stderr(io.TextIOBase):
    _unfinished = ""

    def write(self, text: str) -> int:
        *lines, self._unfinished = (self._unfinished + text).split("\n")
        for line in lines:
            logging.getLogger(__name__).warning("%s", line)
        return len(text)
