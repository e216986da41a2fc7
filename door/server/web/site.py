"""The web port: its connections, its headers, and which address leads where."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from typing import Literal

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler
from msgspec.structs import replace

from door.base.addresses import Address, address_of
from door.base.log import SPARINGLY
from door.base.ticket import Ticket
from door.core.hall.hall import Hall
from door.core.hall.passwords import Relayed
from door.server.rejection import Rejected
from door.server.server import Server, Way, in_plain_text
from door.server.web.branding import Branding
from door.server.web.browser_mark import mark_of
from door.server.web.connection import Connection
from door.server.web.cookies import Claims, Cookie, require_own_origin
from door.server.web.files import StaticFiles
from door.server.web.forms import Forms
from door.server.web.pages import Pages
from door.server.web.play import OUT_OF_DATE, PageCalls, say_bye
from door.server.web.proxies import Proxies
from door.server.web.push import Push
from door.server.web.reports import Reports
from door.server.web.service_worker.script import ServiceWorker
from door.server.web.telnet import answer_telnet
from door.server.web.websocket import WebSocket

log = logging.getLogger(__name__)

REQUEST_SECONDS = 30.0  # for a request to be sent, answered and read
_KEEP_ALIVE_SECONDS = 5
_LONGEST_FORM = 8192  # bytes
_REFUSED = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 10\r\n"
    b"Content-Type: text/plain; charset=utf-8\r\nX-Content-Type-Options: nosniff\r\n\r\n"
)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'self'; "
        "worker-src 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "strict-origin",  # an address may have a table's code in it
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    "Server": "Dice Hall",
}


class Site:
    def __init__(self, hall: Hall, server: Server) -> None:
        self._hall, self._server = hall, server
        self._proxies = Proxies(hall.config.server.proxies)
        self._connections: set[Connection] = set()
        claims, files, reports = Claims(), StaticFiles(), Reports(hall)
        self._calls = PageCalls(hall, claims)
        self._edition = files.edition
        app = web.Application(middlewares=[_in_time, self._relayed], client_max_size=_LONGEST_FORM)
        app.on_response_prepare.append(_add_headers)
        app.add_routes(
            [
                web.get("/static/{name:.+}", files.file),
                web.get("/play", self._play, allow_head=False),
                web.get("/telnet", self._telnet, allow_head=False),
                web.get("/scores", reports.scores),
                web.get("/healthz", reports.health),
                *Forms(hall, self._proxies, self._calls, claims, files.edition).routes(),
                *Push(hall, self._calls.is_looking).routes(),
                *ServiceWorker(hall).routes(),
                *Branding(hall).routes(),
                web.get("/{address:.*}", Pages(hall, self._proxies, files.edition).page),
            ]
        )
        self._runner = web.AppRunner(
            app, access_log=None, keepalive_timeout=_KEEP_ALIVE_SECONDS, auto_decompress=False
        )

    async def open(self, host: str, port: int) -> None:
        """Or raise Problem."""
        for name in ("aiohttp.server", "aiohttp.websocket"):
            logging.getLogger(name).addFilter(_is_our_fault)
        await self._runner.setup()
        way = Way("browsers", self._serve, "http://{both}/", partial(in_plain_text, _REFUSED))
        for each in self._proxies.hosts_to_listen_on(host):
            self._server.add_port(way, each, port)
            port = self._server.ports[-1].number
        self._server.on_stop.append(self._stop)

    def _stop(self) -> None:
        """The sockets stay, for their calls to say goodbye."""
        self._calls.is_closing = True
        for connection in list(self._connections):
            if not connection.is_socket:
                connection.abort()

    async def _serve(self, accepted: socket.socket, peer: Address, held: ExitStack) -> None:
        own = address_of(accepted.getsockname()[0])
        if not self._proxies.admit(peer, own):
            raise Rejected("Come in by the hall's own address.", "it is not in server.proxies")
        assert self._runner.server is not None
        connection = Connection(self._runner.server(), peer, own, self._hall.config.limits)
        held.push(connection.slot)
        if peer not in self._proxies:
            connection.slot.enter_context(self._server.limits.to_web_port(peer))
        await asyncio.get_running_loop().connect_accepted_socket(lambda: connection, accepted)
        self._connections.add(connection)
        held.callback(self._connections.discard, connection)
        if self._calls.is_closing:
            connection.abort()
        elif not connection.is_socket:
            connection.allow(REQUEST_SECONDS)
        await connection.finished()

    @web.middleware
    async def _relayed(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if isinstance(self._proxies.caller_address(request), Relayed):
            Connection.of(request).slot.close()  # the peer is many callers, as a listed proxy is
        return await handler(request)

    async def _play(self, request: web.Request) -> web.StreamResponse:
        require_own_origin(request)
        page = WebSocket(request, self._hall.config.limits)
        try:
            async with self._as_call(request, page, "web") as ticket:
                if self._is_out_of_date(request):
                    say_bye(page, "out-of-date", OUT_OF_DATE)
                    await page.close()
                else:
                    ticket = replace(ticket, browser=mark_of(request))
                    await self._calls.answer(
                        page, Cookie(self._hall, request), ticket, request.query
                    )
        except Rejected as rejection:
            say_bye(page, "ended", rejection.message)
            await page.close()
        return page.response

    def _is_out_of_date(self, request: web.Request) -> bool:
        """Release 1.1.0's page names no edition, and can only be told to reload."""
        is_browser = request.headers.get("User-Agent", "").startswith("Mozilla/")
        return is_browser and request.query.get("edition") != self._edition

    async def _telnet(self, request: web.Request) -> web.StreamResponse:
        """Any page may open it, and so it must never look at a cookie."""
        terminal = WebSocket(request, self._hall.config.limits, is_binary=True)
        try:
            async with self._as_call(request, terminal, "telnet") as ticket:
                await answer_telnet(self._hall, terminal, ticket)
        except Rejected as rejection:
            terminal.send(f"{rejection.message}\r\n".encode())
            await terminal.close()
        return terminal.response

    @asynccontextmanager
    async def _as_call(
        self, request: web.Request, opening: WebSocket, way: Literal["web", "telnet"]
    ) -> AsyncIterator[Ticket]:
        """Even a socket that is to be refused is opened, as a page cannot read an HTTP refusal."""
        address = self._proxies.caller_address(request)
        is_passed_on = self._proxies.may_hide_caller(request)
        await opening.accept()
        try:
            with self._server.limits.from_address(address):
                yield Ticket(way, address=address, is_passed_on=is_passed_on)
        except Rejected as why:
            log.warning("Refused %s for browsers: %s", address, why, extra=SPARINGLY)
            raise


@web.middleware
async def _in_time(request: web.Request, handler: Handler) -> web.StreamResponse:
    connection = Connection.of(request)
    connection.handler = asyncio.current_task()
    connection.allow(REQUEST_SECONDS)
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp would log every stranger's bad request, with a traceback."""
    error = record.exc_info[1] if record.exc_info else None
    record.__dict__.update(SPARINGLY)
    theirs = (HttpProcessingError, web.RequestPayloadError, ConnectionError)
    return error is not None and not isinstance(error, theirs)
