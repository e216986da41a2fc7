"""Making text safe to show, and the hall's ways of writing numbers."""

import unicodedata

NAME_WIDTH = 30  # the longest name on any screen or list

# Below 20 hex a CP437 glyph is a control code on the wire, and FF is telnet's IAC.
_CP437 = frozenset(bytes([*range(0x20, 0x7F), *range(0x80, 0xFF)]).decode("cp437"))
_LOOKALIKES = dict(zip("‘’“”–—×øØłŁđĐıßæÆ¿¡·", "''\"\"--xoOlLdDisaA?!-", strict=True))
# BBS packages expand |04 and @CODES@ in any file that they display.
_CODES = str.maketrans("|@", "!*")


def printable(text: str) -> str:
    """The text in characters that every terminal has, each one cell wide."""
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text)
    return "".join(char if char in _CP437 else _nearest_ascii(char) for char in composed)


def to_ascii(text: str) -> str:
    return text if text.isascii() and text.isprintable() else "".join(map(_nearest_ascii, text))


def inert(text: str) -> str:
    """Printable text in which no BBS package or terminal will find a code."""
    return printable(text).translate(_CODES)


def tidy(text: str) -> str:
    """Printable, with single spaces between its words."""
    return " ".join(printable(text).split())


def _nearest_ascii(char: str) -> str:
    if char.isspace():
        return " "
    if unicodedata.category(char)[0] in "CM":
        return ""
    base = _LOOKALIKES.get(char) or unicodedata.normalize("NFKD", char)[0]
    return base if base.isascii() and base.isprintable() else "?"


def dollars(amount: int) -> str:
    return f"${amount:,}" if amount >= 0 else f"-${-amount:,}"


def signed_dollars(amount: int) -> str:
    return f"+${amount:,}" if amount > 0 else dollars(amount)


def few_figures(amount: int) -> str:
    """For a chip or a narrow column, where $300,000 would not fit."""
    return f"{dollars(amount)[:-4]}k" if abs(amount) >= 10_000 else dollars(amount)


def shortened(name: str, width: int) -> str:
    """The start of a name and its end, where the board that tells two namesakes apart is."""
    if len(name) <= width:
        return name
    end = min(width // 2, len(name) - name.rfind("(")) if name.endswith(")") else 0
    return f"{name[: width - end - 1]}~{name[len(name) - end :]}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
