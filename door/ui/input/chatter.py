"""Telling talk from answers: people type a remark where one key would answer, and do not look up.

It shows in the keys that did nothing before an answer, or in the word that the answer begins.
"""

import re

_STRAYS = 2  # one is only a slip of the finger
_WORD = re.compile(r"[a-z']+")
_OPENING = re.compile(r"[a-z][a-z']{2}|[a-z]{1,2}[ ,.!?]+[a-z]|[a-z]{2}[,.!?]")


class Chatter:
    """One run of typing, which a pause or an Enter ends."""

    def __init__(self) -> None:
        self.follows_stray = False  # since the last answer
        self._strays = 0

    @property
    def is_under_way(self) -> bool:
        return self._strays >= _STRAYS

    def note_stray(self) -> None:
        self._strays += 1
        self.follows_stray = True

    def note_talk(self) -> None:
        self._strays = _STRAYS

    def end(self) -> None:
        self._strays, self.follows_stray = 0, False


def opens_talk(typed: str, answers: tuple[str, ...]) -> bool:
    """Whether it starts as a remark does, and not as one of these words or as keys typed ahead."""
    word = _WORD.match(typed)
    if word is None or (len(word[0]) > 1 and any(each.startswith(word[0]) for each in answers)):
        return False
    return bool(_OPENING.match(typed))
