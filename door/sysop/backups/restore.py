"""Putting a backup in the hall's place."""

import shutil
from contextlib import closing, suppress
from pathlib import Path

import apsw

from door.base.config import Config
from door.base.errors import Problem, StoreFailure
from door.base.files import commit_to_disk, share_like
from door.base.privacy import PRIVATE, close_to_others
from door.base.text import inert
from door.core import days_called
from door.core.accounts import calls
from door.core.admission import switches
from door.core.rounds import turn_clock
from door.db import existence, locks, time_zone
from door.db.backups import copying as backup
from door.db.backups import kept_files
from door.db.backups.copying import Progress
from door.db.backups.drafts import SIDE_FILES, drafting
from door.db.connect import open_to_read, snapshot, transaction
from door.db.existence import database_path
from door.db.failures import explained, is_damage
from door.db.opening import open_database
from door.db.tx import Tx
from door.sysop.backups import standing
from door.sysop.backups.standing import Undone
from engine.drafts import Draft


def require_nobody_on(config: Config) -> None:
    """A file too damaged to tell is dealt with in `restore`."""
    with suppress(StoreFailure), snapshot(config) as tx:
        _require_empty(tx)


def would_undo(source: Tx) -> Undone | None:
    """None unless the hall that is there can be read, and is the backup's own at a later time."""
    config = source.config
    with suppress(StoreFailure), snapshot(config) as tx:
        return standing.undone(tx, source)
    return None


def restore(source: Tx, keep_as: Path, progress: Progress) -> None:
    """Make the backup the hall's database. Whatever was there is first copied to `keep_as`."""
    config, path = source.config, database_path(source.config)
    with explained(path):
        config.data.mkdir(parents=True, exist_ok=True)
    with drafting(config, path) as draft:
        backup.copy(source, draft, lambda done: progress(done / 3))
        with explained(path), closing(apsw.Connection(str(draft.path))) as ready:
            ready.pragma("foreign_keys", True)
            kept_files.drop(ready)
            with transaction(ready, config, write=True) as tx:
                _make_ready(tx)
            _carry_standing(config, ready)
            try:
                _overwrite(config, ready, keep_as, progress)
                return
            except StoreFailure as failure:
                # With no cause, the file is missing, or not one that this release can read.
                if failure.__cause__ and not is_damage(failure.__cause__):
                    raise
        _swap(config, draft, keep_as)
    existence.note_hall(config)


def _make_ready(tx: Tx) -> None:
    """The calendar is left for the hall to turn: this command may not have its settings."""
    time_zone.follow_config(tx)
    turn_clock.stop_all(tx)
    switches.reopen(tx)
    days_called.forget(tx)  # any move since the backup must be made again
    tx.run("UPDATE deletions SET asked = ?", tx.now)  # and any of these may have been called off
    for table in ("calls", "signals", "notices", "sessions"):
        tx.run(f"DELETE FROM {table}")


def _carry_standing(config: Config, ready: apsw.Connection) -> None:
    """Apart from the rest, as a database that is too damaged to write over may still tell it."""
    with (
        suppress(StoreFailure),
        snapshot(config) as current,
        transaction(ready, config, write=True) as restored,
    ):
        standing.carry(current, restored)


def _overwrite(config: Config, ready: apsw.Connection, keep_as: Path, progress: Progress) -> None:
    """As one write through SQLite, which is all that a running server sees of it."""
    with (
        explained(database_path(config)),
        closing(open_database(config)) as live,
        closing(open_to_read(config)) as reader,
        live.backup("main", ready, "main") as copying,
    ):
        copying.step(0)  # takes the write lock, so nobody can arrive from here on
        with transaction(reader, config) as current:
            _require_empty(current)
            with transaction(ready, config, write=True) as restored:
                _carry_on_from(current, restored)
            with drafting(config, keep_as) as draft:
                backup.copy(current, draft, lambda done: progress((1 + done) / 3))
                commit_to_disk(draft)
        backup.finish(copying, lambda done: progress((2 + done) / 3))


def _carry_on_from(current: Tx, restored: Tx) -> None:
    # A running process may still hold a number, which must never come to mean something else.
    for name, last in current.rows("SELECT name, seq FROM sqlite_sequence"):
        own = restored.value("DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq", name)
        restored.run("INSERT INTO sqlite_sequence VALUES (?, ?)", name, max(last, own or 0))
    mark = current.value("SELECT mark FROM file_mark")  # by which a server knows its file
    restored.run("UPDATE file_mark SET mark = ?", mark)
    # A hall that was closed for the restore stays so.
    if closure := current.row("SELECT closed_at, closed_for FROM switches"):
        restored.run("UPDATE switches SET closed_at = ?, closed_for = ?", *closure)


def _swap(config: Config, draft: Draft, keep_as: Path) -> None:
    path = database_path(config)
    if locks.any_running(config):
        raise Problem(f"{path} cannot be read. Stop the server and every door, then restore.")
    with explained(path):
        if path.exists():
            with drafting(config, keep_as) as copy:
                shutil.copyfile(path, copy.path)
                commit_to_disk(copy)
            share_like(draft.path, path)
        else:
            share_like(draft.path, config.data)
            draft.path.chmod(draft.path.stat().st_mode & PRIVATE)
        close_to_others(draft.path)
        for side in SIDE_FILES:  # or SQLite would play the old file's last writes into the new
            if Path(f"{path}{side}").exists():
                shutil.move(f"{path}{side}", f"{keep_as}{side}")
                close_to_others(Path(f"{keep_as}{side}"))
        commit_to_disk(draft)


def _require_empty(tx: Tx) -> None:
    if on := calls.present(tx):
        who = on[0].name + (f" and {len(on) - 1} more are" if len(on) > 1 else " is")
        raise Problem(f"{inert(who)} on. Restore when nobody is.")
