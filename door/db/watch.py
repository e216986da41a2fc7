"""Noticing that the files which a process has open are no longer the hall's.

Unix lets an open file be removed or replaced, and SQLite goes on writing to it without complaint.
"""

import os
import time
from contextlib import closing, suppress
from pathlib import Path

import apsw

from door.base.errors import DatabaseGone
from door.db.connect import open_alone
from door.db.marks import PROGRESS

_MARK = "SELECT mark FROM file_mark"
_FOREIGN = -1  # the progress of a file that is not this hall's
_FORMAT_AT, _WAL_FORMAT = 18, b"\2"  # in SQLite's header; a backup has another value
_SETTLE = 0.05  # seconds


class Watch:
    def __init__(self, db: apsw.Connection, path: Path) -> None:
        self.path = path
        self.wal = Path(db.filename_wal)
        self.overwritten: Path | None = None  # stays set: unlike a move, that cannot be undone
        self._db = db
        self._files = {file: file.stat() for file in (path, self.wal, Path(f"{db.filename}-shm"))}
        self._page_size = int(db.pragma("page_size"))
        self._mark = db.execute(_MARK).get
        self._stamp = _stamp(self._files[path])
        self._wal_size = self._files[self.wal].st_size
        self._progress = _FOREIGN
        with suppress(apsw.Error):
            self._progress = self._read_alone()[0]

    def check(self) -> None:
        """Raise DatabaseGone unless a commit now would be there for the next process to open."""
        for file, opened in self._files.items():
            try:
                found = os.stat(file)  # noqa: PTH116 (quicker, and this runs for every move)
            except (FileNotFoundError, NotADirectoryError):
                raise _gone(file, "removed or renamed") from None
            except OSError:
                continue  # out of our sight, which is not to say gone
            if not os.path.samestat(found, opened):
                raise _gone(file, "replaced")
            if file is self.path and self._was_overwritten(found):
                self.overwritten = file
            if file is self.wal and self._was_cut(found.st_size):
                self.overwritten = file
            if self.overwritten:
                raise _gone(self.overwritten, "written over")

    def holds(self, file: Path) -> bool:
        """Whether that name still leads to the file that was opened."""
        try:
            return os.path.samestat(file.stat(), self._files[file])
        except OSError:
            return False

    def wal_fits(self) -> bool:
        """Whether the recent changes in the WAL make a whole with what is now at `path`."""
        try:
            return self._read_alone()[0] >= max(0, self._progress)
        except apsw.Error:
            return False

    def _was_overwritten(self, found: os.stat_result) -> bool:
        """`cp` and a checkpoint both change the file in place, but a checkpoint never goes back."""
        if self.overwritten or _stamp(found) == self._stamp:
            return False
        if self._has_gone_back(found):
            time.sleep(_SETTLE)  # a checkpoint that is under way can look like anything
            with suppress(OSError):
                return self._has_gone_back(self.path.stat())
        return False

    def _was_cut(self, size: int) -> bool:
        """A checkpoint may empty the WAL too, but then SQLite expects nothing in it."""
        before, self._wal_size = self._wal_size, size
        if size >= before:
            return False
        with suppress(apsw.Error, OSError):
            frames = self._frames()
            size = self.wal.stat().st_size
            return size < min(frames, self._frames()) * self._page_size
        return False

    def _frames(self) -> int:
        return int(self._db.pragma("wal_checkpoint", "NOOP")[1])

    def _has_gone_back(self, found: os.stat_result) -> bool:
        try:
            progress, in_wal_format = self._read_alone()
        except apsw.NotADBError:
            return True
        except apsw.Error:
            return found.st_size < self._stamp[1]
        if progress < self._progress or not in_wal_format:
            return True
        self._stamp, self._progress = _stamp(found), progress
        return False

    def _read_alone(self) -> tuple[int, bool]:
        """How far the main file has got, without its WAL; and whether it expects one."""
        with closing(open_alone(self.path)) as file:
            in_wal_format = file.read("main", 0, _FORMAT_AT, 1)[1] == _WAL_FORMAT
            ours = file.table_exists("main", "file_mark") and file.execute(_MARK).get == self._mark
            return file.execute(PROGRESS).get if ours else _FOREIGN, in_wal_format


def _stamp(found: os.stat_result) -> tuple[int, int]:
    return found.st_mtime_ns, found.st_size


def _gone(file: Path, how: str) -> DatabaseGone:
    return DatabaseGone(
        f"{file} was {how} while the hall had it open, so nothing more can be saved. "
        "Stop the server and every door, and restore a backup if need be."
    )
