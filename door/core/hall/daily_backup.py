"""Starting the day's backup, in a process that no caller and no board waits for."""

import asyncio
import logging
from pathlib import Path

from door.base.errors import StoreFailure
from door.core.hall.chores import Chores
from door.core.store import Store
from door.db import backup_names, locks
from door.db.tx import Tx

log = logging.getLogger(__name__)

_RETRY_SECONDS = 3600  # after one that has failed
_PROGRAM = "door.db.backups.daily"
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
                from door.base.detached import start_detached

                await asyncio.to_thread(start_detached, _PROGRAM, self._store.config, target)
        except (StoreFailure, OSError) as error:
            log.error("%s: %s", _FAILED, error)


def _due(tx: Tx) -> Path | None:
    target = backup_names.daily_due(tx)
    return None if target and locks.is_running(tx.config, backup_names.DAILY_LOCK) else target
