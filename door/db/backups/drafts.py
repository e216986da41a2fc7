"""A backup or a restore while it is being written, and clearing away those that were killed.

Each draft has a lock beside it, which the system frees if its writer dies.
"""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from door.base.config import Config
from door.db import backup_names, locks
from door.db.failures import explained
from engine.drafts import Draft

SIDE_FILES = ("-wal", "-shm", "-journal")  # which SQLite keeps beside a database

_LOCKS = ".dicehall-draft-*.lock"
# Their drafts end in eight hex digits. If all are decimal, it is likelier a sysop's dated file.
_OF_EARLIER_RELEASES = re.compile(
    r"\.(dicehall|before|replaced|rescued)[\w-]*\.db\.(?!\d{8})[0-9a-f]{8}(-wal|-shm|-journal)?"
)


@contextmanager
def drafting(config: Config, target: Path) -> Iterator[Draft]:
    """An empty file beside `target`, private since it will hold the hall's secrets."""
    for folder in {target.parent, config.data, backup_names.own_folder(config)}:
        _clear_abandoned(folder)
    name = f"dicehall-draft-{os.urandom(4).hex()}"
    lock = target.parent / f".{name}.lock"
    with ExitStack() as stack:
        stack.callback(_remove, lock)
        with explained(target):
            lock.touch()
            stack.callback(locks.take(lock, wait=1).close)
            draft = stack.enter_context(Draft(target.parent / name, mode=0o600, sole_writer=True))
        draft.target = target
        yield draft


def _clear_abandoned(folder: Path) -> None:
    for lock in folder.glob(_LOCKS):
        # A new lock exists for a moment before it is held, and its draft only after that.
        if lock.with_suffix(".new").exists() and not locks.is_held(lock):
            _remove(lock)
    for file in folder.glob(".*.db.*"):
        if _OF_EARLIER_RELEASES.fullmatch(file.name):
            with suppress(OSError):
                file.unlink()


def _remove(lock: Path) -> None:
    draft = lock.with_suffix(".new")
    with suppress(OSError):
        for file in (draft, *(Path(f"{draft}{side}") for side in SIDE_FILES), lock):
            file.unlink(missing_ok=True)
