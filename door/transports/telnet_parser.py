"""Telling telnet commands from keys, with telnetlib3's parser.

Only the parser is used. The library's server class would bring its waits at connect, its timers
and its inflating of compressed input, and its own option handlers answer every repetition.
"""

import asyncio
import logging
from collections import deque
from typing import Protocol

from telnetlib3.stream_writer import TelnetWriter
from telnetlib3.telopt import DO, IAC, SB, SE, WILL

from door.transports.telnet_keys import COMMAND_KEYS

# Its warnings are about a client's mistakes, of which a public port sees no end.
logging.getLogger("telnetlib3").setLevel(logging.ERROR)

_LONGEST_SUBNEGOTIATION = 256


class CommandHandler(Protocol):
    def negotiate(self, verb: bytes, option: bytes, wanted: bool) -> None:
        """The client is for or against our `verb`, WILL or DO."""

    def subnegotiate(self, option: bytes, content: bytes) -> None:
        """The client has sent an option's details."""


class TelnetParser(TelnetWriter):
    """Passes each option command to the handler, and keeps nothing from one to the next.

    Two-byte commands that stand for no key go to the library's callbacks, which ignore them.
    """

    def __init__(self, handler: CommandHandler) -> None:
        # A transport that leads nowhere, since all replies are the handler's to send.
        super().__init__(asyncio.Transport(), protocol=None, server=True)
        self._handler = handler
        self._subnegotiation_length = 0
        self.set_iac_callback(SE, self.handle_nop)  # or a stray one would be taken for a key
        self._keys = bytearray()
        for command in COMMAND_KEYS:
            self.set_iac_callback(command, self._press)

    def keys_in(self, data: bytes) -> bytes:
        self._keys.clear()
        for byte in data:
            if self.feed_byte(bytes([byte])):
                self._keys.append(byte)
            self._bound_subnegotiation()
        return bytes(self._keys)

    def discard(self) -> None:
        """The library's tables of callbacks refer back to it."""
        vars(self).clear()

    def handle_do(self, opt: bytes) -> bool:
        self._handler.negotiate(WILL, opt, wanted=True)
        return False  # so the library enables nothing on its own side

    def handle_dont(self, opt: bytes) -> None:
        self._handler.negotiate(WILL, opt, wanted=False)

    def handle_will(self, opt: bytes) -> None:
        self._handler.negotiate(DO, opt, wanted=True)

    def handle_wont(self, opt: bytes) -> None:
        self._handler.negotiate(DO, opt, wanted=False)

    def handle_subnegotiation(self, buf: deque[bytes]) -> None:
        if self._subnegotiation_length <= _LONGEST_SUBNEGOTIATION:
            option, *content = buf
            self._handler.subnegotiate(option, b"".join(content))

    def _press(self, command: bytes) -> None:
        self._keys += COMMAND_KEYS[command]

    def _bound_subnegotiation(self) -> None:
        """The library would hold far more, so an overlong one is ended in pieces, all ignored."""
        if self.cmd_received != SB:
            self._subnegotiation_length = 0
        elif not self.iac_received:
            self._subnegotiation_length += 1
            if self._subnegotiation_length % (_LONGEST_SUBNEGOTIATION + 1) == 0:
                for byte in (IAC, SE, IAC, SB):
                    self.feed_byte(byte)
