"""Locks between processes that the system frees when their holder dies, however it dies.

Each is an empty SQLite file, since SQLite already knows how to lock one on every platform.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import apsw

from door.base.config import Config
from door.base.errors import DatabaseGone
from door.base.files import share_like
from door.db.existence import database_path
from door.db.failures import explained


def _lock_path(config: Config, name: str) -> Path:
    return config.data / f"{name}.lock"


@contextmanager
def holding(config: Config, name: str, wait: float = 0) -> Iterator[None]:
    """Hold the named lock, or raise StoreFailure after `wait` seconds."""
    path = _lock_path(config, name)
    with explained(path):
        db = take(path, wait)
        share_like(path, database_path(config))
    try:
        yield
    finally:
        db.close()


def take(path: Path, wait: float) -> apsw.Connection:
    """The lock is held until this is closed."""
    db = apsw.Connection(str(path))
    db.set_busy_timeout(int(wait * 1000))
    db.execute("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE").fetchall()
    return db


@contextmanager
def running(config: Config) -> Iterator[str]:
    """A name for this process, by which others can tell whether its callers are still on."""
    name = f"process-{os.getpid()}-{os.urandom(4).hex()}"
    try:
        with holding(config, name, wait=1):
            yield name
    finally:
        forget(config, name)


def is_running(config: Config, name: str) -> bool:
    return is_held(_lock_path(config, name))


def is_held(path: Path) -> bool:
    try:
        apsw.Connection(str(path), apsw.SQLITE_OPEN_READONLY).pragma("user_version")
    except apsw.BusyError:
        return True
    except apsw.CantOpenError:
        return path.exists()  # out of descriptors, or another user's: assume that it lives
    return False


def any_running(config: Config) -> bool:
    return any(is_running(config, path.stem) for path in config.data.glob("process-*.lock"))


def require_same_files(config: Config) -> None:
    """To make a missing file afresh, while others still have it open, would split the hall."""
    path = os.path.realpath(database_path(config))
    for file in (Path(path + side) for side in ("", "-wal", "-shm")):
        # Each is asked twice, as another process may be starting or ending just now.
        with explained(file):
            if (
                not file.exists()
                and any_running(config)
                and not file.exists()
                and any_running(config)
            ):
                raise DatabaseGone(
                    f"{file} was removed while the hall had it open. "
                    "Stop the server and every door, and restore a backup if need be."
                )


def forget(config: Config, name: str) -> None:
    with suppress(OSError):
        _lock_path(config, name).unlink()


def forget_the_dead(config: Config, now: float) -> None:
    """Remove the locks of processes that were killed."""
    for path in config.data.glob("process-*.lock"):
        with suppress(OSError):
            # A new lock exists for a moment before it is held.
            if now - path.stat().st_mtime > 60 and not is_running(config, path.stem):
                path.unlink()
