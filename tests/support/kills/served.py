"""The calls to one server, by rlogin, for as long as it lives."""

import asyncio
import re
import socket

_WORKER_IS_READY = "A worker process has started"


class ServedCalls:
    def __init__(self, server, port, rng, longest):
        self._server, self._port, self._rng = server, port, rng
        self._longest = longest  # seconds of play
        self._lines = {}  # by caller

    @classmethod
    async def to(cls, server, rng, longest):
        said = b""
        while not (found := re.search(rb"rlogin on 127\.0\.0\.1:(\d+)\n", said)):
            more = await asyncio.get_running_loop().sock_recv(server.line, 4096)
            assert more, said
            said += more
        return cls(server, int(found[1]), rng, longest)

    def dial(self, callers):
        """Those who are not on already."""
        self._lines |= {each: self._connect(each) for each in callers if each not in self._lines}

    async def start_worker(self, hall, caller):
        """A second call to a full server starts one, and takes over from the first."""
        started = hall.log.count(_WORKER_IS_READY)
        await caller.play(first := self._connect(caller), 2)
        self.dial([caller])
        await caller.play(self._lines[caller], 2)
        await caller.hear_out(first)
        while hall.log.count(_WORKER_IS_READY) == started:
            await asyncio.sleep(0.05)
        return self._server.children()

    async def play(self, aimed_at=None):
        """For a moment. The process aimed at is killed when it is next seen writing."""
        lines = self._lines.items()
        await asyncio.gather(*(each.play(line, 1) for each, line in lines))
        async with asyncio.TaskGroup() as calls:
            playing = [calls.create_task(each.play(line, 60)) for each, line in lines]
            await asyncio.sleep(self._rng.uniform(0.05, self._longest))
            if aimed_at:
                while not (aimed_at.is_writing() or all(call.done() for call in playing)):
                    await asyncio.sleep(0.001)
                aimed_at.kill()  # now, and not when the calls have been wound up
            for call in playing:
                call.cancel()

    async def hear_out(self):
        self._server.line.close()
        for caller, line in self._lines.items():
            await caller.hear_out(line)

    def _connect(self, caller):
        caller.ring()
        line = socket.create_connection(("127.0.0.1", self._port))
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        line.sendall(f"\0{caller.name}\0{caller.name}\0dumb/38400\0".encode())
        line.setblocking(False)
        return line
