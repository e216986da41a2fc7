"""A listener that keeps what it hears, and links on real sockets."""

import asyncio
import socket
from contextlib import asynccontextmanager


async def until(condition, seconds=10):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.005)


class Heard:
    def __init__(self, link):
        self.keys, self.changes, self.hang_ups = b"", 0, 0
        link.listen(self)

    def received(self, data):
        assert not self.hang_ups
        self.keys += data

    def changed(self):
        self.changes += 1

    def hung_up(self):
        self.hang_ups += 1


@asynccontextmanager
async def connected(link):
    """The client's reader and writer."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        await asyncio.get_running_loop().connect_accepted_socket(lambda: link, listener.accept()[0])
    try:
        async with asyncio.timeout(20):
            yield reader, writer
    finally:
        link.close_now()
        writer.transport.abort()
        await asyncio.sleep(0)
