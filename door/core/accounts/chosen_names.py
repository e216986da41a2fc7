"""Which names may be chosen: by a caller who signs up, or by the sysop for a player."""

import re
import unicodedata

from door.base.errors import Refused
from door.base.names import is_reserved
from door.base.text import NAME_WIDTH, tidy, to_ascii


def check_name(name: str) -> None:
    """Whether it is like another player's is for the store to say."""
    name = unicodedata.normalize("NFC", name)
    if len(name) > NAME_WIDTH:
        raise Refused(f"A name has {NAME_WIDTH} characters at most.")
    if tidy(name) != name or "\ufffd" in name:
        raise Refused("That name has a character that cannot be shown.")
    if not any(char.isalnum() for char in name):
        raise Refused("A name needs a letter or a digit.")
    if re.search(r"[][(){}<>]", to_ascii(name)):
        raise Refused("A name cannot have brackets: they mark callers from a board.")
    if is_reserved(name):
        raise Refused("That name is kept for the hall's own use. Choose another.")
