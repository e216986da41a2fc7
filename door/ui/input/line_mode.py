"""Noticing a client that negotiates nothing, and holds all input back until Enter.

Netcat and `plink -raw` leave their terminal in line mode. It shows what is typed, ends a line with
LF, and holds back even its own replies. A terminal that sends each key replies at once.
"""

_KEYS_TO_DISPROVE = 2


class LineModeDetector:
    def __init__(self) -> None:
        self.is_certain = False  # the terminal's reply came with a line
        self.is_likely = False  # lines come whole, and there has been no reply to judge by
        self._replied = False
        self._lone_keys = 0

    def hear(self, data: bytes, *, has_reply: bool, is_late: bool) -> None:
        """`data` came in one piece. `is_late` is for a reply that could have come long ago."""
        is_line = data.endswith(b"\n")
        if has_reply and not self._replied:
            # A prompt reply may share a packet with an Enter typed ahead, but that has a CR.
            self.is_certain = is_line and (is_late or not data.endswith(b"\r\n"))
            self.is_likely, self._replied = False, True
        elif is_line and not self._replied and data.strip():
            self.is_likely = True
        if is_line:
            self._lone_keys = 0
        elif len(data) == 1:
            self._lone_keys += 1
        if self._lone_keys >= _KEYS_TO_DISPROVE:
            self.is_certain = self.is_likely = False
