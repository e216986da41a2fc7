"""From an accepted connection to its call."""

import asyncio
import socket
import struct
import weakref
from contextlib import ExitStack

from asyncssh import DISC_BY_APPLICATION, DISC_TOO_MANY_CONNECTIONS, SSHServerConnectionOptions

from door.base.addresses import Address
from door.base.ticket import Ticket
from door.core.hall.hall import Hall
from door.core.sign_in.ssh_keys import Register
from door.screens.answer import answer
from door.server.server import Server, Way
from door.server.sockets import is_from_here
from door.server.ssh.connection import Connection
from door.server.ssh.greeter import Greeter
from door.server.ssh.host_keys import host_keys
from door.transports.ssh import SshWire

_VERSION = "DiceHall"
# Without the large groups, by which one handshake could hold up every caller. BBS terminals need
# the last two.
_KEY_EXCHANGES = (
    "mlkem768x25519-sha256*,curve25519-sha256*,ecdh-sha2-nistp*,"
    "diffie-hellman-group14-sha256,diffie-hellman-group14-sha1"
)
_CIPHERS = "+aes128-cbc"  # for NetRunner; a client that knows a better one picks that
_DISCONNECT = 1


class SshEntrance:
    def __init__(self, hall: Hall, server: Server) -> None:
        """Reads or makes the host keys, or raises Problem."""
        self._hall, self._server = hall, server
        self._keys = host_keys(hall.config.data)

    @property
    def fingerprints(self) -> dict[str, str]:
        return {kind: key.get_fingerprint() for kind, key in self._keys.items()}

    def open(self, host: str, port: int) -> None:
        # A client sends its greeting first, and fails if the line has closed.
        way = Way("ssh", self._serve, "ssh -p {number} {host}", _refusal, lingers=True)
        self._server.add_port(way, host, port)

    async def _serve(self, connection: socket.socket, address: Address, held: ExitStack) -> None:
        """Takes the connection over, once the limits allow: a handshake is dear."""
        held.enter_context(self._server.limits.from_address(str(address)))
        loop, is_passed_on = asyncio.get_running_loop(), is_from_here(connection, address)
        limits = self._hall.config.limits
        wire = SshWire(limits)
        greeter = Greeter(limits, wire, Register(self._hall.store))
        # asyncssh.run_server would keep the transport, and ignore a caller who never reads.
        ssh = Connection(loop, self._options(weakref.ref(greeter)))
        ssh.greeter = weakref.proxy(greeter)  # weakly, as the greeter refers back to it
        wire.carry(ssh)
        held.callback(wire.abort)
        await loop.connect_accepted_socket(lambda: wire, socket.socket(fileno=connection.detach()))
        await asyncio.wait([greeter.shell], timeout=limits.login_seconds)
        if not greeter.shell.done():
            ssh.disconnect(DISC_BY_APPLICATION, "No call was begun in time. Please call again.")
        elif link := greeter.shell.result():
            ticket = Ticket(
                way="ssh",
                address=str(address),
                credentials=greeter.credentials,
                is_passed_on=is_passed_on,
            )
            await answer(self._hall, link, ticket)

    def _options(self, greeter: weakref.ref[Greeter]) -> SSHServerConnectionOptions:
        return SSHServerConnectionOptions(
            server_factory=greeter,
            server_version=_VERSION,
            server_host_keys=list(self._keys.values()),
            kex_algs=_KEY_EXCHANGES,
            encryption_algs=_CIPHERS,
            compression_algs=None,  # it would let input past the count of raw bytes
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            x509_trusted_certs=None,
            login_timeout=0,  # `_serve` has one that lasts until the shell
            keepalive_interval=0,  # BBS terminals never answer; the idle limit finds a dead peer
        )


def _refusal(message: str) -> bytes:
    """A greeting and a disconnection, which need no keys, and whose reason clients show."""
    words = message.encode()
    payload = struct.pack(
        f"!BII{len(words)}sI", _DISCONNECT, DISC_TOO_MANY_CONNECTIONS, len(words), words, 0
    )
    padding = 4 + -(len(payload) + 9) % 8  # RFC 4253, section 6
    header = struct.pack("!IB", 1 + len(payload) + padding, padding)
    return f"SSH-2.0-{_VERSION}\r\n".encode() + header + payload + bytes(padding)
