"""The web port: its connections, and which address leads where."""

import asyncio
import socket
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from aiohttp import web

from door.addresses import Address
from door.play.hall import Hall
from door.server.server import Server
from door.server.web.connection import Connection
from door.server.web.play import play

_REFUSED = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n"
_STATIC = Path(__file__).with_name("static")


class Site:
    def __init__(self, hall: Hall, server: Server) -> None:
        self._hall, self._server = hall, server
        app = web.Application()
        app.router.add_get("/", self._index)
        app.router.add_get("/play", partial(play, hall))
        app.router.add_static("/static", _STATIC)
        self._runner = web.AppRunner(app, access_log=None)

    async def open(self, host: str, port: int) -> None:
        await self._runner.setup()
        self._server.add_port("browsers", host, port, self._serve, _REFUSED)

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def _serve(self, accepted: socket.socket, peer: Address, held: ExitStack) -> None:
        assert self._runner.server
        connection = Connection(self._runner.server(), peer, self._hall.config.limits)
        await asyncio.get_running_loop().connect_accepted_socket(lambda: connection, accepted)
        try:
            await connection.closed.wait()
        finally:
            connection.abort()
