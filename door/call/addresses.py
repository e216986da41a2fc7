"""The address of the screen that a caller is at, which a browser keeps in its history.

It is relative to the hall's root, and not percent-encoded: "lobby", "games/craps", or
"games/craps#help" for a page on top of that. Going to one only shows something.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from door.call.exits import GoTo

NOTHING_THERE = "There is nothing at that address."
ON_TOP = ("help", "options", "demo")  # the controls that open a page over any other

_SPECIAL = re.compile(r"[/\\?#%~]|\A\.")  # to a browser or a proxy, even once percent-encoded
_ESCAPED = re.compile("~([0-9A-F]{2})")


class Preview(Struct, frozen=True):
    """What anyone may know of an address, for a link to it."""

    title: str
    about: str
    is_secret: bool = False  # only for those who were given the link, and not for search engines


class Addresses:
    def __init__(self) -> None:
        self.here = ""
        self.first: str | None = ""  # where the call will go once it is in; None after that

    @contextmanager
    def at(self, address: str) -> Iterator[None]:
        """One that starts with # is on top of this. Going back just ends the block."""
        before = self.here
        if address.startswith("#"):
            address = before + ("/" if "#" in before else "#") + address[1:]
        self.here = address
        try:
            yield
        except GoTo as going:
            if going.address != before:
                raise
        finally:
            self.here = before


def segment_for(name: str) -> str:
    return _SPECIAL.sub(lambda found: f"~{ord(found[0]):02X}", name)


def name_in(segment: str) -> str:
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), segment)


def number_in(segment: str) -> int:
    """0 if it is none."""
    return int(segment) if re.fullmatch("[1-9][0-9]{0,14}", segment) else 0


def anew(address: str) -> str:
    """The screen under that address, but opened afresh: no screen has this as its own."""
    return address.partition("#")[0] + "#"


def of_game(game: str) -> str:
    return f"games/{game}"


def of_round(round_id: int) -> str:
    return f"rounds/{round_id}"


def of_player(name: str) -> str:
    return f"players/{segment_for(name)}"
