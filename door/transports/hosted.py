"""A door's link. The host has done the negotiating, but may pass the caller's commands along."""

import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from door.base.config import Limits
from door.transports.telnet_keys import TelnetStripper

if sys.platform == "win32":
    from msvcrt import get_osfhandle

    from door.transports.threaded import ThreadedLink as DescriptorLink
    from door.transports.windows_streams import socket_at
else:
    from door.transports.descriptors import DescriptorLink

_WONT_TIMING_MARK = b"\xff\xfc\x06"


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
        on_a_socket = self._was_inline is not None  # on any other line, the host speaks for us
        if self._stripper.awaits_mark and on_a_socket:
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


def is_socket(descriptor: int) -> bool:
    with suppress(OSError), _borrowed_socket(descriptor):
        return True
    return False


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
