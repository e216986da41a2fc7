"""Saving what can be saved, once the hall's files have been taken from under a process."""

import logging
import os
import sys
from contextlib import suppress
from pathlib import Path

import apsw

from door.base.config import Config
from door.base.errors import Problem, UnsoundBackup
from door.db import backup_names
from door.db.backups import copying
from door.db.connect import transaction
from door.db.failures import explained
from door.db.watch import Watch

log = logging.getLogger(__name__)

_PATIENCE = 500  # milliseconds to wait for other processes, which are doing the same


def rescue(config: Config, db: apsw.Connection, watch: Watch) -> None:
    """`db` still has the files open, which may be all that keeps them in being."""
    if not watch.overwritten:
        try:
            _keep_a_copy(config, db)
        except UnsoundBackup as unsound:
            log.error("%s", unsound)
        except Problem as problem:
            log.error("No copy of the hall could be kept: %s", problem)
    with suppress(apsw.Error, OSError):
        _settle_wal(db, watch)


def _keep_a_copy(config: Config, db: apsw.Connection) -> None:
    with transaction(db, config) as tx:
        # Named by its content, so that a hundred doors leave one copy between them.
        mark, changes = tx.rows(
            "SELECT lower(hex(mark)), (SELECT sum(seq) FROM sqlite_sequence) FROM file_mark"
        )[0]
        file = backup_names.default_folder(config) / f"rescued-{mark[:6]}-{changes or 0}.db"
        with explained(file):
            if not file.exists():
                copying.back_up(tx, file)
    log.error("The hall as it last stood is kept as %s, for `dicehall sysop restore`.", file)


def _settle_wal(db: apsw.Connection, watch: Watch) -> None:
    """The latest changes must reach their own main file, and never be played into another."""
    if watch.overwritten:
        if watch.holds(watch.wal) and not watch.wal_fits():
            _set_aside(watch.wal)
        return
    if watch.holds(watch.path):
        if not watch.holds(watch.wal) and watch.wal.exists() and watch.wal.stat().st_size:
            return  # another process has gone on from the main file, without those changes
    elif watch.holds(watch.wal) and watch.wal_fits():
        return  # they complete the copy that has taken its place
    db.set_busy_timeout(_PATIENCE)
    try:
        db.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)
    finally:
        db.set_busy_handler(None)


def _set_aside(wal: Path) -> None:
    stale = Path(f"{wal}.stale")
    if sys.platform != "win32":
        wal.replace(stale)
    elif changes := wal.read_bytes():  # Windows will not rename an open file, but will empty it
        stale.write_bytes(changes)
        os.truncate(wal, 0)
