"""Finding a forbidden word however it is disguised, but not inside a longer word."""

import re
from collections.abc import Callable
from functools import cache
from itertools import groupby

from door.base.names import in_latin_letters
from door.base.text import to_ascii

# What else may stand for a letter. A small l is a capital I only among capitals.
_STAND_INS = {"a": "4", "b": "8", "e": "3", "g": "9", "l": "1|I", "o": "0", "s": "5", "t": "7"}
_STAND_INS |= {"i": "1|(?<=[A-Z])l|l(?=[A-Z])", "m": "rn", "w": "vv|VV"}
_SYMBOLS = str.maketrans("@$!|+", "45117")
_GAP = "[^A-Za-z0-9]*+"
_NEW_CAPITAL = "(?<=[a-z])(?=[A-Z])"  # where the words of BigBadWolf meet
_START, _END = f"(?:(?<![A-Za-z])|{_NEW_CAPITAL})", f"(?:(?![A-Za-z])|{_NEW_CAPITAL})"
_CONTRACTION = re.compile(r"(?<=[a-z]{2})'(?:ll|re|ve)\b", re.IGNORECASE)  # he'll is not hell
_STRETCHED = re.compile(r"(.)\1{3,}", re.IGNORECASE)

Spelling = Callable[[str], str]


def _by_sound(text: str) -> str:
    return to_ascii(text.casefold())


def has_forbidden_word(text: str, words: tuple[str, ...]) -> bool:
    """A * at either end of a word lets it be part of a longer one there."""
    for spell in (in_latin_letters, _by_sound):
        spelt = _STRETCHED.sub(r"\1\1\1", _CONTRACTION.sub("", spell(text)))
        # A symbol may be a letter, or may only keep two letters apart.
        for reading in {spelt, spelt.translate(_SYMBOLS)}:
            for word in words:
                for found in _pattern(word, spell).finditer(reading):
                    if not _is_only_numbers(spelt[found.start() : found.end()], word):
                        return True
    return False


def _is_only_numbers(found: str, word: str) -> bool:
    """Callers talk of dice and money: 455, $455 and "a 5 5" are innocent."""
    if any(map(str.isdigit, word)):
        return False
    letters, digits = sum(map(str.isalpha, found)), sum(map(str.isdigit, found))
    return digits > 0 and (not letters or (" " in found and digits >= letters))


@cache
def _pattern(word: str, spell: Spelling) -> re.Pattern[str]:
    letters = "".join(filter(str.isalnum, spell(word.casefold()))).lower()
    body = _GAP.join(_run_of(letter, len(list(run))) for letter, run in groupby(letters))
    start = "" if word.startswith("*") else _START
    end = "" if word.endswith("*") else _END
    return re.compile(f"{start}{body}{end}" if letters else "(?!)")


def _run_of(letter: str, count: int) -> str:
    """A letter may be stretched to three, but not doubled: god is not in good."""
    one = f"[{letter}{letter.upper()}]"
    if letter in _STAND_INS:
        one = f"(?:{one}|{_STAND_INS[letter]})"
    return f"(?:{one}{{3}}|{_GAP.join([one] * count)})"
