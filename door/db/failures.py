"""Saying in one plain line why the database, or its disk, could not be used."""

import os
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import apsw

from door.base.errors import MaybeSaved, StoreFailure

NO_ROOM = (apsw.FullError, apsw.IOError, apsw.CantOpenError)  # each is how a full disk may show

_LEAST_ROOM = 1 << 20
# The bytes that SQLite locks to write: in the side file, and in a database that has none.
_WRITE_LOCKS = (("-shm", 120, 3), ("", 1 << 30, 512))
# Never closed: that would release every lock that this process has on the same file.
_descriptors: dict[tuple[int, int], int] = {}


@contextmanager
def explained(path: Path | str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the reader of a command's output has gone, which is no fault of the file
    except (apsw.Error, OSError, UnicodeDecodeError) as error:
        raise failure(path, error) from error


def is_damage(error: BaseException | None) -> bool:
    return isinstance(error, apsw.CorruptError | apsw.NotADBError | UnicodeDecodeError)


def failure(path: Path | str, error: Exception) -> StoreFailure:
    if is_damage(error):
        return StoreFailure(f"{path} is damaged, and was left untouched. Restore a backup.")
    if isinstance(error, apsw.BusyError):
        return StoreFailure(f"{path} is locked by {_lock_holder(path)}.")
    if isinstance(error, NO_ROOM) and _is_full(folder := Path(path).parent):
        return StoreFailure(f"Cannot use {path}: the disk is full. Free some space in {folder}.")
    return StoreFailure(f"Cannot use {path}: {getattr(error, 'strerror', None) or error}.")


def commit_failure(path: Path | str, error: apsw.Error) -> StoreFailure:
    """A change that was written whole, though not synced, is found again after a crash."""
    unwritten = getattr(error, "extendedresult", None) == apsw.SQLITE_IOERR_WRITE
    if isinstance(error, apsw.IOError) and not unwritten:
        return MaybeSaved(
            f"Cannot sync {path}: {error}. The change may have happened all the same."
        )
    return failure(path, error)


def _is_full(folder: Path) -> bool:
    from shutil import disk_usage  # which loads the compression libraries

    try:
        return disk_usage(folder).free < _LEAST_ROOM
    except OSError:
        return False


def _lock_holder(path: Path | str) -> str:
    for side, start, length in _WRITE_LOCKS:
        with suppress(OSError):
            if (process := _writer(Path(f"{path}{side}"), start, length)) > 0:
                return f"process {process}{', which is stopped' if _is_stopped(process) else ''}"
    return "another program"


def _writer(file: Path, start: int, length: int) -> int:
    """The process that has those bytes locked for writing; 0 if the system does not say."""
    if sys.platform == "win32":
        return 0
    import fcntl

    found = file.stat()
    if (key := (found.st_dev, found.st_ino)) not in _descriptors:
        _descriptors[key] = os.open(file, os.O_RDONLY)
    if sys.platform == "linux":
        layout, fields, pid_at = "hhqqi", (fcntl.F_RDLCK, os.SEEK_SET, start, length, 0), 4
    else:  # the order of `struct flock` on macOS and the BSDs
        layout, fields, pid_at = "qqihh", (start, length, 0, fcntl.F_RDLCK, os.SEEK_SET), 2
    asked = struct.pack(layout, *fields).ljust(64, b"\0")
    answer = fcntl.fcntl(_descriptors[key], fcntl.F_GETLK, asked)
    return int(struct.unpack_from(layout, answer)[pid_at])


def _is_stopped(process: int) -> bool:
    try:
        return b"State:\tT" in Path(f"/proc/{process}/status").read_bytes()
    except OSError:
        return False
