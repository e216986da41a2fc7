"""A worker process. Its argument is the channel's descriptor, and its input the settings."""

import asyncio
import logging
import pickle
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from door.base.config import Config
from door.base.errors import CallEnded, Problem
from door.base.log import start_log
from door.core.hall.hall import Hall
from door.screens.answer import answer
from door.server import process
from door.server.admission import Admitted
from door.server.process import Told
from door.server.reload import reload_settings
from door.server.workers.channel import Channel

log = logging.getLogger("door.server.workers.worker")

_KEPT_BY_THE_FIRST = ("passwords", "guest_rounds")  # what a Hall counts in memory


class _Worker:
    """What the first process may ask for."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    async def take(
        self, address: str, admitted: Admitted, connection: socket.socket | None = None
    ) -> None:
        hall = self._hall
        try:
            if connection:  # which is lost on the way if this process has no descriptor for it
                await admitted.take_call(connection, hall.config.limits, partial(answer, hall))
        except Exception:
            log.exception("A call from %s failed", address)

    async def reload_settings(self) -> None:
        try:
            await reload_settings(self._hall, self._hall.config.data)
        except Problem as problem:  # the file has changed again since the first process read it
            log.error("A worker process keeps its earlier settings. %s", problem)


class _Forwarder:
    """Stands in for an object of the first process, all of whose methods are coroutines."""

    def __init__(self, channel: Channel, owner: str) -> None:
        self._channel, self._owner = channel, owner

    def __getattr__(self, method: str) -> Callable[..., Awaitable[Any]]:
        return partial(self._channel.ask, f"hall.{self._owner}.{method}")


async def _serve(line: socket.socket, config: Config, told: Told) -> None:
    async with Hall.open(config) as hall:
        process.prepare_for_a_crowd(hall)
        channel = Channel(line)
        for owner in _KEPT_BY_THE_FIRST:
            setattr(hall, owner, _Forwarder(channel, owner))
        listening = asyncio.create_task(channel.listen(_Worker(hall)))
        listening.add_done_callback(lambda _: told.to_stop.set())
        with suppress(CallEnded):
            await channel.ask("ready")
        await told.to_stop.wait()

        process.begin_closing()
        listening.cancel()
        hall.dismiss(process.CLOSING)
        await channel.answering.finish(process.FAREWELL_SECONDS)


def main() -> None:
    config = pickle.load(sys.stdin.buffer)
    start_log(config)
    with socket.socket(fileno=int(sys.argv[1])) as line:
        process.run_process(config, partial(_serve, line))


if __name__ == "__main__":
    main()
