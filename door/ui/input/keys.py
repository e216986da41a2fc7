"""Bytes to keys, with no I/O. A key is the character typed, or one of the names here."""

import codecs
import re
import unicodedata

from msgspec import Struct

# A name starts with a character that nobody can type, so that no line of text is mistaken for one.
ENTER, BACKSPACE, CLEAR = "\0enter", "\0backspace", "\0clear"
REDRAW, INTERRUPT, ESCAPE = "\0redraw", "\0interrupt", "\0escape"
ERASE_WORD, ARE_YOU_THERE = "\0erase word", "\0are you there"
F1, F2, F3, F5, F7, F10 = "\0f1", "\0f2", "\0f3", "\0f5", "\0f7", "\0f10"
UP, DOWN, RIGHT, LEFT = "\0up", "\0down", "\0right", "\0left"
COMMAND = "/"  # begins a control that is typed as a word

ESCAPE_WAIT = 0.3  # seconds
SEQUENCE_TIMEOUT = 0.5
_LONGEST_SEQUENCE = 64
_JOINERS = "\u200c\u200d"  # which some scripts are spelt with
_ESC = "\x1b"
_CONTROLS = {
    **dict.fromkeys("\b\x7f\x14", BACKSPACE),  # the last is a Commodore's
    **dict.fromkeys("\x15\x18", CLEAR),
    **dict.fromkeys("\x03\x04", INTERRUPT),
    **{"\x17": ERASE_WORD, "\x05": ARE_YOU_THERE, "\x0c": REDRAW, "\t": " "},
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
_RXVT_SHIFTED = re.compile(r"\[\d+\$")
_STRING_START, _STRING_END = re.compile(r"[\]_^]|P[0-9>!$+=]"), "\\"  # of a reply that holds text
_LATE_REST = re.compile(rb"\[|O[A-DP-St]|\]\d|P[>!]\|")


# By where they are on the keyboard.
_CYRILLIC = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def as_choice(key: str) -> str:
    """The key that it stands for where one key answers, whatever the caller's layout."""
    return in_ascii_forms(key).lower().translate(_CYRILLIC)


def as_text(line: str) -> str:
    """What a terminal could have typed of a line that a browser sent whole."""
    return "".join(char if char.isprintable() or char in _JOINERS else " " for char in line)


def in_ascii_forms(text: str) -> str:
    """Full-width characters, and the digits of any script. A superscript is no digit."""
    return "".join(map(_ascii_form, text))


def _ascii_form(char: str) -> str:
    if char.isdecimal():
        return str(int(char))
    is_wide = unicodedata.east_asian_width(char) == "F"
    return unicodedata.normalize("NFKC", char) if is_wide else char


class CursorReport(Struct, frozen=True):
    column: int
    row: int


class DeviceReport(Struct, frozen=True):
    plays_music: bool


Input = str | CursorReport | DeviceReport


class KeyDecoder:
    """An ESC is held until what follows, or `pause`, shows whether it was a key by itself."""

    def __init__(self) -> None:
        self._sequence: str | None = None  # what has followed an ESC
        self._escape_is_spent = False  # that ESC has been given as a key, or cannot be one
        self._in_string = False
        self._mouse_bytes = 0  # still to come
        self._after_lead_byte = False
        self._last_at = 0.0
        self._after_cr = False
        self._found: list[Input] = []
        self.use_charset("cp437")

    @property
    def may_hold_escape(self) -> bool:
        return self._sequence in ("", "P") and not self._escape_is_spent

    def use_charset(self, charset: str) -> None:
        self._is_utf8 = charset == "utf-8"
        codec = "utf-8" if self._is_utf8 else "cp437"
        self._decoder = codecs.getincrementaldecoder(codec)("replace")

    def feed(self, data: bytes, now: float) -> list[Input]:
        self._found = []
        if now - self._last_at > SEQUENCE_TIMEOUT:
            self._resume(data)
        self._last_at = now
        for byte in data:
            if not (self._mouse_bytes and self._is_mouse_byte(byte)):
                for char in self._decoder.decode(bytes([byte])):
                    self._take(char)
        return self._found

    def pause(self) -> list[Input]:
        """Nothing more has come for ESCAPE_WAIT."""
        self._found = []
        if self.may_hold_escape:
            was_bare = self._sequence == ""
            self._drop_sequence()
            if was_bare:
                self._sequence = ""
        return self._found

    def _resume(self, data: bytes) -> None:
        """After a silence. A bare ESC waits for the rest however late, or it would be typed."""
        self._in_string, self._mouse_bytes = False, 0
        if self._sequence != "" or not _LATE_REST.match(data):
            self._drop_sequence()

    def _is_mouse_byte(self, byte: int) -> bool:
        """An X10 report ends in three raw bytes; in xterm's UTF-8 form, three characters."""
        if 0 < byte < 0x20:
            self._mouse_bytes = 0
            return False
        if not (self._after_lead_byte and 0x80 <= byte < 0xC0):
            self._mouse_bytes -= 1
        self._after_lead_byte = self._is_utf8 and 0xC2 <= byte < 0xE0
        return True

    def _take(self, char: str) -> None:
        after_cr, self._after_cr = self._after_cr, char == "\r"
        if self._in_string:
            self._in_string = char >= " "
            if char == _ESC:
                self._sequence, self._escape_is_spent = "", True
            if char not in "\r\n":
                return
        if self._sequence is not None and self._continues(self._sequence, char):
            return
        if char.isprintable() or char in _JOINERS:
            self._found.append(char)
        elif char == _ESC:
            self._sequence, self._escape_is_spent = "", False
        elif char == "\r" or (char == "\n" and not after_cr):
            self._found.append(ENTER)
        elif char >= "\x80":
            # Something unprintable must spoil a bet, not vanish from the middle of it.
            self._found.append("\ufffd")
        elif char in _CONTROLS:
            self._found.append(_CONTROLS[char])

    def _continues(self, before: str, char: str) -> bool:
        sequence = before + char
        if _STRING_START.fullmatch(sequence) or sequence == _STRING_END:
            self._sequence, self._in_string = None, sequence != _STRING_END
        elif sequence == "P" or (sequence[0] in "[O" and " " <= char <= "~"):
            self._extend(sequence)
        else:
            self._drop_sequence()
            return False
        return True

    def _drop_sequence(self) -> None:
        """If it never became a sequence, it was keys. Otherwise it is cut short, and ignored."""
        if self.may_hold_escape:
            self._found.append(ESCAPE)
        if self._sequence == "P":
            self._found.append("P")
        self._sequence, self._escape_is_spent = None, True

    def _extend(self, sequence: str) -> None:
        is_open = sequence in ("[", "O", "P", "[[") or sequence[-1] < "@"
        if is_open and not _RXVT_SHIFTED.fullmatch(sequence):
            self._sequence = sequence[:_LONGEST_SEQUENCE]
            return
        self._sequence = None
        if sequence == "[M":
            self._mouse_bytes, self._after_lead_byte = 3, False
        elif found := _meaning(sequence):
            self._found.append(found)


def _meaning(sequence: str) -> Input | None:
    if report := re.fullmatch(r"\[(\d+);(\d+)R", sequence):
        # On row 1 it may be Shift-F3; our own question is never asked there.
        return CursorReport(int(report[2]), int(report[1])) if report[1] != "1" else None
    if sequence.endswith("c") and sequence[1:2] in ("=", "?"):
        return DeviceReport(sequence.startswith(_SYNCTERM))
    return _SEQUENCES.get(sequence)
