"""Connections and transactions. A file that is not ours, or is damaged, is refused untouched."""

import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from math import inf
from pathlib import Path
from urllib.parse import quote

import apsw

from door.base.config import Config
from door.base.errors import StoreFailure
from door.db import existence, marks, time_zone
from door.db.existence import database_path
from door.db.failures import NO_ROOM, commit_failure, explained
from door.db.tx import Tx

Clock = Callable[[], float]

LOCK_WAIT = 10.0  # seconds that a write waits for another process
_UPGRADE_WAIT = 300.0  # or, if that may be upgrading a large hall
_READ_BY_URI = apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI


def open_to_read(config: Config, path: Path | None = None, until: float = inf) -> apsw.Connection:
    """A connection that creates and changes nothing, to the hall's file or to `path`.

    If that is of an earlier format, it is to an upgraded copy. No lock is waited for past `until`,
    by the monotonic clock.
    """
    db = open_as_stored(config, path, until)
    with explained(path or database_path(config)):
        if db_version(db) < marks.latest_format():
            db = _upgraded_copy(db, config)
            db.execute("PRAGMA query_only = ON")
    return db


def open_as_stored(config: Config, path: Path | None = None, until: float = inf) -> apsw.Connection:
    """As `open_to_read`, but in whatever format the file has."""
    is_halls = path is None
    path = path or database_path(config)
    with explained(path):
        if is_halls:
            existence.require_not_lost(config)
        require_database(path)
        if os.access(path, os.W_OK) and os.access(path.parent, os.W_OK):
            db = apsw.Connection(str(path), apsw.SQLITE_OPEN_READWRITE)
        else:
            # Side files made by this user would lock the board out. With none, no one is writing.
            mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
            db = _open_by_uri(path, mode)
        try:
            with closed_on_failure(db):
                require_ours(db, path, until)
        except NO_ROOM:
            db = _opened_with_no_room(path, until)
        if is_halls:
            with closed_on_failure(db):
                require_hall(db, config)
        db.execute("PRAGMA query_only = ON")
    return db


def require_hall(db: apsw.Connection, config: Config) -> None:
    """An emptied file that another program has since opened has a size, but no tables."""
    if existence.has_held_hall(config) and not db_version(db):
        raise existence.lost(config)


@contextmanager
def closed_on_failure(db: apsw.Connection) -> Iterator[None]:
    """The error's traceback would keep it open, and on Windows no restore could then replace it."""
    try:
        yield
    except BaseException:
        db.close()
        raise


def open_alone(path: Path) -> apsw.Connection:
    """The main file as it lies, with no locks and without the latest changes in its WAL."""
    return _open_by_uri(path, "immutable=1")


def _open_by_uri(path: Path, mode: str) -> apsw.Connection:
    """Not by `as_uri`, which in newer Pythons loads a whole web client."""
    whole = path.absolute().as_posix()
    quoted = quote(os.fsencode(whole if whole.startswith("/") else f"/{whole}"), safe="/:")
    return apsw.Connection(f"file://{quoted}?{mode}", _READ_BY_URI)


def _opened_with_no_room(path: Path, until: float) -> apsw.Connection:
    """Even a reader makes side files. If the disk has no room for them, no hall is running."""
    if Path(f"{path}-wal").exists():
        db = apsw.Connection(str(path), apsw.SQLITE_OPEN_READWRITE)
        db.execute("PRAGMA locking_mode = EXCLUSIVE").fetchall()  # the WAL's index is in memory
    else:
        db = open_alone(path)
    require_ours(db, path, until)
    db.execute("PRAGMA temp_store = MEMORY")
    db.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1)
    return db


def open_in_memory(config: Config) -> apsw.Connection:
    db = apsw.Connection(":memory:")
    migrate(db, config)
    return db


@contextmanager
def transaction(db: apsw.Connection, config: Config, *, write: bool = False) -> Iterator[Tx]:
    """One consistent view of the data; with `write`, all of its changes or none."""
    with explained(db.filename or database_path(config)):
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        try:
            yield Tx(db, config, time.time())
            try:
                db.execute("COMMIT")
            except apsw.Error as error:
                raise commit_failure(db.filename, error) from error
        finally:
            if db.in_transaction:
                db.execute("ROLLBACK")


@contextmanager
def snapshot(config: Config, path: Path | None = None) -> Iterator[Tx]:
    """One view of the hall's file, or of `path`, which holds no caller up."""
    with closing(open_to_read(config, path)) as db, transaction(db, config) as tx:
        yield tx


def _wait_for_locks(db: apsw.Connection, until: float = inf, seconds: float | None = None) -> None:
    """Retry briskly: SQLite's own back-off would leave a caller asleep while others go ahead."""
    deadline = 0.0

    def try_again(tries: int) -> bool:
        nonlocal deadline
        if tries == 0:
            deadline = time.monotonic() + (seconds or LOCK_WAIT)
        time.sleep(0.001 if tries < 200 else 0.02)
        return time.monotonic() < min(deadline, until)

    db.set_busy_handler(try_again)


def db_version(db: apsw.Connection) -> int:
    return int(db.pragma("user_version"))


def require_database(path: Path) -> None:
    found = False
    # Not `is_file`, which since Python 3.14 says no for a folder that may not be read.
    with explained(path), suppress(FileNotFoundError, NotADirectoryError):
        found = stat.S_ISREG(path.stat().st_mode)
    if not found:
        raise StoreFailure(f"There is no database at {path}. Is --data or --config missing?")


def require_ours(db: apsw.Connection, path: Path, until: float = inf) -> None:
    """Raise unless the file is new, or ours in a format that we know. Sets the wait for locks."""
    _wait_for_locks(db, until)
    # Until the file has passed, not even closing the connection may write to it.
    db.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1)
    with db:
        tables = db.execute("SELECT count(*) FROM sqlite_schema").get
        ours, version = db.pragma("application_id") == marks.APPLICATION_ID, db_version(db)
    if version > marks.latest_format():
        raise StoreFailure(f"{path} is from a newer Dice Hall, and was left untouched. Upgrade.")
    if tables and not ours:
        raise StoreFailure(f"{path} is not a Dice Hall database, and was left untouched.")
    if _is_cut_short(db, path):
        raise apsw.CorruptError("the file is cut short")
    db.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0)


def _is_cut_short(db: apsw.Connection, path: Path) -> bool:
    """SQLite sees this for itself, except when a crash has left the first page in the WAL."""
    if 0 < path.stat().st_size < db.pragma("page_size"):
        return True
    try:
        with closing(open_alone(path)) as file:
            file.pragma("schema_version")
    except (apsw.CorruptError, apsw.NotADBError):
        # A checkpoint that is half done looks the same, so only reading it all can tell.
        return bool(db.execute("PRAGMA quick_check(1)").get != "ok")
    return False


def migrate(
    db: apsw.Connection,
    config: Config,
    clock: Clock = time.time,
    guard: Callable[[Tx], AbstractContextManager[None]] | None = None,
) -> None:
    """Bring it to today's format. `guard` surrounds the steps, inside their transaction."""
    if db_version(db) < marks.latest_format():
        from door.db.migrations import steps

        _wait_for_locks(db, seconds=_UPGRADE_WAIT if db_version(db) else None)
        with transaction(db, config, write=True):
            _wait_for_locks(db)
            tx = Tx(db, config, clock())
            version = db_version(db)  # again, now that no other node can be upgrading it
            with guard(tx) if guard else nullcontext():
                for step in steps.after(version):
                    if isinstance(step, str):
                        db.execute(step)
                    else:
                        step(tx)
                if version == 0:
                    _begin_hall(tx)
                db.pragma("user_version", marks.latest_format())
        with suppress(apsw.Error):  # so that the main file bears the mark that `Watch` looks for
            db.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)
    db.pragma("foreign_keys", True)
    time_zone.follow_config(Tx(db, config, clock()))


def _begin_hall(tx: Tx) -> None:
    tx.db.pragma("application_id", marks.APPLICATION_ID)
    time_zone.settle(tx)
    season = tx.insert("INSERT INTO seasons (month, began) VALUES (?, ?)", tx.today[:7], tx.now)
    tx.run("INSERT INTO hall VALUES (?, ?, ?)", os.urandom(32), tx.today, season)
    tx.run("UPDATE last_turn SET at = ?", tx.now)


def _upgraded_copy(db: apsw.Connection, config: Config) -> apsw.Connection:
    with closing(db):
        try:
            return _upgraded_into("", db, config)  # a temporary file
        except (*NO_ROOM, StoreFailure):
            return _upgraded_into(":memory:", db, config)


def _upgraded_into(name: str, db: apsw.Connection, config: Config) -> apsw.Connection:
    copy = apsw.Connection(name)
    with copy.backup("main", db, "main") as backup:
        backup.step()
    migrate(copy, config)
    return copy
