"""The same keys reach the hall as different text from different keyboards and terminals."""

from stringprep import in_table_b1
from unicodedata import normalize

from door.base.text import fits_a_pc
from dropfiles.lines import decode

_JOINERS = {0x200C: None, 0x200D: None}


def standard(password: str) -> str:
    """What is hashed. An SSH client that applies SASLprep itself arrives at the same."""
    return normalize("NFKC", "".join(c for c in _as_meant(password) if not in_table_b1(c)))


def spellings(password: str) -> list[str]:
    """The standard one, and those that releases up to 1.1.0, which hashed what came, may have."""
    meant = _as_meant(password)
    older = (password, meant, normalize("NFC", meant), normalize("NFD", meant))
    return list(dict.fromkeys((standard(password), *older, meant.encode().decode("cp437"))))


def is_typable(password: str) -> bool:
    """From a terminal, whatever cannot be printed comes as the replacement character."""
    return password.translate(_JOINERS).isprintable() and "\ufffd" not in password


def _as_meant(password: str) -> str:
    """A UTF-8 terminal that answers no question about itself is read as CP437."""
    return decode(password.encode("cp437")) if fits_a_pc(password) else password
