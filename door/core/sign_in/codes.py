"""How a recovery code is made, written and read."""

import unicodedata

from door.base.errors import Refused

# No two look alike in print or by hand, and with no vowel they spell nothing. A code has 68 bits.
_ALPHABET = "CDFHJKMNPRTWXY34679"
_LENGTH, _GROUP = 16, 4


def new_code() -> str:
    import secrets

    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)))


def read_code(typed: str) -> str:
    """As it was shown, whatever its case, spaces and dashes."""
    bare = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))
    if len(bare) != _LENGTH:
        raise Refused(f"A recovery code has {_LENGTH} letters and digits, in groups of four.")
    return _grouped(bare)


def _grouped(bare: str) -> str:
    return "-".join(bare[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))
