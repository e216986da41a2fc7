"""/telnet: telnet inside a WebSocket, for boards that put fTelnet on a page of their own."""

import asyncio

from door.base.config import Limits
from door.base.ticket import Ticket
from door.core.hall.hall import Hall
from door.screens.answer import answer
from door.server.web.websocket import WebSocket
from door.transports.telnet import TelnetLink


class _Link(TelnetLink):
    def __init__(self, socket: WebSocket, limits: Limits) -> None:
        self._socket = socket
        super().__init__(limits)
        self.offer_options()

    @property
    def unsent(self) -> int:
        return self._socket.unsent

    async def read(self) -> None:
        async for data in self._socket.messages():
            self.arrived(data)
        self.hang_up()

    def _send(self, data: bytes) -> None:
        self._socket.send(data)


async def answer_telnet(hall: Hall, socket: WebSocket, ticket: Ticket) -> None:
    link = _Link(socket, hall.config.limits)
    reader = asyncio.create_task(link.read())
    try:
        await answer(hall, link, ticket)
        await socket.close()
    finally:
        reader.cancel()
