"""A worker process. Its argument is the channel's descriptor, and its input the settings."""

import asyncio
import logging
import pickle
import socket
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from typing import Any

from door.base.config import Config
from door.base.errors import CallEnded
from door.base.log import start_log
from door.core.hall.hall import Hall
from door.screens.answer import answer
from door.server import process
from door.server.workers.channel import Channel, Ended, Handover, Ready, Reply, Request

log = logging.getLogger("door.server.workers.worker")

_KEPT_BY_THE_FIRST = ("passwords", "guest_rounds")  # what a Hall counts in memory


class _Worker:
    def __init__(self, hall: Hall, channel: Channel) -> None:
        self.calls: set[asyncio.Task[None]] = set()
        self._hall, self._channel = hall, channel
        self._numbers = count()
        self._asked: dict[int, asyncio.Future[Reply]] = {}
        for owner in _KEPT_BY_THE_FIRST:
            setattr(hall, owner, _Forwarder(partial(self._ask, owner)))

    async def listen(self) -> None:
        """Until the first process has gone."""
        await self._channel.send(Ready())
        async for message, connection in self._channel.messages():
            if isinstance(message, Handover):
                self.calls.add(call := asyncio.create_task(self._take(message, connection)))
                call.add_done_callback(self.calls.discard)
            elif isinstance(message, Reply):
                asked = self._asked.pop(message.number)
                if not asked.cancelled():
                    asked.set_result(message)

    async def _take(self, handover: Handover, connection: socket.socket | None) -> None:
        hall = self._hall
        try:
            if connection:  # which is lost on the way if this process has no descriptor for it
                await handover.admitted.take_call(
                    connection, hall.config.limits, partial(answer, hall)
                )
        except Exception:
            log.exception("A call from %s failed", handover.address)
        await self._channel.send(Ended(handover.number))

    async def _ask(self, owner: str, method: str, *arguments: Any) -> Any:
        number = next(self._numbers)
        asked = self._asked[number] = asyncio.get_running_loop().create_future()
        if not await self._channel.send(Request(number, owner, method, arguments)):
            raise CallEnded(process.CLOSING)
        reply = await asked
        if reply.error:
            raise reply.error
        return reply.result


class _Forwarder:
    """Stands in for an object of the first process, all of whose methods are coroutines."""

    def __init__(self, ask: Callable[..., Awaitable[Any]]) -> None:
        self._ask = ask

    def __getattr__(self, method: str) -> Callable[..., Awaitable[Any]]:
        return partial(self._ask, method)


async def _serve(line: socket.socket, config: Config, stopping: asyncio.Event) -> None:
    async with Hall.open(config) as hall:
        process.prepare_for_a_crowd(hall)
        worker = _Worker(hall, Channel(line))
        listening = asyncio.create_task(worker.listen())
        listening.add_done_callback(lambda _: stopping.set())
        await stopping.wait()

        process.begin_closing()
        listening.cancel()
        hall.dismiss(process.CLOSING)
        await process.finish(worker.calls, process.FAREWELL_SECONDS)


def main() -> None:
    config = pickle.load(sys.stdin.buffer)
    start_log(config)
    with socket.socket(fileno=int(sys.argv[1])) as line:
        process.run_process(config, partial(_serve, line))


if __name__ == "__main__":
    main()
