"""Bytes to keys, with no I/O. A key is the character typed, or one of the names here."""

import codecs
import re

from msgspec import Struct

# A name starts with a character that nobody can type, so that no line of text is mistaken for one.
ENTER, BACKSPACE, CLEAR = "\0enter", "\0backspace", "\0clear"
REDRAW, INTERRUPT, ESCAPE = "\0redraw", "\0interrupt", "\0escape"
F1, F2, F3, F5, F7, F10 = "\0f1", "\0f2", "\0f3", "\0f5", "\0f7", "\0f10"
UP, DOWN, RIGHT, LEFT = "\0up", "\0down", "\0right", "\0left"

SEQUENCE_TIMEOUT = 0.5
_LONGEST_SEQUENCE = 64
_ESC = "\x1b"
_CONTROLS = {
    **dict.fromkeys("\b\x7f", BACKSPACE),
    **dict.fromkeys("\x03\x04", INTERRUPT),
    **{"\x15": CLEAR, "\x0c": REDRAW, "\t": " "},
}
_SEQUENCES = {
    **{"OP": F1, "OQ": F2, "OR": F3, "Ot": F5},
    **{"[[A": F1, "[[B": F2, "[[C": F3, "[[E": F5},
    **{"[11~": F1, "[12~": F2, "[13~": F3, "[15~": F5, "[18~": F7, "[21~": F10},
    **{"[A": UP, "[B": DOWN, "[C": RIGHT, "[D": LEFT},
    **{"OA": UP, "OB": DOWN, "OC": RIGHT, "OD": LEFT},
    "[3~": BACKSPACE,
}
_SYNCTERM = "[=67;84;101;114;109"  # "CTerm"


class CursorReport(Struct, frozen=True):
    column: int


class DeviceReport(Struct, frozen=True):
    plays_music: bool


Input = str | CursorReport | DeviceReport


class KeyDecoder:
    def __init__(self) -> None:
        self._sequence: str | None = None  # what has followed an ESC
        self._last_at = 0.0
        self._after_cr = False
        self.use_charset("cp437")

    def use_charset(self, charset: str) -> None:
        codec = "utf-8" if charset == "utf-8" else "cp437"
        self._decoder = codecs.getincrementaldecoder(codec)("replace")

    def feed(self, data: bytes, now: float) -> list[Input]:
        if self._sequence is not None and now - self._last_at > SEQUENCE_TIMEOUT:
            # A bare ESC waits for a "[" however late, or a slow reply would be typed as keys.
            self._sequence = "" if not self._sequence and data[:1] == b"[" else None
        self._last_at = now
        return [found for char in self._decoder.decode(data) if (found := self._take(char))]

    def _take(self, char: str) -> Input | None:
        after_cr, self._after_cr = self._after_cr, char == "\r"
        if self._sequence is not None:
            if " " <= char <= "~" and (self._sequence or char in "[O"):
                return self._extend(self._sequence + char)
            self._sequence = None
        if char.isprintable():
            return char
        if char == _ESC:
            self._sequence = ""
        elif char == "\r" or (char == "\n" and not after_cr):
            return ENTER
        # Something unprintable must spoil a bet, not vanish from the middle of it.
        return _CONTROLS.get(char) if char < "\x80" else "\ufffd"

    def _extend(self, sequence: str) -> Input | None:
        if sequence in ("[", "O", "[[") or sequence[-1] < "@":
            self._sequence = sequence[:_LONGEST_SEQUENCE]
            return None
        self._sequence = None
        if report := re.fullmatch(r"\[(\d+);(\d+)R", sequence):
            # On row 1 it may be Shift-F3; our own question is never asked there.
            return CursorReport(int(report[2])) if report[1] != "1" else None
        if sequence.endswith("c") and sequence[1:2] in ("=", "?"):
            return DeviceReport(sequence.startswith(_SYNCTERM))
        return _SEQUENCES.get(sequence)
