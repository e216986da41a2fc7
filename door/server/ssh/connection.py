"""The two things that asyncssh will not tell or do for an SSHServer.

It hands over a password only after SASLprep, which changes some and refuses others. And it ends
authentication at the first key that is proven, so the rest of what a client holds is never seen.
"""

from collections.abc import Awaitable

from asyncssh import SSHServerConnection
from asyncssh.constants import MSG_USERAUTH_REQUEST
from asyncssh.packet import Boolean, SSHPacket, String

from door.server.ssh.greeter import Greeter
from dropfiles.lines import decode


class Connection(SSHServerConnection):
    greeter: Greeter

    def connection_lost(self, exc: Exception | None = None) -> None:
        super().connection_lost(exc)
        self._recv_handler = lambda: False  # asyncssh leaves a method of this here, in a cycle

    def process_packet(self, pkttype: int, pktid: int, packet: SSHPacket) -> bool | Awaitable[None]:
        if pkttype == MSG_USERAUTH_REQUEST:
            packet = self._without_password(packet)
        return super().process_packet(pkttype, pktid, packet)

    async def validate_public_key(
        self, username: str, key_data: bytes, msg: bytes, signature: bytes
    ) -> bool:
        """`msg` is empty if the client only asks whether the key would do."""
        is_good = await super().validate_public_key(username, key_data, msg, signature)
        return self.greeter.key_proven() if is_good and msg else is_good

    def send_userauth_failure(self, partial_success: bool) -> None:
        super().send_userauth_failure(self.greeter.take_wish_for_keys_again())

    def _without_password(self, packet: SSHPacket) -> SSHPacket:
        """The greeter gets it as it was typed, which at a BBS terminal is in CP437."""
        request = SSHPacket(packet.get_remaining_payload())
        name, service, method = (request.get_string() for _ in range(3))
        if method == b"publickey":  # whose signature covers every byte
            return packet
        if method == b"password" and not request.get_boolean():
            self.greeter.typed_password = decode(request.get_string())
            rest = Boolean(False) + String("")
        elif method == b"password":  # a request to change it, which is refused
            return packet
        else:
            rest = request.get_remaining_payload()
        return SSHPacket(String(decode(name)) + String(service) + String(method) + rest)
