"""Telnet: everything is offered at once, and the call starts without waiting for an answer."""

import asyncio
import socket
import struct
from contextlib import suppress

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

from door.base.config import Limits
from door.transports.link import terminal_type
from door.transports.network import NetworkLink
from door.transports.telnet_echo import EchoOption
from door.transports.telnet_parser import TelnetParser

_OFFERS = (WILL + ECHO, WILL + SGA, WILL + BINARY, DO + BINARY, DO + NAWS, DO + TTYPE)
_SUPPORTED = frozenset({*_OFFERS, DO + SGA})
_OPPOSITE = {WILL: WONT, DO: DONT}
# Made for typing a line at a time, though some of them agree to whatever they are offered.
_MUD_CLIENTS = ("mudlet", "tintin", "wintin", "mushclient", "zmud", "cmud", "blightmud")


class TelnetLink(NetworkLink):
    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._parser: TelnetParser | None = None
        self._agreed: dict[bytes, bool | None] = dict.fromkeys(_OFFERS)  # None: no answer yet
        self._echo = EchoOption(self._say_echo)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.offer_options()
        # Half of a Synch is urgent data. Were that taken out, the other half would be a key.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_OOBINLINE, 1)

    def offer_options(self) -> None:
        self._send(b"".join(IAC + offer for offer in _OFFERS))

    def hide_typing(self, hidden: bool) -> None:
        self._echo.set_secret(hidden)

    def negotiate(self, verb: bytes, option: bytes, wanted: bool) -> None:
        """Only a change gets a reply, and an answer gets none, so no loop can start."""
        offer = verb + option
        if offer not in _SUPPORTED:
            if wanted:
                self._send(IAC + _OPPOSITE[verb] + option)
            return
        if offer == WILL + ECHO:
            self.may_echo_unasked = False
            self._echo.hear(wanted)
            self._note_echo()
            return
        before = self._agreed.get(offer, False)
        if wanted == before:
            return
        self._agreed[offer] = wanted
        if before is not None:
            self._send(IAC + (verb if wanted else _OPPOSITE[verb]) + option)
        if option == TTYPE and wanted:
            self._send(IAC + SB + TTYPE + SEND + IAC + SE)
        elif offer == WILL + SGA:
            self._note_line_editing()

    def subnegotiate(self, option: bytes, content: bytes) -> None:
        if option == NAWS and len(content) == 4:
            self.resized(*struct.unpack("!HH", content))
        elif option == TTYPE and content.startswith(IS) and not self.terminal:
            self.terminal = terminal_type(content[1:].decode("latin-1"))
            self._note_line_editing()
            self._changed()

    def _note_line_editing(self) -> None:
        refuses_single_keys = self._agreed[WILL + SGA] is False
        self._echo.set_edits_lines(refuses_single_keys or self.terminal.startswith(_MUD_CLIENTS))
        self._note_echo()

    def _note_echo(self) -> None:
        self.hides_on_request = self._echo.is_obeyed
        if self.echoes != self._echo.is_local:
            self.echoes, self.may_echo_unasked = self._echo.is_local, False
            self._changed()

    def _say_echo(self, offered: bool) -> None:
        self._send(IAC + (WILL if offered else WONT) + ECHO)

    def _keys_in(self, data: bytes) -> bytes:
        if self._parser is None and IAC not in data:
            return data
        parser = self._parser = self._parser or TelnetParser(self)
        keys = parser.keys_in(data)
        if not parser.is_oob:  # it is large, and commands are rare
            self._discard_parser()
        return keys

    def _discard_parser(self) -> None:
        if self._parser:
            self._parser.discard()
            self._parser = None

    def _stop_listening(self) -> None:
        super()._stop_listening()
        self._discard_parser()
        self._echo.close()
