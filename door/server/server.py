"""The server: its ports, from accepting a connection to its call."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from ipaddress import ip_address

from msgspec import Struct

from door.base.addresses import Address, address_block, address_of
from door.base.config import Config
from door.base.log import SPARINGLY
from door.server import process, sockets
from door.server.admission import Admission, Admitted, Answer
from door.server.limits import FULL, ConnectionLimits, is_reserved
from door.server.rejection import Lingering, Rejected
from door.transports import rlogin

log = logging.getLogger(__name__)

_ACCEPTED_IN_A_TURN = 16  # then those who are playing get theirs

# Says who has connected, or raises Rejected. The stack holds its slots under the limits.
# None: it has served the connection itself, to its end.
Admit = Callable[[socket.socket, Address, ExitStack], Awaitable[Admitted | None]]
# Has another process take a call to its end, or returns false.
HandOver = Callable[[socket.socket, str, Admitted], Awaitable[bool]]
# A reason for turning a caller away, in a protocol that has no place for plain text.
Refusal = Callable[[str], bytes]


class Port(Struct, frozen=True):
    purpose: str
    listener: socket.socket
    admit: Admit
    preface: bytes  # what its protocol needs before any text
    way_in: str  # a command or an address for a caller, with {host}, {number} or {both}
    is_for_boards: bool
    refusal: Refusal | None

    @property
    def number(self) -> int:
        return int(self.listener.getsockname()[1])

    @property
    def directions(self) -> str:
        host = self.listener.getsockname()[0]
        host = "localhost" if ip_address(host).is_unspecified else host
        both = sockets.shown(host, self.number)
        return self.way_in.format(host=host, number=self.number, both=both)

    def __str__(self) -> str:
        return f"{self.purpose} on {sockets.shown(self.listener.getsockname()[0], self.number)}"


class Server:
    def __init__(self, config: Config, answer: Answer, hand_over: HandOver | None = None) -> None:
        self.ports: list[Port] = []
        self.on_stop: list[Callable[[], None]] = []  # each is called once the ports have closed
        self._config, self._answer, self._hand_over = config, answer, hand_over
        self.limits = ConnectionLimits(config.limits)
        self._acceptors: list[asyncio.Task[None]] = []
        self._calls: set[asyncio.Task[None]] = set()
        self._lingering = Lingering()

    def start(self, host: str, port: int, rlogin_port: int | None = None) -> None:
        """Open every port, or raise Problem."""
        admission = Admission(self._config, self.limits)
        self.add_port("telnet", host, port, admission.by_telnet, way_in="telnet {host} {number}")
        add_for_boards = partial(self.add_port, is_for_boards=True)
        if rlogin_port is not None:
            add_for_boards("rlogin", host, rlogin_port, admission.by_rlogin, rlogin.ACCEPTED)
        for node in self._config.nodes:
            purpose = f"node {node.node}" if node.node else "a node"
            add_for_boards(purpose, "127.0.0.1", node.port, partial(admission.by_node, node))

    def add_port(
        self,
        purpose: str,
        host: str,
        number: int,
        admit: Admit,
        preface: bytes = b"",
        *,
        way_in: str = "",
        is_for_boards: bool = False,
        refusal: Refusal | None = None,
    ) -> None:
        for listener in sockets.listen_on(host, number):
            port = Port(purpose, listener, admit, preface, way_in, is_for_boards, refusal)
            self.ports.append(port)
            self._acceptors.append(asyncio.create_task(self._accept(port)))

    async def stop_accepting(self) -> None:
        for acceptor in self._acceptors:
            acceptor.cancel()
        await asyncio.gather(*self._acceptors, return_exceptions=True)
        for port in self.ports:
            port.listener.close()
        for stop in self.on_stop:
            stop()

    async def finish(self, seconds: float) -> None:
        await process.finish(self._calls, seconds)
        await self._lingering.close()

    async def _accept(self, port: Port) -> None:
        """The event loop's own servers would take every descriptor before we could object."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                first = await loop.sock_accept(port.listener)
            except OSError as error:
                log.warning("Cannot accept for %s: %s", port.purpose, error, extra=SPARINGLY)
                await asyncio.sleep(0.1)
                continue
            for connection, peer in _with_those_waiting(first, port.listener):
                self._receive(port, connection, address_of(peer[0]))
            await asyncio.sleep(0)

    def _receive(self, port: Port, connection: socket.socket, address: Address) -> None:
        connection.setblocking(False)
        if is_reserved(connection.fileno()):
            self._reject(
                port, connection, address, Rejected(FULL, "out of file descriptors", lingers=False)
            )
            return
        call = asyncio.create_task(self._call(port, connection, address))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)

    async def _call(self, port: Port, connection: socket.socket, address: Address) -> None:
        with ExitStack() as held:
            try:
                if admitted := await self._admit(port, connection, address, held):
                    await self._take(connection, address, admitted)
            except Exception:
                log.exception("A call from %s failed", address)

    async def _admit(
        self, port: Port, connection: socket.socket, address: Address, held: ExitStack
    ) -> Admitted | None:
        with ExitStack() as unless_kept:
            unless_kept.callback(connection.close)
            try:
                held.enter_context(self.limits.any_caller())
                sockets.prepare(connection)
                admitted = await port.admit(connection, address, held)
            except Rejected as rejection:
                unless_kept.pop_all()
                self._reject(port, connection, address, rejection)
                return None
            except OSError:  # gone already, as scanners are
                return None
            if admitted:
                unless_kept.pop_all()
            return admitted

    async def _take(self, connection: socket.socket, address: Address, admitted: Admitted) -> None:
        hand_over = self._hand_over
        if not (hand_over and await hand_over(connection, address_block(address), admitted)):
            await admitted.take_call(connection, self._config.limits, self._answer)

    def _reject(
        self, port: Port, connection: socket.socket, address: Address, why: Rejected
    ) -> None:
        log.warning("Refused %s for %s: %s", address, port.purpose, why, extra=SPARINGLY)
        message = port.preface + why.message.encode() + b"\r\n"
        if port.refusal:  # its client sends a greeting first, and fails if the line has closed
            message = port.refusal(why.message)
        if (port.is_for_boards or port.refusal) and why.lingers and self._lingering.has_room:
            self._lingering.tell(connection, message)
        else:
            sockets.reject(connection, message)


Accepted = tuple[socket.socket, tuple[str, int]]


def _with_those_waiting(first: Accepted, listener: socket.socket) -> Iterator[Accepted]:
    yield first
    with suppress(OSError):
        for _ in range(_ACCEPTED_IN_A_TURN - 1):
            yield listener.accept()
