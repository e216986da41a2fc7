"""The first process's side: starting workers as the hall fills, and handing them calls."""

import asyncio
import logging
import os
import pickle
import socket
import subprocess
import sys
import time
from contextlib import suppress

from door.base.config import Config
from door.base.errors import CallEnded
from door.core.hall.hall import Hall
from door.server.admission import Admitted
from door.server.workers.channel import Channel, socket_pair

log = logging.getLogger(__name__)

_MOST_BY_DEFAULT = 4  # they all write to one database, one at a time
_RETRY_SECONDS = 10  # after a worker has died


class Workers:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._most = _most_processes(hall.config) - 1
        self._workers: dict[_Worker, asyncio.Task[None]] = {}
        self._may_start_at = 0.0

    async def hand_over(self, connection: socket.socket, address: str, admitted: Admitted) -> bool:
        """True once a worker has taken the call to its end; false if it is for this process."""
        self._start_one_if_full()
        ready = [worker for worker in self._workers if worker.is_ready]
        idlest = min(ready, key=len, default=None)
        if idlest is None or len(idlest) >= self._hall.calls_on:
            return False
        return await idlest.take(connection, address, admitted)

    async def reload_settings(self) -> None:
        await asyncio.gather(*(worker.reload_settings() for worker in self._workers))

    def stop(self) -> None:
        self._most = 0
        for worker in self._workers:
            worker.stop()

    async def finish(self) -> None:
        await asyncio.gather(*self._workers.values())

    def _start_one_if_full(self) -> None:
        fewest = min([self._hall.calls_on, *map(len, self._workers)])
        is_full = fewest >= self._hall.config.server.callers_per_process
        if is_full and len(self._workers) < self._most and time.monotonic() >= self._may_start_at:
            worker = _Worker(self._hall)
            self._workers[worker] = asyncio.create_task(self._run(worker))

    async def _run(self, worker: "_Worker") -> None:
        try:
            if status := await worker.run():
                log.error("A worker process ended with status %d, and its calls with it", status)
        except OSError as error:
            log.error("Cannot start a worker process: %s", error)
        finally:
            del self._workers[worker]
            self._may_start_at = time.monotonic() + _RETRY_SECONDS


class _Worker:
    """One worker, as the first process sees it. The worker asks for `ready`, and for `hall`'s."""

    def __init__(self, hall: Hall) -> None:
        self.is_ready = False
        self.hall = hall
        self._channel: Channel | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._is_stopped = False

    def __len__(self) -> int:
        """How many calls it has."""
        return len(self._channel.asked) if self._channel else 0

    async def run(self) -> int:
        """From its start to its end. Returns its exit status."""
        ours, theirs = socket_pair()
        self._channel = Channel(ours)
        with ours:
            with theirs:
                self._process = await asyncio.to_thread(_start, self.hall.config, theirs)
            if self._is_stopped:
                self.stop()
            await self._channel.listen(self)
        self.is_ready = False
        return await asyncio.to_thread(self._process.wait)

    async def ready(self) -> None:
        self.is_ready = not self._is_stopped
        log.info("A worker process has started")

    async def take(self, connection: socket.socket, address: str, admitted: Admitted) -> bool:
        assert self._channel
        with suppress(CallEnded):
            await self._channel.ask("take", address, admitted, giving=connection)
        return connection.fileno() < 0  # if it is still open, the worker never had it

    async def reload_settings(self) -> None:
        """One that is still starting does so as soon as it listens."""
        if self._channel:
            with suppress(CallEnded):
                await self._channel.ask("reload_settings")

    def stop(self) -> None:
        self._is_stopped, self.is_ready = True, False
        if self._process:
            self._process.terminate()


def _start(config: Config, line: socket.socket) -> subprocess.Popen[bytes]:
    """The settings go as they were read, since their file may have changed since."""
    command = [sys.executable, "-P", "-m", "door.server.workers.worker", str(line.fileno())]
    process = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        pass_fds=[line.fileno()],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    assert process.stdin is not None
    with suppress(BrokenPipeError), process.stdin:
        pickle.dump(config, process.stdin)
    return process


def _most_processes(config: Config) -> int:
    if sys.platform != "linux":  # the others lack the channel's kind of socket, or are untried
        return 1
    return config.server.processes or min(len(os.sched_getaffinity(0)), _MOST_BY_DEFAULT)
