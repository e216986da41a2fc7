"""Opening the hall to write to it: creating it, or upgrading it with a copy kept."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import apsw

from door.base.config import Config
from door.base.errors import StoreFailure
from door.base.privacy import PRIVATE, keep_private
from door.db import existence, locks, marks
from door.db.connect import (
    LOCK_WAIT,
    Clock,
    closed_on_failure,
    db_version,
    migrate,
    require_database,
    require_hall,
    require_ours,
)
from door.db.existence import database_path
from door.db.failures import explained
from door.db.tx import Tx

log = logging.getLogger(__name__)

Tell = Callable[[str], None]

UPGRADING = "The hall is being upgraded, which may take a minute. Please wait."

_PAGES_BETWEEN_CHECKPOINTS = 4000  # SQLite's own 1000 costs a full hall a tenth of its work


def open_database(
    config: Config,
    *,
    create: bool = False,
    clock: Clock = time.time,
    tell: Tell | None = None,
) -> apsw.Connection:
    """A connection that can write, to a database in today's format.

    `tell` gets a line for whoever has to wait for an upgrade.
    """
    path = database_path(config)
    with explained(path):
        existence.require_not_lost(config)
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):  # SQLite would make it for all to read
                path.touch(PRIVATE, exist_ok=False)
        else:
            require_database(path)
        flags = apsw.SQLITE_OPEN_READWRITE | (apsw.SQLITE_OPEN_CREATE if create else 0)
        db = apsw.Connection(str(path), flags)
        if db.readonly("main"):  # before any read, whose side files would lock the board out
            raise PermissionError("this user may not write to it")
        with closed_on_failure(db):
            require_ours(db, path)
            require_hall(db, config)
            keep_private(config, path)
            _use_wal(db)
            db.execute("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
            db.pragma("wal_autocheckpoint", _PAGES_BETWEEN_CHECKPOINTS)
            if tell and 0 < db_version(db) < marks.latest_format():
                tell(UPGRADING)
            migrate(db, config, clock, _guarding_hall)
    existence.note_hall(config)
    return db


def _use_wal(db: apsw.Connection) -> None:
    # When several nodes meet a new file at once, this pragma fails without waiting.
    deadline = time.monotonic() + LOCK_WAIT
    while True:
        try:
            db.pragma("journal_mode", "wal")
            return
        except apsw.BusyError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.01)


@contextmanager
def _guarding_hall(tx: Tx) -> Iterator[None]:
    """An earlier release checks the format only as it starts, so none may be on meanwhile."""
    config, version = tx.config, db_version(tx.db)
    if 0 < version < marks.latest_format():
        from door.db.backups.copying import keeping_a_copy

        _require_none_running(config)
        with keeping_a_copy(config):
            yield
            _require_none_running(config)  # one may have started meanwhile
    else:
        yield
        if version == 0:
            log.info("A new hall begins in %s, in the time zone %s", config.data, tx.zone)


def _require_none_running(config: Config) -> None:
    if locks.any_running(config):
        raise StoreFailure(
            f"An earlier Dice Hall is still running on {database_path(config)}, so it was not "
            "upgraded. Stop that server and its doors, then try again."
        )
