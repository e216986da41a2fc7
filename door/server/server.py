"""The server: its ports, from accepting a connection to its call."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from ipaddress import ip_address

from msgspec import Struct

from door.base.addresses import Address, address_block, address_of, shown
from door.base.config import Current
from door.base.log import SPARINGLY
from door.base.tasks import Tasks
from door.server import sockets
from door.server.admission import Admission, Admitted, Answer
from door.server.limits import FULL, ConnectionLimits, is_reserved
from door.server.rejection import Rejected, linger, refuse
from door.transports import rlogin

log = logging.getLogger(__name__)

_ACCEPTED_IN_A_TURN = 16  # then those who are playing get theirs
_MOST_LINGERING = 32  # they are outside the connection limits, and a stranger can cause them

# Says who has connected, or raises Rejected. The stack holds its slots under the limits.
# None: it has served the connection itself, to its end.
Admit = Callable[[socket.socket, Address, ExitStack], Awaitable[Admitted | None]]
# Has another process take a call to its end, or returns false.
HandOver = Callable[[socket.socket, str, Admitted], Awaitable[bool]]


def in_plain_text(preface: bytes, reason: str) -> bytes:
    return preface + reason.encode() + b"\r\n"


class Way(Struct, frozen=True):
    """A kind of port."""

    purpose: str
    admit: Admit
    directions: str = ""  # a command or an address for a caller, with {host}, {number} or {both}
    refusal: Callable[[str], bytes] = partial(in_plain_text, b"")  # a reason, in its protocol
    lingers: bool = False  # a refusal would be lost if the line closed at once


class Port(Struct, frozen=True):
    way: Way
    listener: socket.socket

    @property
    def number(self) -> int:
        return int(self.listener.getsockname()[1])

    @property
    def directions(self) -> str:
        host = self.listener.getsockname()[0]
        host = "localhost" if ip_address(host).is_unspecified else host
        both = shown(host, self.number)
        return self.way.directions.format(host=host, number=self.number, both=both)

    def __str__(self) -> str:
        return f"{self.way.purpose} on {shown(self.listener.getsockname()[0], self.number)}"


class Server:
    def __init__(self, config: Current, answer: Answer, hand_over: HandOver | None = None) -> None:
        self.ports: list[Port] = []
        self.on_stop: list[Callable[[], None]] = []  # each is called once the ports have closed
        self._config, self._answer, self._hand_over = config, answer, hand_over
        self.limits = ConnectionLimits(config)
        self._acceptors, self._calls, self._lingering = Tasks(), Tasks(), Tasks()

    def start(self, host: str, port: int, rlogin_port: int | None = None) -> None:
        """Open every port, or raise Problem."""
        admission = Admission(self._config, self.limits)
        self.add_port(Way("telnet", admission.by_telnet, "telnet {host} {number}"), host, port)
        if rlogin_port is not None:
            refusal = partial(in_plain_text, rlogin.ACCEPTED)
            way = Way("rlogin", admission.by_rlogin, refusal=refusal, lingers=True)
            self.add_port(way, host, rlogin_port)
        for node in self._config().nodes:
            purpose = f"node {node.node}" if node.node else "a node"
            way = Way(purpose, partial(admission.by_node, node), lingers=True)
            self.add_port(way, "127.0.0.1", node.port)

    def add_port(self, way: Way, host: str, number: int) -> None:
        for listener in sockets.listen_on(host, number):
            self.ports.append(Port(way, listener))
            self._acceptors.start(self._accept(way, listener))

    async def stop_accepting(self) -> None:
        await self._acceptors.finish()
        for port in self.ports:
            port.listener.close()
        for stop in self.on_stop:
            stop()

    async def finish(self, seconds: float) -> None:
        await self._calls.finish(seconds)
        await self._lingering.finish()

    async def _accept(self, way: Way, listener: socket.socket) -> None:
        """The event loop's own servers would take every descriptor before we could object."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                first = await loop.sock_accept(listener)
            except OSError as error:
                log.warning("Cannot accept for %s: %s", way.purpose, error, extra=SPARINGLY)
                await asyncio.sleep(0.1)
                continue
            for connection, peer in _with_those_waiting(first, listener):
                self._receive(way, connection, address_of(peer[0]))
            await asyncio.sleep(0)

    def _receive(self, way: Way, connection: socket.socket, address: Address) -> None:
        connection.setblocking(False)
        if is_reserved(connection.fileno()):
            why = Rejected(FULL, "out of file descriptors", lingers=False)
            self._reject(way, connection, address, why)
        else:
            self._calls.start(self._call(way, connection, address))

    async def _call(self, way: Way, connection: socket.socket, address: Address) -> None:
        with ExitStack() as held:
            try:
                if admitted := await self._admit(way, connection, address, held):
                    await self._take(connection, address, admitted)
            except Exception:
                log.exception("A call from %s failed", address)

    async def _admit(
        self, way: Way, connection: socket.socket, address: Address, held: ExitStack
    ) -> Admitted | None:
        with ExitStack() as unless_kept:
            unless_kept.callback(connection.close)
            try:
                held.enter_context(self.limits.any_caller())
                sockets.prepare(connection)
                admitted = await way.admit(connection, address, held)
            except Rejected as rejection:
                unless_kept.pop_all()
                self._reject(way, connection, address, rejection)
                return None
            except OSError:  # gone already, as scanners are
                return None
            if admitted:
                unless_kept.pop_all()
            return admitted

    async def _take(self, connection: socket.socket, address: Address, admitted: Admitted) -> None:
        hand_over = self._hand_over
        if not (hand_over and await hand_over(connection, address_block(address), admitted)):
            await admitted.take_call(connection, self._config().limits, self._answer)

    def _reject(self, way: Way, connection: socket.socket, address: Address, why: Rejected) -> None:
        log.warning("Refused %s for %s: %s", address, way.purpose, why, extra=SPARINGLY)
        message = way.refusal(why.message)
        if way.lingers and why.lingers and len(self._lingering) < _MOST_LINGERING:
            lingering = self._lingering.start(linger(connection, message))
            lingering.add_done_callback(lambda _: connection.close())
        else:
            refuse(connection, message)


Accepted = tuple[socket.socket, tuple[str, int]]


def _with_those_waiting(first: Accepted, listener: socket.socket) -> Iterator[Accepted]:
    yield first
    with suppress(OSError):
        for _ in range(_ACCEPTED_IN_A_TURN - 1):
            yield listener.accept()
