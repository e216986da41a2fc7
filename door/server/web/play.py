"""/play: the page's socket, and the call that runs over it."""

import asyncio

import msgspec
from aiohttp import WSMsgType, web

from door.play.hall import Hall
from door.screens.answer import answer_console
from door.server.web.connection import Connection
from door.server.web.outbox import Outbox
from door.ticket import Ticket
from door.ui.browser_console import BrowserConsole, Keys, Message


class _Socket:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox

    @property
    def unsent(self) -> int:
        return self._outbox.unsent

    def send(self, message: Message) -> None:
        self._outbox.send(msgspec.json.encode(message))

    async def end(self, last_words: str) -> None:
        self.send({"type": "bye", "words": last_words, "reconnect": "closing" in last_words})
        await self._outbox.close()


async def play(hall: Hall, request: web.Request) -> web.StreamResponse:
    connection, socket = Connection.of(request), web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    outbox = Outbox(socket, connection, WSMsgType.TEXT, hall.config.limits.unsent_bytes)
    console = BrowserConsole(_Socket(outbox))
    call = asyncio.create_task(answer_console(hall, console, Ticket("web")))
    async for message in socket:
        console.received(msgspec.json.decode(message.data, type=Keys))
    console.hung_up()
    await call
    return socket
