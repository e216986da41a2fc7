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
from door.core.hall.chores import Chores
from door.core.store import Store
from door.db import backup_names, locks
from door.db.tx import Tx

log = logging.getLogger(__name__)

_RETRY_SECONDS = 3600  # after one that has failed
_FAILED = "Today's backup could not be started"


class DailyBackup:
    def __init__(self, store: Store, chores: Chores) -> None:
        self._store = store
        self._last: Path | None = None
        self._retry_at = 0.0
        self.chore = chores.when_woken(self._start_if_due, _FAILED)

    async def _start_if_due(self) -> None:
        try:
            target, now = await self._store.read(_due), self._store.clock()
            if target and (target != self._last or now >= self._retry_at):
                self._last, self._retry_at = target, now + _RETRY_SECONDS
                await asyncio.to_thread(_start, self._store.config, target)
        except (StoreFailure, OSError) as error:
            log.error("%s: %s", _FAILED, error)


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
