"""A door's link. The host has done the negotiating, but may pass the caller's commands along."""

import re
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from door.base.config import Limits
from door.transports.telnet_keys import COMMAND_KEYS

if sys.platform == "win32":
    from msvcrt import get_osfhandle

    from door.transports.threaded import ThreadedLink as DescriptorLink
    from door.transports.windows_streams import socket_at
else:
    from door.transports.descriptors import DescriptorLink

# telnetlib3 would cost a door more to import than the rest of its start.
_SUBNEGOTIATION = rb"\xfa(?:[^\xff]|\xff[^\xf0]){0,256}"
_COMMAND = re.compile(
    rb"\xff(?:(?P<escaped>\xff)"
    rb"|%b\xff\xf0"
    rb"|(?P<unfinished>(?:%b\xff?|[\xfb-\xfe])?\Z)"
    rb"|[\xfb-\xfe].|(?P<short>[\xec-\xfa])"
    rb"|)"  # what a host that drops urgent data leaves of a Synch
    % (_SUBNEGOTIATION, _SUBNEGOTIATION),
    re.DOTALL,
)
_DO_TIMING_MARK, _WONT_TIMING_MARK = b"\xff\xfd\x06", b"\xff\xfc\x06"


class TelnetStripper:
    def __init__(self) -> None:
        self._unfinished = b""
        self.awaits_mark = False  # after an Interrupt, a client shows nothing until it is answered

    def keys_in(self, data: bytes) -> bytes:
        data, self._unfinished = self._unfinished + data, b""
        return _COMMAND.sub(self._left_by, data)

    def _left_by(self, command: re.Match[bytes]) -> bytes:
        if command["unfinished"] is not None:
            self._unfinished = command[0]
        elif command[0] == _DO_TIMING_MARK:
            self.awaits_mark = True
        return command["escaped"] or COMMAND_KEYS.get(command["short"], b"")


class HostedLink(DescriptorLink):
    def __init__(self, limits: Limits, source: int, sink: int) -> None:
        super().__init__(limits, source, sink)
        self._stripper = TelnetStripper()
        # Half of a Synch is urgent data. Were that taken out, the other half would be a key.
        self._was_inline = _set_urgent_inline(source, 1)

    def restore(self) -> None:
        if self._was_inline is not None:
            _set_urgent_inline(self._source, self._was_inline)
        super().restore()

    def _keys_in(self, data: bytes) -> bytes:
        keys = self._stripper.keys_in(data)
        is_socket = self._was_inline is not None  # on any other line, the host speaks for us
        if self._stripper.awaits_mark and is_socket:
            self._stripper.awaits_mark = False
            self._send(_WONT_TIMING_MARK)
        return keys


def _set_urgent_inline(descriptor: int, inline: int) -> int | None:
    """Returns the setting as it was, or None if this is no socket."""
    with suppress(OSError), _borrowed_socket(descriptor) as line:
        before = line.getsockopt(socket.SOL_SOCKET, socket.SO_OOBINLINE)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_OOBINLINE, inline)
        return before
    return None


@contextmanager
def _borrowed_socket(descriptor: int) -> Iterator[socket.socket]:
    if sys.platform == "win32":
        with socket_at(get_osfhandle(descriptor)) as line:
            yield line
        return
    line = socket.socket(fileno=descriptor)
    try:
        yield line
    finally:
        line.detach()
