"""The SAUCE record at the end of an art file, and the text that comes before it."""

import codecs
import re
import struct

from msgspec import Struct
from msgspec.structs import replace

# Its data type, file type, width, number of comments, flags and font.
_RECORD = struct.Struct("<94xBBH6xBB22s")
_COMMENT_LINE = 64
_CHARACTERS, _LAST_ANSI_TYPE = 1, 2
_ICE_FLAG = 1
_END_OF_FILE = b"\x1a"
# Shades and lines from CP437 can pair up as sound UTF-8: `█▓` is an Arabic digit.
_ONLY_DRAWING_PAIRS = re.compile(rb"(?:[\x00-\x7f]|[\xc2-\xdf][\xb0-\xbf])*+")
_UNLIKELY_LETTER = re.compile(rb"[\xc4-\xcd\xd2-\xdf]")
_EXPORTED_COLOUR = re.compile(r"\x1b\[[34]8;[25];")  # as in an editor's UTF-8 export
_WIDEST = 65535  # that a record could give


class Sauce(Struct, frozen=True):
    is_present: bool = False
    width: int = 80
    ice_colours: bool = False  # blinking stands for a bright background
    codec: str = "cp437"
    wraps_late: bool = False  # a line end after a full row ends that row, and not the next


def split_sauce(data: bytes) -> tuple[str, Sauce]:
    """The picture's text, and how to lay it out: by the record, or by how it was written."""
    sauce = Sauce()
    if len(data) >= _RECORD.size and data[-_RECORD.size :].startswith(b"SAUCE"):
        data, record = data[: -_RECORD.size], data[-_RECORD.size :]
        kind, subkind, width, comments, flags, font = _RECORD.unpack(record)
        comments_at = len(data) - len(b"COMNT") - _COMMENT_LINE * comments
        if comments and data.startswith(b"COMNT", comments_at):
            data = data[:comments_at]
        if kind == _CHARACTERS and subkind <= _LAST_ANSI_TYPE:
            sauce = Sauce(True, width or sauce.width, bool(flags & _ICE_FLAG), _codec_of(font))
    data = data.partition(_END_OF_FILE)[0]
    codec = "utf-8-sig" if _is_utf8(data, sauce) else sauce.codec
    text = data.decode(codec, "replace")
    return text, _as_written(text, replace(sauce, codec=codec))


def _as_written(text: str, sauce: Sauce) -> Sauce:
    """DOS editors wrap at once, and write no line end after a full row. Unix terminals do not."""
    has_unix_lines = not sauce.is_present and "\n" in text and "\r" not in text
    if has_unix_lines and _EXPORTED_COLOUR.search(text):  # every row has its end, however wide
        sauce = replace(sauce, width=_WIDEST)
    return replace(sauce, wraps_late=has_unix_lines or sauce.codec == "utf-8-sig")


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


def _is_utf8(data: bytes, sauce: Sauce) -> bool:
    is_drawing = _ONLY_DRAWING_PAIRS.fullmatch(data) and (
        sauce.is_present or _UNLIKELY_LETTER.search(data)
    )
    if is_drawing or data.isascii():
        return False
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
