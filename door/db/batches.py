"""Running operations on one connection, in batches, without the event loop ever waiting.

The two slow things happen off the loop: another process's lock is waited for by timer, and the
commit, with its sync, is made in a thread. The statements themselves take microseconds, and run
on the loop. In the thread each would queue for the interpreter's lock, and on a busy machine
thousands of callers then wait seconds for a store that is nearly idle.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import apsw
from msgspec import Struct

from door.base.errors import DatabaseGone, StoreFailure
from door.db.connect import LOCK_WAIT
from door.db.failures import commit_failure, failure
from door.db.tx import Tx

_LONGEST_BATCH = 0.05  # seconds; any less, and a loop that falls behind would starve the store


class _Job(Struct):
    operation: Callable[..., Any]
    arguments: tuple[Any, ...]
    future: asyncio.Future[Any]
    since: float
    result: Any = None
    error: Exception | None = None


class BatchRunner:
    def __init__(
        self,
        db: apsw.Connection,
        new_tx: Callable[[], Tx],
        require_files: Callable[[], None],
        *,
        writes: bool,
    ) -> None:
        self._require_files = require_files
        self._db = db
        self._new_tx = new_tx
        # Reading something takes the snapshot now, which is when a reader can meet a lock.
        self._begin = "BEGIN IMMEDIATE" if writes else "BEGIN; PRAGMA schema_version"
        self._loop = asyncio.get_running_loop()
        self._jobs: deque[_Job] = deque()
        self._working = self._closed = False
        self._to_sync: SimpleQueue[list[_Job] | None] = SimpleQueue()
        self._syncer: threading.Thread | None = None
        db.set_busy_handler(None)
        if writes:
            self._syncer = threading.Thread(target=self._sync, daemon=True)
            self._syncer.start()

    def submit(self, operation: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        if self._closed:
            future.set_exception(StoreFailure("The database has been closed."))
            return future
        self._jobs.append(_Job(operation, arguments, future, time.monotonic()))
        if not self._working:
            self._working = True
            self._loop.call_soon(self._work)
        return future

    def close(self) -> None:
        """Finish what is waiting, unless that would mean a long wait for another's lock."""
        self._closed = True
        if self._syncer:
            self._to_sync.put(None)
            self._syncer.join()
        self._db.set_busy_timeout(200)
        while self._jobs:
            batch = self._run_batch()
            self._commit(batch)
            _deliver(batch)
        if self._gone():  # or SQLite would write to, and remove, files that are another's by now
            self._db.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1)
        self._db.close()

    def _work(self) -> None:
        if self._closed or not self._jobs:
            self._working = False
            return
        batch = self._run_batch()
        if self._syncer and self._db.in_transaction:
            self._to_sync.put(batch)
        else:
            self._commit(batch)
            self._finish(batch)

    def _sync(self) -> None:
        while batch := self._to_sync.get():
            self._commit(batch)
            self._loop.call_soon_threadsafe(self._finish_synced, batch)

    def _finish_synced(self, batch: list[_Job]) -> None:
        if gone := self._gone():
            _fail(batch, gone)
        self._finish(batch)

    def _gone(self) -> DatabaseGone | None:
        try:
            self._require_files()
        except DatabaseGone as gone:
            return gone
        return None

    def _finish(self, batch: list[_Job]) -> None:
        _deliver(batch)
        if not batch:  # another process has the lock
            waited = time.monotonic() - self._jobs[0].since
            self._loop.call_later(0.001 if waited < 0.2 else 0.003, self._work)
        else:  # once these results are shown, or the thread would fight them for the interpreter
            self._loop.call_soon(self._work)

    def _run_batch(self) -> list[_Job]:
        """The jobs dealt with, all but committed. There are none while the file is locked."""
        failed: list[_Job] = []
        if gone := self._gone():
            failed += self._jobs
            self._jobs.clear()
            _fail(failed, gone)
        while self._jobs:
            try:
                self._db.execute(self._begin).fetchall()
            except apsw.Error as error:
                self._roll_back()
                return failed + self._give_up(error)
            done, spoiler = self._run_jobs()
            if spoiler is None:
                return failed + done
            # That is rare, and cheaper than a savepoint around every job.
            self._roll_back()
            self._jobs.extendleft(reversed(done))
            failed.append(spoiler)
        return failed

    def _run_jobs(self) -> tuple[list[_Job], _Job | None]:
        """Those run, and any one that failed part-way, so that the others must be run again."""
        db, tx, done = self._db, self._new_tx(), list[_Job]()
        until = time.monotonic() + _LONGEST_BATCH
        while self._jobs and (not done or time.monotonic() < until):
            job, before = self._jobs.popleft(), db.total_changes()
            try:
                job.result, job.error = job.operation(tx, *job.arguments), None
            except apsw.Error as error:
                job.error = failure(db.filename, error)
                return done, job
            except Exception as error:
                job.error = error
                if db.total_changes() != before:
                    return done, job
            done.append(job)
        return done, None

    def _give_up(self, error: apsw.Error) -> list[_Job]:
        """Fail the waiting jobs; for a lock, only those that have waited long enough."""
        patient = isinstance(error, apsw.BusyError) and not self._closed
        cutoff, failed = time.monotonic() - LOCK_WAIT, []
        while self._jobs and not (patient and self._jobs[0].since > cutoff):
            failed.append(job := self._jobs.popleft())
            job.error = failure(self._db.filename, error)
        return failed

    def _commit(self, batch: list[_Job]) -> None:
        try:
            if self._db.in_transaction:
                self._db.execute("COMMIT")
        except apsw.Error as error:
            self._roll_back()
            _fail(batch, commit_failure(self._db.filename, error))

    def _roll_back(self) -> None:
        with suppress(apsw.Error):  # after some failures SQLite has already done so
            self._db.execute("ROLLBACK")


def _fail(batch: list[_Job], reason: StoreFailure) -> None:
    for job in batch:
        job.error = type(reason)(*reason.args)  # each gathers a traceback of its own


def _deliver(batch: list[_Job]) -> None:
    for job in batch:
        if job.future.done():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)
