"""Stand-ins on loopback for an IRC server, and for Matrix's and Discord's HTTP."""

import asyncio
import re
from contextlib import asynccontextmanager

from aiohttp import web

DISCORD = f"discord://{'1' * 18}/{'t' * 68}"


class Service:
    def __init__(self):
        self.posted = []  # messages
        self.calls = 0
        self.port = 0


@asynccontextmanager
async def irc_server(*, is_silent=False):
    service = Service()

    async def talk(reader, writer):
        service.calls += 1
        nick = ""
        while line := (await reader.readline()).decode().rstrip("\r\n"):
            command, _, rest = line.partition(" ")
            nick = rest if command == "NICK" else nick
            if command == "PRIVMSG":
                service.posted.append(rest.removeprefix("#dice :"))
            replies = {
                "USER": f":irc 001 {nick} :Welcome\r\n:irc 376 {nick} :End of MOTD\r\n",
                "JOIN": f":{nick}!u@h JOIN :{rest}\r\n:irc 366 {nick} {rest} :End of names\r\n",
            }
            if not is_silent:
                writer.write(replies.get(command, "").encode())
        writer.close()

    server = await asyncio.start_server(talk, "127.0.0.1", 0)
    service.port = server.sockets[0].getsockname()[1]
    service.address = f"irc://127.0.0.1:{service.port}/#dice"
    try:
        yield service
    finally:
        server.close()


@asynccontextmanager
async def http_service(status=200):
    """Its `address` is a Matrix room's. It also takes what is posted to a Discord webhook."""
    service = Service()

    async def handle(request):
        service.calls += 1
        if "/send/m.room.message" in request.path or "/webhooks/" in request.path:
            service.posted.append(await request.json())
        elif not re.search("/whoami|/join", request.path):
            return web.json_response({}, status=404)
        room = "!room:hall.test"
        answer = {"user_id": "@dice:hall.test", "room_id": room, "joined_rooms": [room]}
        return web.json_response(answer, status=status)

    await (runner := web.ServerRunner(web.Server(handle, access_log=None))).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    service.port = runner.addresses[0][1]
    service.address = f"matrix://SECRETTOKEN@127.0.0.1:{service.port}/!room:hall.test"
    try:
        yield service
    finally:
        await runner.cleanup()
