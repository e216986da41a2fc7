"""Finding the keys among telnet's commands, where someone else does the negotiating."""

import re

# The commands that stand for keys, as the control bytes that a keyboard would send.
COMMAND_KEYS = {
    b"\xf3": b"\x03",  # Break
    b"\xf4": b"\x03",  # Interrupt Process
    b"\xf6": b"\x05",  # Are You There
    b"\xf7": b"\x08",  # Erase Character
    b"\xf8": b"\x15",  # Erase Line
}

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
_DO_TIMING_MARK = b"\xff\xfd\x06"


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
