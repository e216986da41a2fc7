"""Whether the day's backup is due. Every arrival asks, so this loads little."""

import os
import re
from pathlib import Path

from door.store.backups import folder
from door.store.db import locks
from door.store.db.tx import Tx

LOCK = "backup"  # held while it is being made


def target(tx: Tx) -> Path | None:
    """Where it is to go; None if it has been seen to."""
    # Its name has the hall's mark, so that halls can share a folder.
    mark = tx.value("SELECT lower(hex(mark)) FROM file_mark")[:6]
    file = folder.daily_folder(tx.config) / f"daily-{tx.today}-{mark}.db"
    return None if is_made(file) or locks.is_running(tx.config, LOCK) else file


def is_made(file: Path) -> bool:
    return os.path.lexists(file) or os.path.lexists(kept_apart(file))


def kept_apart(file: Path) -> Path:
    return file.with_name(folder.UNSOUND + file.name)


def like(file: Path) -> list[Path]:
    """Those whose names differ from its own only by their day."""
    return list(file.parent.glob(re.sub(r"\d{4}-\d\d-\d\d", "????-??-??", file.name, count=1)))
