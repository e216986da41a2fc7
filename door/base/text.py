"""Making text safe to show, and the hall's ways of writing numbers and times."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Protocol

NAME_WIDTH = 30  # the most characters in a name
NAME_IN_A_LINE = 14  # and the most cells that a terminal gives one in a line of news

# Below 20 hex a CP437 glyph is a control code on the wire, and FF is telnet's IAC.
_CP437 = frozenset(bytes([*range(0x20, 0x7F), *range(0x80, 0xFF)]).decode("cp437"))
_PUNCTUATION = dict(zip("‘’“”–—×¿¡·", "''\"\"--x?!-", strict=True))
_GREEK_WORD = re.compile("[\u0370-\u03ff\u1f00-\u1fff]+")
# Fillers that Unicode counts as printable, though they show nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")
_JOINERS = "\u200c\u200d"
_FIRST_JOINED = "\u0600"  # Arabic, the scripts of India and emoji are spelt with joiners
# BBS packages expand |04, @CODES@ and %RN in any file that they display.
_CODES = str.maketrans("|@", "!*")
PERCENT_CODE = re.compile("%[A-Z]{2}")


def visible(text: str) -> str:
    """The text in its own script, less whatever could steer a terminal or hide in a name."""
    if text.isascii() and text.isprintable():
        return text
    kept = []
    for before, char, after in zip(f" {text}", text, f"{text[1:]} ", strict=False):
        if char.isspace():
            kept.append(" ")
        elif _shows(char) or (char in _JOINERS and _is_joined(before) and _is_joined(after)):
            kept.append(char)
    return unicodedata.normalize("NFC", "".join(kept))


def _shows(char: str) -> bool:
    return char.isprintable() and char not in _BLANKS


def _is_joined(char: str) -> bool:
    return char >= _FIRST_JOINED and _shows(char)


def tidy(text: str) -> str:
    """Visible, with single spaces between its words."""
    return " ".join(visible(text).split())


def inert(text: str) -> str:
    """Visible text in which no BBS package will find a code."""
    return PERCENT_CODE.sub(lambda code: code[0].lower(), visible(text).translate(_CODES))


def fits_a_pc(text: str) -> bool:
    return _CP437.issuperset(text)


def printable(text: str) -> str:
    """The text in CP437. What that lacks is spelt in ASCII, and so may take more room."""
    if fits_a_pc(text):
        return text
    # A PC has a dozen Greek letters, and a word half in those cannot be read.
    text = _GREEK_WORD.sub(lambda w: w[0] if fits_a_pc(w[0]) else to_ascii(w[0]), visible(text))
    return "".join(char if char in _CP437 else _spelt(char) for char in text)


def to_ascii(text: str) -> str:
    text = visible(text)
    return text if text.isascii() else "".join(map(_spelt, text))


def _spelt(char: str) -> str:
    base = _PUNCTUATION.get(char) or unicodedata.normalize("NFD", char)[0]
    if base.isascii() and (base.isalpha() or char.isascii() or char in _PUNCTUATION):
        return base
    from anyascii import anyascii

    is_silent = unicodedata.category(char)[0] in "CLM"
    return "".join(filter(str.isprintable, anyascii(char))) or ("" if is_silent else "?")


def start_of(text: str, most: int) -> str:
    """Up to so many characters, and no letter without its marks."""
    end = most
    while 0 < end < len(text) and unicodedata.category(text[end])[0] == "M":
        end -= 1
    return text[: end or most].rstrip(_JOINERS)


def dollars(amount: int) -> str:
    return f"${amount:,}" if amount >= 0 else f"-${-amount:,}"


def signed_dollars(amount: int) -> str:
    return f"+${amount:,}" if amount > 0 else dollars(amount)


def few_figures(amount: int) -> str:
    """For a chip or a narrow column, where $300,000 would not fit."""
    return f"{dollars(amount)[:-4]}k" if abs(amount) >= 10_000 else dollars(amount)


def room_for(text: str) -> int:
    """The most cells that the text takes on any terminal, whole or spelt."""
    return len(text) if fits_a_pc(text) else sum(map(_room_for_character, text))


def _room_for_character(char: str) -> int:
    is_wide = unicodedata.east_asian_width(char) in ("W", "F")
    return max(len(_spelt(char)), 2 if is_wide else 1)


class FitName(Protocol):
    """A name as one caller's screen has room for it."""

    def __call__(self, name: str, width: int = ...) -> str: ...


@lru_cache(maxsize=8192)
def short_name(name: str, width: int = NAME_IN_A_LINE) -> str:
    return shortened(name, width)


def shortened(name: str, width: int) -> str:
    """The start of a name and its end, where the board that tells two namesakes apart is."""
    if room_for(name) <= width:
        return name
    end = name[name.rfind("(") :] if name.endswith(")") and "(" in name else ""
    while room_for(end) > width // 2:
        end = end[1:]
    return f"{_within(name, width - room_for(end) - 1)}~{end}"


def lines_for_any_terminal(text: str, width: int) -> list[str]:
    """For a screen that wraps a sentence with a name in it, not knowing how that will be shown."""
    lines: list[str] = []
    for word in text.split():
        if lines and room_for(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        while word:
            lines.append(_within(word, width) or word[0])
            word = word[len(lines[-1]) :]
    return lines


def _within(text: str, width: int) -> str:
    start = start_of(text, width)
    while room_for(start) > width:
        start = start_of(start, len(start) - 1)
    return start


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(items: Sequence[str]) -> str:
    """Such as '1, 2 and 3'."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def short_date(day: date | str) -> str:
    day = date.fromisoformat(day) if isinstance(day, str) else day
    return f"{day:%b} {day.day}"


def ago(seconds: float) -> str:
    for unit, length in (
        ("year", 365 * 86400),
        ("week", 7 * 86400),
        ("day", 86400),
        ("hour", 3600),
    ):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return f"{int(seconds // 60)} min ago" if seconds >= 60 else "just now"


def ordinal(rank: int) -> str:
    endings = {} if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{rank:,}{endings.get(rank % 10, 'th')}"


def as_sentence(text: str) -> str:
    """Someone's words, ready for another sentence to follow."""
    return text if text.endswith((".", "!", "?", "。")) else f"{text}."


def time_left(seconds: float) -> str:
    """Such as "17 minutes", "5 hours" or "6 days"."""
    minutes = max(1, int(-(-seconds // 60)))
    if minutes <= 90:
        return counted(minutes, "minute")
    hours = round(minutes / 60)
    return counted(hours, "hour") if hours <= 48 else counted(hours // 24, "day")


def with_others(name: str, more: int) -> str:
    return f"{name} and {counted(more, 'other')}" if more else name
