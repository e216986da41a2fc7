"""Format 2's names: they are kept in any script, where format 1 kept only what a PC can show."""

import re
import unicodedata
from itertools import count

from door.base import names
from door.base.text import fits_a_pc, start_of, tidy
from door.db.tx import Tx

_NAME_WIDTH = 30
_CHAT_HANDLE = 8  # letters

_COLUMNS = """
-- Equal for names that look alike.
ALTER TABLE players ADD COLUMN outline TEXT NOT NULL DEFAULT '';
-- The name was recovered without its letter case, which the player's next call will bring.
ALTER TABLE players ADD COLUMN name_is_guess INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_by_outline ON players (outline);
CREATE INDEX players_by_name ON players (name);

-- What the caller logs in to their board with, which is the same by every way in.
ALTER TABLE identities ADD COLUMN handle TEXT;
-- What came before the name by rlogin, such as '[attic]' or ''. Null for any other way in.
ALTER TABLE identities ADD COLUMN prefix TEXT;
-- From format 1, which kept no prefix, and not used since.
ALTER TABLE identities ADD COLUMN inherited INTEGER NOT NULL DEFAULT 0;
DROP INDEX identities_by_user;
CREATE UNIQUE INDEX identities_by_user ON identities (board, user, coalesce(prefix, 0));
CREATE INDEX identities_by_handle ON identities (board, handle);
CREATE INDEX identities_by_prefix ON identities (board, prefix);
"""


def keep_names_whole(tx: Tx) -> None:
    tx.db.execute(_COLUMNS)
    told: dict[int, list[str]] = {}
    sql = "SELECT id, player, user, name, alias FROM identities ORDER BY id"
    for row, player, user, name, alias in tx.rows(sql):
        handle = user or _handle(name, alias)
        tx.run("UPDATE identities SET handle = ?, inherited = 1 WHERE id = ?", handle, row)
        told.setdefault(player, []).extend(filter(None, (user, alias, name)))
    everyone = tx.rows("SELECT id, name, board FROM players ORDER BY id")
    tx.run("UPDATE players SET name_key = char(1) || id")  # an old key may be another's new one
    lost = []
    for player, name, board in everyone:
        if whole := next((each for each in told.get(player, []) if _was_spoilt(each, name)), None):
            lost.append((player, whole, board))
        else:
            _keep(tx, player, name)
    for player, whole, board in lost:
        name = _free_name(tx, _capitalised(whole), board, player)
        tx.run(
            """UPDATE players SET name = ?, name_key = ?, outline = ?, name_is_guess = 1
               WHERE id = ?""",
            *(name, names.name_key(name), names.outline(name), player),
        )


def _handle(name: str | None, alias: str | None) -> str | None:
    """x/84 writes a handle twice as the name, and Synchronet its start as the alias."""
    if name and not alias:
        first = name[: len(name) // 2]
        return first if name == f"{first} {first}" else name
    return name if name and alias == name[:_CHAT_HANDLE].rstrip() else alias


def _free_name(tx: Tx, wanted: str, board: str, player: int) -> str:
    """One like no other player's: 'Pip', 'Pip (ATTIC)', 'Pip (ATTIC 2)' and so on."""
    base = tidy(wanted) if names.name_key(wanted) else "Caller"
    tag = start_of(tidy(board.rpartition("/")[2]), 10) or "hall"
    sql = "SELECT name FROM players WHERE (name_key = ? OR outline = ?) AND id != ?"
    for number in count(1 if board and names.is_the_halls(base) else 0):
        suffix = "" if number == 0 else f" ({tag})" if number == 1 else f" ({tag} {number})"
        name = start_of(base, _NAME_WIDTH - len(suffix)).rstrip() + suffix
        others = tx.rows(sql, names.name_key(name), names.outline(name), player)
        if not any(names.look_alike(name, other) for (other,) in others):
            break
    return name


def _keep(tx: Tx, player: int, name: str) -> None:
    """Straße and Strasse now have one spelling, but each keeps their name and is found by it."""
    key = names.name_key(name)
    if tx.value("SELECT 1 FROM players WHERE name_key = ?", key):
        key = f"{key} (\x01{player})"
    sql = "UPDATE players SET name_key = ?, outline = ? WHERE id = ?"
    tx.run(sql, key, names.outline(name), player)


def _was_spoilt(whole: str, stored: str) -> bool:
    """Whether release 1.0.0 made the stored name from this one, and lost something of it."""
    if fits_a_pc(tidy(whole)) and "?" not in stored:
        return False
    if tidy(whole).casefold() in (stored.casefold(), names.without_board(stored).casefold()):
        return False
    shown = " ".join("".join(filter(_took_a_cell, whole)).split())
    for kept in (stored.casefold(), names.without_board(stored).casefold()):
        start = shown[: len(kept)] if len(stored) >= _NAME_WIDTH - 1 else shown
        if len(start) == len(kept) and all(map(_could_become, start, kept)):
            return True
    return False


def _took_a_cell(char: str) -> bool:
    return char == " " or unicodedata.category(char)[0] not in "CM"


def _could_become(char: str, kept: str) -> bool:
    if char.isascii():
        return kept == char
    return kept in ("?", char, names.login_key(char)[:1])


def _capitalised(folded: str) -> str:
    words = re.sub(r"(?<=\w)σ\b", "ς", tidy(folded)).split()
    return " ".join(word.capitalize() for word in words)
