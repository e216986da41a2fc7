"""One connection's authentication: gathering what the client holds, for the hall to judge.

A client stops at the first thing that is accepted. So a key that the hall does not know is turned
down while a remembered one, or a password, may still come. Any password is accepted, or none.
"""

import asyncio
from collections.abc import Sequence
from typing import NoReturn

from asyncssh import (
    OPEN_ADMINISTRATIVELY_PROHIBITED,
    ChannelOpenError,
    SSHKey,
    SSHServer,
    SSHServerConnection,
)

from door.base.config import Limits
from door.base.ticket import Credentials, PublicKey
from door.core.sign_in.ssh_keys import Register
from door.transports.ssh import ONLY_THE_HALL, SshLink, SshWire

_Challenge = tuple[str, str, str, list[tuple[str, bool]]]

_ASK_PASSWORD: _Challenge = ("", "", "", [("Password, or Enter for the front desk: ", False)])
_UNKNOWN_KEY = (
    "That key is new to the hall. If your client gives up here, let it try\n"
    "keyboard-interactive too, or any password.\n"
)
_MOST_SESSIONS = 4  # a client may try for file transfer before it asks for a shell


class Greeter(SSHServer):
    """`shell` gets the first session to ask for one. Every kind of forwarding is refused."""

    def __init__(self, limits: Limits, wire: SshWire, register: Register) -> None:
        self.shell: asyncio.Future[SshLink | None] = asyncio.get_running_loop().create_future()
        self.credentials = Credentials()
        self.typed_password = ""  # in the latest request
        self._limits, self._wire, self._register = limits, wire, register
        self._named: int | None = None  # the player whose account the user name is
        self._offered: tuple[PublicKey, bool]  # the latest key, and whether it would be the last
        self._passed_over: set[PublicKey] = set()
        self._wants_keys_again = False
        self._sessions = 0

    def connection_made(self, conn: SSHServerConnection) -> None:
        self._connection = conn

    def connection_lost(self, exc: Exception | None) -> None:
        self._start(None)

    async def begin_auth(self, username: str) -> bool:
        """Always required: a client that is let in at once never shows its key."""
        self._named = await self._register.player_named(username)
        return True

    @property
    def _is_openssh(self) -> bool:
        return "OpenSSH" in self._connection.get_extra_info("client_version", "")

    # Keys.

    def public_key_auth_supported(self) -> bool:
        return True

    async def validate_public_key(self, username: str, key: SSHKey) -> bool:
        """Whether the client should sign with it. It has proven nothing yet."""
        offered = PublicKey(key.get_algorithm(), key.get_fingerprint())
        owner = await self._register.owner_of(offered)
        is_best = owner is not None and self._named in (None, owner)
        if self._is_openssh and not is_best and offered not in self._passed_over:
            self._passed_over.add(offered)
            self._wants_keys_again = True
            return False
        is_last = owner is not None or not await self._may_bring_more()
        self._offered = offered, is_last
        return is_last or self.credentials.key is None  # one to offer to remember is enough

    def take_wish_for_keys_again(self) -> bool:
        """Told of a partial success, OpenSSH offers its other keys, and then this one again."""
        wish, self._wants_keys_again = self._wants_keys_again, False
        return wish

    def key_proven(self) -> bool:
        """Whether that ends the authentication."""
        key, is_last = self._offered
        self.credentials.proven = (*self.credentials.proven[:1], key)
        if not is_last:
            self._connection.send_auth_banner(_UNKNOWN_KEY)
        return is_last

    async def _may_bring_more(self) -> bool:
        if self._named is not None:
            return True
        return not self._is_openssh and await self._register.has_keys()

    # Passwords.

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool | _Challenge:
        """Succeeding with no question is how a stranger is let in unprompted."""
        # A client that holds a saved password sends it only if asked. OpenSSH never holds one, and
        # its user name is often just the caller's Unix login.
        return _ASK_PASSWORD if self._named is not None and not self._is_openssh else True

    def validate_kbdint_response(self, username: str, responses: Sequence[str]) -> bool:
        return self._take_password(username, responses[0] if responses else "")

    def password_auth_supported(self) -> bool:
        return True

    def validate_password(self, username: str, password: str) -> bool:
        return self._take_password(username, self.typed_password)

    def _take_password(self, name: str, password: str) -> bool:
        """The front desk checks it, within the limits on guessing, and can say what was wrong."""
        self.credentials = Credentials(proven=self.credentials.proven, name=name, password=password)
        self.typed_password = ""
        return True

    # Channels.

    def session_requested(self) -> SshLink:
        self._sessions += 1
        if self.shell.done() or self._sessions > _MOST_SESSIONS:
            _refuse("The hall takes one call on each connection.")
        return SshLink(self._limits, self._wire, self._start)

    def connection_requested(self, *addresses: object, **named: object) -> NoReturn:
        _refuse(ONLY_THE_HALL)

    unix_connection_requested = connection_requested

    def _start(self, link: SshLink | None) -> bool:
        if self.shell.done():
            return False
        self.shell.set_result(link)
        return True


def _refuse(words: str) -> NoReturn:
    raise ChannelOpenError(OPEN_ADMINISTRATIVELY_PROHIBITED, words)
