"""Copying the database while it is in use, and checking that the copy would restore."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import tzinfo
from pathlib import Path

import apsw

from door.base.config import Config
from door.base.errors import Problem, StoreFailure, UnsoundBackup
from door.base.files import commit_to_disk
from door.base.text import inert
from door.db import backup_names, marks, soundness
from door.db.backup_names import kept_apart
from door.db.backups import kept_files
from door.db.backups.drafts import SIDE_FILES, drafting
from door.db.connect import db_version, open_alone, open_as_stored, snapshot, transaction
from door.db.existence import database_path
from door.db.failures import NO_ROOM, explained, is_damage
from door.db.tx import Tx
from engine.drafts import Draft

log = logging.getLogger(__name__)

Progress = Callable[[float], None]  # is told the fraction done

_PAGES_A_STEP = 1024


def unwatched(done: float) -> None:
    """The Progress of a copy that nobody waits for."""


def is_in_use(config: Config, file: Path) -> bool:
    """Whether `file` is the hall's own database, or one that SQLite keeps beside it."""
    path = database_path(config)
    with suppress(OSError):
        if file.samefile(path):
            return True
    return str(file.resolve()) in (f"{path.resolve()}{side}" for side in ("", *SIDE_FILES))


def back_up(tx: Tx, target: Path, progress: Progress = unwatched) -> None:
    """The transaction's snapshot and the hall's other files, as one file.

    Only one that would restore becomes `target`. Any other is kept apart: see UnsoundBackup.
    """
    with drafting(tx.config, target) as draft:
        copy(tx, draft, progress)
        commit_if_sound(tx.config, draft)


def commit_if_sound(config: Config, draft: Draft) -> None:
    if fault := _complete_and_check(config, draft):
        draft.target = kept_apart(draft.target)
    with explained(draft.target):
        commit_to_disk(draft)
    if fault:
        raise UnsoundBackup(
            f"{database_path(config)} {fault} This copy would not restore, so it is kept apart as "
            f"{draft.target}, and no backup made way for it. Run `dicehall sysop check`."
        )


def _complete_and_check(config: Config, draft: Draft) -> str:
    """Add the other files to the copy, and say what is wrong with it, if anything is."""
    try:
        with explained(draft.target), closing(apsw.Connection(str(draft.path))) as db:
            kept_files.put_in(db, kept_files.in_use(config))
        with snapshot(config, draft.path) as tx:
            if soundness.file_faults(tx):
                return "is damaged."
            fault = next(soundness.book_faults(tx), "")
            return f"is not sound. {inert(fault)}" if fault else ""
    except StoreFailure as failure:
        if is_damage(failure.__cause__):
            return "is damaged."
        raise


@contextmanager
def opened_backup(config: Config, file: Path) -> Iterator[Tx]:
    """In today's format. Raises Problem unless the file is a whole hall whose books balance."""
    with explained(file), file.open("rb") as stream:
        # Where SQLite keeps the application's mark. It would take an empty file for a new hall.
        if stream.read(72)[68:] != marks.APPLICATION_ID.to_bytes(4):
            raise Problem(f"{file} is not a backup of a Dice Hall.")
    with snapshot(config, file) as tx:
        damage = soundness.file_faults(tx)
        if fault := damage[0] if damage else next(soundness.book_faults(tx), ""):
            raise Problem(f"{file} is not sound, so nothing was restored. {inert(fault)}")
        yield tx


def would_restore(config: Config, file: Path) -> bool:
    with suppress(Problem), opened_backup(config, file):
        return True
    return False


def copy(source: Tx, draft: Draft, progress: Progress = unwatched) -> None:
    """The database alone, page for page."""
    source.value("SELECT count(*) FROM sqlite_schema")  # from here on, one snapshot
    try:
        with closing(apsw.Connection(str(draft.path))) as db:
            with db.backup("main", source.db, "main") as copying:
                finish(copying, progress)
            db.pragma("journal_mode", "delete")  # so that a backup is always one file
    except NO_ROOM:
        raise no_room(source, draft.target) from None


def no_room(source: Tx, target: Path) -> Problem:
    return Problem(
        f"Cannot write {target}: the disk is full, or failing. "
        f"Free {size_of(source) // 10**6 + 1:,} MB in {target.parent}, or use another disk."
    )


def mark_of(db: apsw.Connection) -> bytes | None:
    """What tells this hall's files from another's. Format 1 has nothing."""
    if not db.table_exists("main", "file_mark"):
        return None
    mark: bytes = db.execute("SELECT mark FROM file_mark").get
    return mark


def mark_in(file: Path) -> bytes | None:
    with suppress(apsw.Error), closing(open_alone(file)) as db:
        return mark_of(db)
    return None


def zone_of(tx: Tx) -> tzinfo | None:
    """For a database of any format."""
    return tx.zone if tx.db.table_exists("main", "time_zone") else tx.config.zone


def size_of(tx: Tx) -> int:
    return int(tx.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))


def finish(copying: apsw.Backup, progress: Progress) -> None:
    while not copying.step(_PAGES_A_STEP):
        progress(1 - copying.remaining / copying.page_count)


@contextmanager
def keeping_a_copy(config: Config) -> Iterator[None]:
    """The copy that the earlier release can restore, made inside an upgrade's transaction.

    An upgrade that fails, as it may at every call, leaves none.
    """
    with closing(open_as_stored(config)) as db, transaction(db, config) as old:
        stem = f"before-upgrade-from-format-{db_version(db)}"
        target = backup_names.dated(backup_names.default_folder(config), stem, zone_of(old))
        with drafting(config, target) as draft:
            copy(old, draft)
            yield
            try:
                commit_if_sound(config, draft)
            except UnsoundBackup as unsound:  # the hall opens all the same, as it did before
                log.error("%s", unsound)
            else:
                log.info("The hall as it was before this upgrade is kept as %s", target)
