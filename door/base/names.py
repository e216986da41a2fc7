"""Comparing players' names, in any script: which are the same, and which only look it."""

import re
import unicodedata

from door.base.text import inert, printable, tidy, to_ascii

HOUSE_NAMES = ("Puddle", "Marmalade", "Old Hoot")
PAST_PLAYER = "A past player"  # in the place of one who has been deleted
GUEST = "Guest"  # and a number, until they have a nickname
GUEST_TAG = "guest"  # follows a nickname, as a board's follows a name
_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
# What screens call those who are not players. Nobody is given one of these plain.
_NOT_PLAYERS = (*HOUSE_NAMES, "You", "Anyone", "The House", "House", "Dice Hall")
# A board may vouch for a caller of such a name. Nobody may choose it at the hall.
_OFFICES = ("Sysop", "The Sysop", "Co-Sysop", "Admin", "Administrator", "Moderator", "System")

# Stored logins were made by this table, so it cannot change.
_PLAIN_LETTERS = str.maketrans("‘’“”–—×øØłŁđĐıßẞæÆ¿¡·½¼", "''\"\"--xoOlLdDissaA?!-11")
_LATIN_TWINS = str.maketrans(
    "АВЕЅІЈКМНОРСТУХҮԚԜӀаеѕіјорсухһԁԛԝӏ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧϹαικνορυχγϲϳ" + "ՏՕՍԼօսոհᎪᏴᏟᎬᎻᎫᏦᏞᎷᏢᏚᎢᏔǀ",
    "ABESIJKMHOPCTYXYQWIaesijopcyxhdqwl" + "ABEZHIKMNOPTYXCaikvopuxycj" + "SOULounhABCEHJKLMPSTWl",
)
_ACCENTS = re.compile("(?<=[a-zA-ZΑ-ω])[\u0300-\u036f]+|[\u200c\u200d\ufe00-\ufe0f]")
_BOARD = re.compile(r" \([^()]*\)$")


def house_name(level: int, nth: int) -> str:
    """Where one of the house's players is wanted more than once, relatives come. 0 stands in."""
    name = HOUSE_NAMES[level]
    if nth < 2:
        return name if nth else f"Stand-in {name}"
    return f"{name} {_NUMERALS[nth - 2] if nth - 2 < len(_NUMERALS) else nth}"


def possessive(name: str) -> str:
    return name.removesuffix(f" ({GUEST_TAG})") + "'s"


def name_key(name: str) -> str:
    """The name as the plainest terminal spells it. No two players are given the same."""
    spelt = inert(to_ascii(unicodedata.normalize("NFC", name.casefold())))
    return " ".join(spelt.casefold().split())


def login_key(name: str) -> str:
    """Without letter case, or the accents of Latin and Greek, but in its own script."""
    letters = unicodedata.normalize("NFD", name).translate(_PLAIN_LETTERS)
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", letters))
    return tidy(inert(bare)).casefold()


def distance(typed: str, name: str) -> int | None:
    """How far what was typed is from a name: 0 for the very name, and None for another."""
    if typed == name:
        return 0
    if typed.lower() == name.lower():
        return 1
    if login_key(typed) == login_key(name):
        return 2
    return 3 if login_key(typed) in spellings(name) else None


def spellings(name: str) -> set[str]:
    """The login keys of the name as each kind of terminal shows it."""
    return {login_key(shown) for shown in (name, printable(name), to_ascii(name))}


def without_board(name: str) -> str:
    return _BOARD.sub("", name)


def outline(name: str) -> str:
    """Equal for any two names that look alike, and for a few that do not."""
    return re.sub("[il]", "1", _shapes(name))


def look_alike(one: str, other: str) -> bool:
    """A 1 or a capital I passes for an i or an l, though neither of those passes for the other."""
    if name_key(one) == name_key(other):
        return True
    pairs = zip(_shapes(one), _shapes(other), strict=False)
    return outline(one) == outline(other) and all({*pair} != {"i", "l"} for pair in pairs)


def is_the_halls(name: str) -> bool:
    return _passes_for(name, _NOT_PLAYERS) or _passes_for(name.rstrip("0123456789"), (GUEST,))


def is_reserved(name: str) -> bool:
    return is_the_halls(name) or _passes_for(name, _OFFICES)


def _passes_for(name: str, others: tuple[str, ...]) -> bool:
    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text))

    return any(look_alike(letters(name), letters(other)) for other in others)


def in_latin_letters(text: str) -> str:
    """In ASCII, with a letter of another script as the Latin one that it looks like."""
    return to_ascii(unicodedata.normalize("NFKD", text).translate(_LATIN_TWINS))


def _shapes(name: str) -> str:
    shapes = re.sub("[I|]", "1", tidy(in_latin_letters(name))).lower()
    return shapes.replace("0", "o").replace("rn", "m").replace("vv", "w")
