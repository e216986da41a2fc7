"""A door's link. The host has done the negotiating, but may pass the caller's commands along."""

import re

from door.config import Limits
from door.links.descriptors import DescriptorLink

# telnetlib3 would cost a door more to import than the rest of its start.
_SUBNEGOTIATION = rb"\xfa(?:[^\xff]|\xff[^\xf0]){0,256}"
_COMMAND = re.compile(
    rb"\xff(?:(?P<escaped>\xff)"
    rb"|%b\xff\xf0"
    rb"|(?P<unfinished>(?:%b\xff?|[\xfb-\xfe])?\Z)"
    rb"|[\xfb-\xfe].|[\xec-\xfa])" % (_SUBNEGOTIATION, _SUBNEGOTIATION),
    re.DOTALL,
)


class TelnetStripper:
    def __init__(self) -> None:
        self._unfinished = b""

    def keys_in(self, data: bytes) -> bytes:
        data, self._unfinished = self._unfinished + data, b""
        return _COMMAND.sub(self._left_by, data)

    def _left_by(self, command: re.Match[bytes]) -> bytes:
        if command["unfinished"] is not None:
            self._unfinished = command[0]
        return command["escaped"] or b""


class HostedLink(DescriptorLink):
    def __init__(self, limits: Limits, source: int, sink: int) -> None:
        super().__init__(limits, source, sink)
        self._stripper = TelnetStripper()

    def _keys_in(self, data: bytes) -> bytes:
        return self._stripper.keys_in(data)
