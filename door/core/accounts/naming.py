"""Giving each player a name unlike any other's, and finding the one whom a typed name means."""

import re
import unicodedata
from itertools import count

from door.base import names
from door.base.errors import Refused
from door.base.names import is_reserved
from door.base.text import NAME_WIDTH, start_of, tidy, to_ascii
from door.db.tx import Tx


def free_name(
    tx: Tx, wanted: str, board: str, player: int | None = None, *, always_tagged: bool = False
) -> str:
    """The first to use a name keeps it plain; later ones carry their board: 'Pip (ATTIC)'."""
    base = tidy(wanted) if names.name_key(wanted) else "Caller"
    for number in count(1 if always_tagged or (board and names.is_the_halls(base)) else 0):
        suffix = board_suffix(board, number)
        name = start_of(base, NAME_WIDTH - len(suffix)).rstrip() + suffix
        if not look_alikes(tx, name, besides=player):
            break
    return name


def board_suffix(board: str, number: int = 1) -> str:
    tag = start_of(tidy(board.rpartition("/")[2]), 10) or "hall"
    return "" if number == 0 else f" ({tag})" if number == 1 else f" ({tag} {number})"


def look_alikes(tx: Tx, name: str, besides: int | None = None) -> list[str]:
    """The players' names that some terminal would show much as it shows this one."""
    rows = tx.rows(
        "SELECT name FROM players WHERE (name_key = ? OR outline = ?) AND id IS NOT ?",
        *(names.name_key(name), names.outline(name), besides),
    )
    return [other for (other,) in rows if names.look_alike(name, other)]


def set_name(tx: Tx, player: int, name: str) -> None:
    tx.run(
        "UPDATE players SET name = ?, name_key = ?, outline = ?, name_is_guess = 0 WHERE id = ?",
        *(name, names.name_key(name), names.outline(name), player),
    )


def find(tx: Tx, typed: str) -> int | None:
    """Case, accents and script may differ, unless that leaves any doubt about who is meant.

    A guest is found only by their very name, so that none puts a member's in doubt.
    """
    typed = unicodedata.normalize("NFC", " ".join(typed.split()))
    if tidy(typed) != typed:  # what cannot be seen may be all that tells two callers apart
        return None
    if exact := tx.value("SELECT id FROM players WHERE name = ?", typed):
        return int(exact)
    ranked = []
    for player, name in namesakes(tx, typed):
        if (distance := names.distance(typed, name)) is not None:
            ranked.append((distance, False, player))
        elif (distance := names.distance(typed, names.without_board(name))) is not None:
            ranked.append((distance, True, player))
    if not ranked:
        return None
    (distance, lacks_board, player), *rest = sorted(ranked)
    is_tied = bool(rest) and rest[0][:2] == (distance, lacks_board)
    return None if lacks_board or is_tied else player


def namesakes(tx: Tx, typed: str, *, guests: bool = False) -> list[tuple[int, str]]:
    """Those whose names are spelt so in ASCII, with or without a board after them."""
    return tx.rows(
        """SELECT id, name FROM players WHERE is_guest = ?2
           AND (name_key = ?1 OR name_key BETWEEN ?1 || ' (' AND ?1 || ' )') ORDER BY id""",
        *(names.name_key(typed), guests),
    )


def find_by_start(tx: Tx, typed: str) -> int | None:
    """The player of that name, or else the only one whose name starts so."""
    if found := find(tx, typed):
        return found
    start, _, end = typed.partition("~")  # which marks where a screen cut it short
    if not names.name_key(start):
        return None
    sql = """SELECT id, name FROM players
             WHERE name_key >= ?1 AND name_key < ?1 || char(127) AND NOT is_guest"""
    head, tail = names.login_key(start), names.login_key(end)
    matches = []
    for player, name in tx.rows(sql, names.name_key(start)):
        if any(each.startswith(head) and each.endswith(tail) for each in names.spellings(name)):
            matches.append(player)
            if len(matches) > 1:
                return None
    return matches[0] if matches else None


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
