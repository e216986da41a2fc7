"""Copying the database while it is in use, and putting a copy back."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import apsw

from door.config import Config
from door.errors import Problem, StoreFailure
from door.files import Draft, commit_to_disk, share_like, sync_folder
from door.privacy import PRIVATE, close_to_others
from door.store import calendar
from door.store.accounts import calls
from door.store.db import audit, locks, marks
from door.store.db.connect import database_path, open_database, open_to_read, transaction
from door.store.db.failures import NO_ROOM, explained, is_damage
from door.store.db.tx import Tx
from door.store.moderation import switches
from door.text import inert

Progress = Callable[[float], None]  # is told the fraction done

_PAGES_A_STEP = 1024
_SIDE_FILES = ("-wal", "-shm", "-journal")


def is_in_use(config: Config, file: Path) -> bool:
    """Whether `file` is the hall's own database, or one that SQLite keeps beside it."""
    path = database_path(config)
    with suppress(OSError):
        if file.samefile(path):
            return True
    return str(file.resolve()) in (f"{path.resolve()}{side}" for side in ("", *_SIDE_FILES))


def default_folder(config: Config) -> Path:
    folder = config.data / "backups"
    with explained(folder):
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            share_like(folder, config.data)
            sync_folder(config.data)
    return folder


def back_up(tx: Tx, target: Path, progress: Progress) -> None:
    """The transaction's snapshot as one file. An earlier backup gives way only to a sound one."""
    with _draft(target) as draft:
        _copy(tx, draft.path, progress, blame=target)
        with closing(apsw.Connection(str(draft.path))) as copy:
            if copy.pragma("quick_check", 1) != "ok":
                raise apsw.CorruptError
        with explained(target):
            commit_to_disk(draft)


@contextmanager
def opened_backup(config: Config, file: Path) -> Iterator[Tx]:
    """Raises Problem unless the file is a whole hall whose books balance."""
    with explained(file), file.open("rb") as stream:
        # Where SQLite keeps the application's mark. It would take an empty file for a new hall.
        if stream.read(72)[68:] != marks.APPLICATION_ID.to_bytes(4):
            raise Problem(f"{file} is not a backup of a Dice Hall.")
    with closing(open_to_read(config, file)) as db, transaction(db, config) as tx:
        if fault := next(iter(audit.file_faults(tx) or audit.book_faults(tx)), ""):
            raise Problem(f"{file} is not sound, so nothing was restored. {inert(fault)}")
        yield tx


def require_nobody_on(config: Config) -> None:
    """A file too damaged to tell is dealt with in `restore`."""
    with suppress(StoreFailure), closing(open_to_read(config)) as db, transaction(db, config) as tx:
        _require_empty(tx)


def restore(backup: Tx, keep_as: Path, progress: Progress) -> None:
    """Make the backup the hall's database. Whatever was there is first copied to `keep_as`."""
    config, path = backup.config, database_path(backup.config)
    with explained(path):
        config.data.mkdir(parents=True, exist_ok=True)
    with _draft(path) as draft:
        _copy(backup, draft.path, lambda done: progress(done / 3), blame=path)
        with explained(path), closing(apsw.Connection(str(draft.path))) as ready:
            ready.pragma("foreign_keys", True)
            with transaction(ready, config, write=True) as tx:
                calendar.catch_up(tx)
                tx.run("DELETE FROM calls; DELETE FROM signals; DELETE FROM notices")
                switches.reopen(tx)
            try:
                _overwrite(config, ready, keep_as, progress)
                return
            except StoreFailure as failure:
                # With no cause, the file is missing, or not one that this release can read.
                if failure.__cause__ and not is_damage(failure.__cause__):
                    raise
        _swap(config, draft, keep_as)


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
            counters = current.rows("SELECT name, seq FROM sqlite_sequence")
            mark = current.value("SELECT mark FROM file_mark")
            closure = current.row("SELECT closed_at, closed_for FROM switches")
            with _draft(keep_as) as draft:
                _copy(current, draft.path, lambda done: progress((1 + done) / 3), blame=keep_as)
                commit_to_disk(draft)
        _keep_counters(ready, counters)
        ready.execute("UPDATE file_mark SET mark = ?", (mark,))  # by which a server knows its file
        if closure:  # a hall that was closed for the restore stays so
            ready.execute("UPDATE switches SET closed_at = ?, closed_for = ?", closure)
        _finish(copying, lambda done: progress((2 + done) / 3))


def _keep_counters(ready: apsw.Connection, counters: list[tuple[str, int]]) -> None:
    """A running process may still hold a number, which must never come to mean something else."""
    with ready:
        for name, last in counters:
            own = ready.execute("DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq", (name,))
            ready.execute(
                "INSERT INTO sqlite_sequence VALUES (?, ?)", (name, max(last, own.get or 0))
            )


def _swap(config: Config, draft: Draft, keep_as: Path) -> None:
    path = database_path(config)
    if locks.any_running(config):
        raise Problem(f"{path} cannot be read. Stop the server and every door, then restore.")
    with explained(path):
        if path.exists():
            with _draft(keep_as) as copy:
                shutil.copyfile(path, copy.path)
                commit_to_disk(copy)
            share_like(draft.path, path)
        else:
            share_like(draft.path, config.data)
            draft.path.chmod(draft.path.stat().st_mode & PRIVATE)
        close_to_others(draft.path)
        for side in _SIDE_FILES:  # or SQLite would play the old file's last writes into the new
            if Path(f"{path}{side}").exists():
                shutil.move(f"{path}{side}", f"{keep_as}{side}")
                close_to_others(Path(f"{keep_as}{side}"))
        commit_to_disk(draft)


def _require_empty(tx: Tx) -> None:
    if on := calls.present(tx):
        who = on[0].name + (f" and {len(on) - 1} more are" if len(on) > 1 else " is")
        raise Problem(f"{inert(who)} on. Restore when nobody is.")


@contextmanager
def _draft(target: Path) -> Iterator[Draft]:
    """An empty file beside `target`, private since it will hold the hall's secret."""
    with ExitStack() as stack:
        with explained(target):
            draft = stack.enter_context(Draft(target, mode=0o600))
        for side in _SIDE_FILES:
            stack.callback(Path(f"{draft.path}{side}").unlink, missing_ok=True)
        yield draft


def _copy(source: Tx, file: Path, progress: Progress, blame: Path) -> None:
    source.value("SELECT count(*) FROM sqlite_schema")  # from here on, one snapshot
    try:
        with closing(apsw.Connection(str(file))) as copy:
            with copy.backup("main", source.db, "main") as copying:
                _finish(copying, progress)
            copy.pragma("journal_mode", "delete")  # so that a backup is always one file
    except NO_ROOM:
        size = source.value(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        raise Problem(
            f"Cannot write {blame}: the disk is full, or failing. "
            f"Free {size // 10**6 + 1:,} MB in {blame.parent}, or use another disk."
        ) from None


def _finish(copying: apsw.Backup, progress: Progress) -> None:
    while not copying.step(_PAGES_A_STEP):
        progress(1 - copying.remaining / copying.page_count)
