"""Starting the day's backup, in a process that no caller and no board waits for."""

import asyncio
import logging
import os
import subprocess
import sys
import threading
from pathlib import Path

from door.base.config import Config
from door.base.errors import StoreFailure
from door.core.store import Store
from door.db import backup_names, locks
from door.db.tx import Tx

log = logging.getLogger(__name__)

_RETRY_SECONDS = 3600  # after one that has failed


class DailyBackup:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_wanted = asyncio.Event()

    def someone_called(self) -> None:
        if self._store.config.backups.days:
            self._is_wanted.set()

    async def run(self) -> None:
        last, retry_at = None, 0.0
        while await self._is_wanted.wait():
            self._is_wanted.clear()
            try:
                target, now = await self._store.read(_due), self._store.clock()
                if target and (target != last or now >= retry_at):
                    last, retry_at = target, now + _RETRY_SECONDS
                    await asyncio.to_thread(_start, self._store.config, target)
            except (StoreFailure, OSError) as error:
                log.error("Today's backup could not be started: %s", error)


def _due(tx: Tx) -> Path | None:
    target = backup_names.daily_due(tx)
    return None if target and locks.is_running(tx.config, backup_names.DAILY_LOCK) else target


def _start(config: Config, target: Path) -> None:
    """It holds none of the caller's line, and a signal to the door's group does not reach it."""
    import pickle

    flags = 0
    if sys.platform == "win32":
        flags = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", "door.db.backups.daily"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=config.data.anchor,  # and not a node's folder, which the board may want to remove
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        start_new_session=True,
        creationflags=flags,
    )
    threading.Thread(target=process.wait, daemon=True).start()
    assert process.stdin is not None
    with process.stdin:
        pickle.dump((config, target), process.stdin)
