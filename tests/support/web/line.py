"""A line between a browser and the hall, which can stop carrying either way without a word."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Line:
    def __init__(self, port):
        self.carries = {"up": True, "down": True}
        self._port = port
        self._writers = []

    def fall_silent(self, *ways):
        self.carries |= dict.fromkeys(ways or self.carries, False)

    def mend(self):
        """What was lost stays lost, so no connection outlasts the outage."""
        self.cut()
        self.carries = dict.fromkeys(self.carries, True)

    def cut(self):
        while self._writers:
            self._writers.pop().close()

    async def join(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += writer, far_writer
        await asyncio.gather(
            self._carry(reader, far_writer, "up"), self._carry(far_reader, writer, "down")
        )

    async def _carry(self, reader, writer, way):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if self.carries[way]:
                    writer.write(data)
        if self.carries[way]:
            writer.close()


@asynccontextmanager
async def line_to(url):
    line = Line(int(url.rpartition(":")[2]))
    server = await asyncio.start_server(line.join, "127.0.0.1", 0)
    line.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield line
    finally:
        server.close()
        line.cut()
