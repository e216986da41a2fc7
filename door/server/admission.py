"""Who may come in by telnet, rlogin or a node's port, and as whom."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import ExitStack

from msgspec import Struct

from door.base.addresses import Address
from door.base.config import Current, Limits, Node
from door.base.ticket import Ticket
from door.server.boards import Boards, rlogin_terminal, rlogin_ticket
from door.server.limits import ConnectionLimits
from door.server.nodes import node_ticket
from door.server.rejection import Rejected
from door.server.sockets import is_from_here
from door.transports import rlogin
from door.transports.link import Link
from door.transports.network import NetworkLink
from door.transports.telnet import TelnetLink

_HANDSHAKE_SECONDS = 10

# Runs one call, from start to finish.
Answer = Callable[[Link, Ticket], Awaitable[None]]


class Admitted(Struct, frozen=True):
    """With its socket, all that any process needs to take a call."""

    ticket: Ticket
    terminal: str = ""  # these two are from an rlogin greeting
    typed_ahead: bytes = b""

    async def take_call(self, connection: socket.socket, limits: Limits, answer: Answer) -> None:
        link = self._link(limits)
        try:
            await asyncio.get_running_loop().connect_accepted_socket(lambda: link, connection)
        except OSError:  # gone already, as scanners are
            connection.close()
            return
        try:
            await answer(link, self.ticket)
        finally:
            link.close_now()

    def _link(self, limits: Limits) -> NetworkLink:
        if self.ticket.way != "rlogin":
            return TelnetLink(limits)
        link = rlogin.RloginLink(limits, self.terminal)
        link.arrived(self.typed_ahead)
        return link


class Admission:
    """Each method may raise Rejected. The stack holds the caller's slots under the limits."""

    def __init__(self, config: Current, limits: ConnectionLimits) -> None:
        self._config, self._limits, self._boards = config, limits, Boards(config)

    async def by_telnet(
        self, connection: socket.socket, address: Address, held: ExitStack
    ) -> Admitted:
        held.enter_context(self._limits.from_address(str(address)))
        is_passed_on = is_from_here(connection, address)
        return Admitted(Ticket(way="telnet", address=str(address), is_passed_on=is_passed_on))

    async def by_node(
        self, node: Node, connection: socket.socket, address: Address, held: ExitStack
    ) -> Admitted:
        return Admitted(await asyncio.to_thread(node_ticket, self._config(), node))

    async def by_rlogin(
        self, connection: socket.socket, address: Address, held: ExitStack
    ) -> Admitted:
        handshake = await self._greeting(connection, address)
        board = self._boards.admitting(address, handshake)
        ticket = rlogin_ticket(board, address, handshake)
        held.enter_context(self._limits.from_board(board))
        rlogin.accept_handshake(connection)
        return Admitted(ticket, rlogin_terminal(handshake), handshake.typed_ahead)

    async def _greeting(self, connection: socket.socket, address: Address) -> rlogin.Handshake:
        patience = min(_HANDSHAKE_SECONDS, self._config().limits.login_seconds)
        try:
            with self._limits.awaiting_handshake(address, self._boards.at(address)):
                async with asyncio.timeout(patience):
                    return await rlogin.read_handshake(connection)
        except (rlogin.BadHandshake, TimeoutError):
            raise Rejected(
                "This port speaks rlogin, and no rlogin greeting came.", lingers=False
            ) from None
