"""The day's own backup, which a process of its own makes. Its input is the settings."""

import logging
import os
import pickle
import shutil
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from door.base.config import Config
from door.base.errors import Problem, StoreFailure, UnsoundBackup
from door.base.log import start_log
from door.db import backup_names, locks
from door.db.backups import copying
from door.db.connect import snapshot

log = logging.getLogger("door.db.backups.daily")

_ROOM_FOR_PLAY = 1 << 24  # bytes


def back_up(config: Config, target: Path) -> None:
    with ExitStack() as stack:
        try:
            stack.enter_context(locks.holding(config, backup_names.DAILY_LOCK, wait=1))
        except StoreFailure:
            return  # another call has started one
        if not backup_names.is_made(target):
            _make(config, target)


def _make(config: Config, target: Path) -> None:
    with snapshot(config) as tx:
        # To fill the disk, even for a moment, would refuse callers' moves.
        free = shutil.disk_usage(backup_names.make_folder(config, target.parent)).free
        if free < copying.size_of(tx) + _ROOM_FOR_PLAY:
            raise copying.no_room(tx, target)
        try:
            copying.back_up(tx, target)
        except UnsoundBackup:
            _thin_out(config, backup_names.kept_apart(target))
            raise
    log.info("Today's backup is %s", target)
    _thin_out(config, target)


def _thin_out(config: Config, newest: Path) -> None:
    """Delete the oldest that are named like it. Any dated later, by a fast clock, do not count."""
    older = sorted(file for file in backup_names.of_every_day(newest) if file.name <= newest.name)
    for file in older[: -config.backups.days]:
        file.unlink(missing_ok=True)


def main() -> None:
    config, target = pickle.load(sys.stdin.buffer)
    start_log(config)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(10)
    try:
        back_up(config, target)
    except (Problem, OSError) as problem:
        log.error("Today's backup failed: %s", problem)
    except Exception:
        log.exception("Today's backup failed")


if __name__ == "__main__":
    main()
