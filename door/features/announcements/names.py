"""A caller's name, made so that no chat service reads it as anything more."""

import re
import string

from door.base.text import visible

# Each has a wide twin in Unicode, which looks much the same and means nothing to any markup.
_MARKS = set(string.punctuation) - set("'(),-")
_WIDE = {ord(mark): ord(mark) + 0xFEE0 for mark in _MARKS}
_WORD_JOINER = "\u2060"  # which is invisible


def as_mere_text(name: str) -> str:
    """IRC and Matrix alert anyone whose name is a word of a message, so each word is broken."""
    words = visible(name).translate(_WIDE)
    return re.sub(r"\b([A-Za-z0-9])(?=\w)", rf"\1{_WORD_JOINER}", words)
