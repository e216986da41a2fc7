"""Telnet: everything is offered at once, and the call starts without waiting for an answer."""

import asyncio
import struct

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
from door.links.telnet_parser import TelnetParser

_OFFERS = (WILL + ECHO, WILL + SGA, WILL + BINARY, DO + BINARY, DO + NAWS, DO + TTYPE)
_SUPPORTED = frozenset({*_OFFERS, DO + SGA})
_OPPOSITE = {WILL: WONT, DO: DONT}


class TelnetLink(NetworkLink):
    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._parser: TelnetParser | None = None
        self._agreed: dict[bytes, bool | None] = dict.fromkeys(_OFFERS)  # None: no answer yet

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._send(b"".join(IAC + offer for offer in _OFFERS))

    def negotiate(self, verb: bytes, option: bytes, wanted: bool) -> None:
        """Only a change gets a reply, and an answer gets none, so no loop can start."""
        offer = verb + option
        if offer not in _SUPPORTED:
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
        if self._parser is None and IAC not in data:
            return data
        parser = self._parser or TelnetParser(self)
        keys = parser.keys_in(data)
        # A parser is large and commands are rare, so it is kept only until the next key.
        self._parser = parser if parser.is_oob else None
        return keys
