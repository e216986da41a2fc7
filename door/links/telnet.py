"""Telnet: everything is offered at once, and the call starts without waiting for an answer.

telnetlib3 parses the commands. Its server class stays out of it, and with that go its waits,
its timers and its inflating of compressed input.
"""

import asyncio
import logging
import struct
import weakref
from collections import deque
from collections.abc import Callable
from typing import Any

from telnetlib3.stream_writer import TelnetWriter
from telnetlib3.telopt import (
    BINARY,
    DO,
    DONT,
    ECHO,
    IAC,
    IS,
    NAWS,
    SB,
    SE,
    SEND,
    SGA,
    TTYPE,
    WILL,
    WONT,
)

from door.config import Limits
from door.links.metered import terminal_type
from door.links.network import NetworkLink

# Its warnings are about a client's mistakes, of which a public port sees no end.
logging.getLogger("telnetlib3").setLevel(logging.ERROR)

_OFFERS = (WILL + ECHO, WILL + SGA, WILL + BINARY, DO + BINARY, DO + NAWS, DO + TTYPE)
_WELCOME = frozenset({*_OFFERS, DO + SGA})
_OPPOSITE = {WILL: WONT, DO: DONT}
_LONGEST_SUBNEGOTIATION = 256


class TelnetLink(NetworkLink):
    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._parser = _Parser(self)
        self._mid_command = False
        self._agreed: dict[bytes, bool | None] = dict.fromkeys(_OFFERS)  # None: no answer yet

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._send(b"".join(IAC + offer for offer in _OFFERS))

    def negotiate(self, verb: bytes, option: bytes, wanted: bool) -> None:
        """The client is for or against our `verb`, WILL or DO.

        Only a change gets a reply, and an answer gets none, so no loop can start.
        """
        offer = verb + option
        if offer not in _WELCOME:
            if wanted:
                self._send(IAC + _OPPOSITE[verb] + option)
            return
        before = self._agreed.get(offer, False)
        if wanted == before:
            return
        self._agreed[offer] = wanted
        if before is not None:
            self._send(IAC + (verb if wanted else _OPPOSITE[verb]) + option)
        if option == TTYPE and wanted:
            self._send(IAC + SB + TTYPE + SEND + IAC + SE)
        elif option == ECHO and self.echoes == wanted:
            self.echoes = not wanted
            self._changed()

    def subnegotiate(self, option: bytes, content: bytes) -> None:
        if option == NAWS and len(content) == 4:
            self._resized(*struct.unpack("!HH", content))
        elif option == TTYPE and content.startswith(IS) and not self.terminal:
            self.terminal = terminal_type(content[1:].decode("latin-1"))
            self._changed()

    def _keys_in(self, data: bytes) -> bytes:
        if not self._mid_command and IAC not in data:
            return data
        keys = self._parser.keys_in(data)
        self._mid_command = self._parser.is_oob
        return keys


def _ignore(command: bytes) -> None:
    pass


class _Parser(TelnetWriter):
    """The library's command parser, with the link in place of its option handlers.

    The stock initializer builds well over a hundred objects a connection for handlers that never
    run here, so this one sets up only what `feed_byte` uses.
    """

    mode = "local"  # no special characters to look out for
    log = logging.getLogger("telnetlib3")
    _iac_callback: dict[bytes, Callable[..., Any]] = dict.fromkeys(
        (bytes([command]) for command in range(236, 250)), _ignore
    )

    def __init__(self, link: TelnetLink) -> None:
        self._link: TelnetLink = weakref.proxy(link)  # a cycle would wait on the collector
        self._sb_buffer = deque(maxlen=_LONGEST_SUBNEGOTIATION)
        self._sb_overflow = False
        self.local_option = self.pending_option = _NO_OPTIONS

    def keys_in(self, data: bytes) -> bytes:
        return bytes(byte for at, byte in enumerate(data) if self.feed_byte(data[at : at + 1]))

    def handle_do(self, opt: bytes) -> bool:
        self._link.negotiate(WILL, opt, wanted=True)
        return False

    def handle_dont(self, opt: bytes) -> None:
        self._link.negotiate(WILL, opt, wanted=False)

    def handle_will(self, opt: bytes) -> None:
        self._link.negotiate(DO, opt, wanted=True)

    def handle_wont(self, opt: bytes) -> None:
        self._link.negotiate(DO, opt, wanted=False)

    def handle_subnegotiation(self, buf: deque[bytes]) -> None:
        if len(buf) < _LONGEST_SUBNEGOTIATION:
            self._link.subnegotiate(buf.popleft(), b"".join(buf))


class _NoOptions:
    """Stands in for the library's tables of options, as the link keeps its own."""

    def __setitem__(self, option: bytes, value: bool) -> None:
        pass

    def enabled(self, option: bytes) -> bool:
        return False


_NO_OPTIONS: Any = _NoOptions()
