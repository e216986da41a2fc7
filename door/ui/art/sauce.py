"""The SAUCE record at the end of an art file, and the text that comes before it."""

import codecs
import re
import struct

from msgspec import Struct

# Its data type, file type, width, number of comments, flags and font.
_RECORD = struct.Struct("<94xBBH6xBB22s")
_COMMENT_LINE = 64
_CHARACTERS, _LAST_ANSI_TYPE = 1, 2
_ICE_FLAG = 1
_END_OF_FILE = b"\x1a"
# Shades and lines from CP437 can pair up as sound UTF-8: `█▓` is an Arabic digit.
_ONLY_DRAWING_PAIRS = re.compile(rb"(?:[\x00-\x7f]|[\xc2-\xdf][\xb0-\xbf])*+")
_UNLIKELY_LETTER = re.compile(rb"[\xc4-\xcd\xd2-\xdf]")


class Sauce(Struct, frozen=True):
    is_present: bool = False
    width: int = 80
    ice_colours: bool = False  # blinking stands for a bright background
    codec: str = "cp437"


def split_sauce(data: bytes) -> tuple[str, Sauce]:
    """The picture's text, and what the record says of it."""
    sauce = Sauce()
    if len(data) >= _RECORD.size and data[-_RECORD.size :].startswith(b"SAUCE"):
        data, record = data[: -_RECORD.size], data[-_RECORD.size :]
        kind, subkind, width, comments, flags, font = _RECORD.unpack(record)
        comments_at = len(data) - len(b"COMNT") - _COMMENT_LINE * comments
        if comments and data.startswith(b"COMNT", comments_at):
            data = data[:comments_at]
        if kind == _CHARACTERS and subkind <= _LAST_ANSI_TYPE:
            sauce = Sauce(True, width or sauce.width, bool(flags & _ICE_FLAG), _codec_of(font))
    return _decoded(data.partition(_END_OF_FILE)[0], sauce), sauce


def _codec_of(font: bytes) -> str:
    """From a name such as `IBM VGA 866` or `Amiga Topaz 2+`."""
    if font.startswith(b"Amiga"):
        return "latin-1"
    if page := re.match(rb"IBM \S+ (\d{3})\b", font):
        try:
            return codecs.lookup(f"cp{page[1].decode()}").name
        except LookupError:
            pass
    return "cp437"


def _decoded(data: bytes, sauce: Sauce) -> str:
    is_drawing = _ONLY_DRAWING_PAIRS.fullmatch(data) and (
        sauce.is_present or _UNLIKELY_LETTER.search(data)
    )
    if not is_drawing:
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            pass
    return data.decode(sauce.codec, "replace")
