"""Running operations on one connection, in a thread, so that the event loop never waits."""

import asyncio
import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

import apsw

from door.store.connect import LOCK_WAIT, failure, wait_for_locks
from door.store.errors import StoreFailure
from door.store.tx import Tx

_LARGEST_BATCH = 100


class _Job:
    __slots__ = ("arguments", "error", "future", "operation", "result", "since")

    def __init__(
        self, operation: Callable[..., Any], arguments: tuple[Any, ...], future: asyncio.Future[Any]
    ) -> None:
        self.operation = operation
        self.arguments = arguments
        self.future = future
        self.since = time.monotonic()
        self.result: Any = None
        self.error: Exception | None = None


class Worker:
    """Whatever is waiting when the thread comes free shares one transaction, and one sync."""

    def __init__(self, db: apsw.Connection, begin: Callable[[], Tx], *, writes: bool) -> None:
        self._db = db
        self._new_tx = begin
        self._begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._closing = False
        self._deadline = 0.0  # for a lock; time spent behind another job's wait counts too
        wait_for_locks(db, give_up=lambda: self._closing or time.monotonic() > self._deadline)
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def submit(self, operation: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        if self._closing:
            future.set_exception(StoreFailure("The database has been closed."))
        else:
            self._jobs.put(_Job(operation, arguments, future))
        return future

    def close(self) -> None:
        """Finish what is waiting, unless that would mean waiting for another process's lock."""
        self._closing = True
        self._jobs.put(None)
        self._thread.join()
        self._db.close()

    def _work(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            while len(waiting) < _LARGEST_BATCH and not self._jobs.empty():
                waiting.append(self._jobs.get())
            if batch := [job for job in waiting if job]:
                self._commit(batch)
                self._loop.call_soon_threadsafe(_deliver, batch)
            if None in waiting:
                return

    def _commit(self, batch: list[_Job]) -> None:
        self._deadline = batch[0].since + LOCK_WAIT
        try:
            while not self._attempt([job for job in batch if job.error is None]):
                pass
        except apsw.Error as error:
            for job in batch:
                job.error = failure(self._db.filename, error)

    def _attempt(self, batch: list[_Job]) -> bool:
        """False if a job failed part-way, so that the others must be run again without it.

        That is rare, and cheaper than a savepoint around every job.
        """
        db = self._db
        db.execute(self._begin)
        try:
            tx = self._new_tx()
            for job in batch:
                before = db.total_changes()
                try:
                    job.result = job.operation(tx, *job.arguments)
                except apsw.Error as error:
                    job.error = failure(db.filename, error)
                    return False
                except Exception as error:
                    job.error = error
                    if db.total_changes() != before:
                        return False
            db.execute("COMMIT")
            return True
        finally:
            if db.in_transaction:
                db.execute("ROLLBACK")


def _deliver(batch: list[_Job]) -> None:
    for job in batch:
        if job.future.done():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)
