"""One connection's authentication. Everyone is let through, and the hall judges what they bring."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from asyncssh import SSHKey, SSHServer, SSHServerConnection

from door.config import Limits
from door.links.ssh import SshLink, SshWire
from door.ticket import Credentials, PublicKey

HasAccount = Callable[[str], Awaitable[bool]]
_Challenge = tuple[str, str, str, list[tuple[str, bool]]]

_ASK_PASSWORD: _Challenge = ("", "", "", [("Password, or Enter for the front desk: ", False)])
_MOST_SESSIONS = 4  # a client may try for file transfer before it asks for a shell


class Greeter(SSHServer):
    """`shell` gets the first session to ask for one. Every kind of forwarding is left refused."""

    def __init__(self, limits: Limits, wire: SshWire, has_account: HasAccount) -> None:
        self.shell: asyncio.Future[SshLink | None] = asyncio.get_running_loop().create_future()
        self.credentials = Credentials()  # empty until authentication is complete
        self._limits, self._wire, self._has_account = limits, wire, has_account
        self._claimed = Credentials()  # by the latest attempt, which may yet fail
        self._asks_password = False
        self._sessions = 0

    def connection_made(self, conn: SSHServerConnection) -> None:
        self._connection = conn

    def connection_lost(self, exc: Exception | None) -> None:
        self._start(None)

    async def begin_auth(self, username: str) -> bool:
        """Always required: a client that is let in at once never shows its key."""
        # A client that holds a saved password sends it only if asked. OpenSSH never holds one, and
        # its user name is often just the caller's Unix login.
        is_openssh = "OpenSSH" in self._connection.get_extra_info("client_version", "")
        self._asks_password = not is_openssh and await self._has_account(username)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: SSHKey) -> bool:
        """Called before the signature is checked, and for queries that have none."""
        self._claimed = Credentials(key=PublicKey(key.get_algorithm(), key.get_fingerprint()))
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool | _Challenge:
        """Succeeding with no question is how a caller without a key is let in unprompted."""
        self._claimed = Credentials()
        return _ASK_PASSWORD if self._asks_password else True

    def validate_kbdint_response(self, username: str, responses: Sequence[str]) -> bool:
        return self.validate_password(username, responses[0] if responses else "")

    def password_auth_supported(self) -> bool:
        return True

    def validate_password(self, username: str, password: str) -> bool:
        """The front desk checks it, within the limits on guessing, and can say what was wrong."""
        self._claimed = Credentials(name=username, password=password)
        return True

    def auth_completed(self) -> None:
        self.credentials = self._claimed

    def session_requested(self) -> SshLink | bool:
        self._sessions += 1
        if self.shell.done() or self._sessions > _MOST_SESSIONS:
            return False
        return SshLink(self._limits, self._wire, self._start)

    def _start(self, link: SshLink | None) -> bool:
        if self.shell.done():
            return False
        self.shell.set_result(link)
        return True
