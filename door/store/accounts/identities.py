"""Deciding which player a board's caller is.

The host's own user name settles it alone. Otherwise it is the same player only when every name
in the file matches its like, or the user number and one name do. Doubt makes a new player.
"""

import unicodedata

from msgspec import Struct

from door.store.accounts import players
from door.store.db.tx import Tx
from door.ticket import Identity


class _Known(Struct, frozen=True):
    id: int
    player: int
    user: str | None
    name: str | None
    alias: str | None
    number: int | None


def player_for(tx: Tx, caller: Identity) -> int:
    """The caller's player, made now if this is their first call."""
    seen = _folded(caller)
    shown = caller.user or caller.alias or caller.name or ""
    known = _by_user(tx, seen) if seen.user else _by_names(tx, seen)
    if known is None:
        player = players.create(tx, shown, caller.board)
        tx.run(
            """INSERT INTO identities (player, board, user, name, alias, number)
               VALUES (?, ?, ?, ?, ?, ?)""",
            *(player, seen.board, seen.user, seen.name, seen.alias, seen.number),
        )
        return player
    if not (seen.user or known.user) and seen.alias not in (None, known.alias):
        players.call_by(tx, known.player, shown, caller.board)
    tx.run(
        """UPDATE identities SET user = coalesce(?, user), name = coalesce(?, name),
               alias = coalesce(?, alias), number = coalesce(?, number) WHERE id = ?""",
        *(seen.user, seen.name, seen.alias, seen.number, known.id),
    )
    return known.player


def _folded(caller: Identity) -> Identity:
    def fold(text: str | None) -> str | None:
        return " ".join(unicodedata.normalize("NFC", text or "").casefold().split()) or None

    user, name, alias = fold(caller.user), fold(caller.name), fold(caller.alias)
    # Hosts without user numbers write 0 for everyone.
    number = caller.number if caller.number and 0 < caller.number < 2**63 else None
    if user and user not in (name, alias):
        # The file may be another caller's, or name two callers alike: nothing may match on it.
        name = alias = number = None
    return Identity(caller.board.casefold(), user, name, alias, number)


def _by_user(tx: Tx, seen: Identity) -> _Known | None:
    if exact := _select(tx, seen.board, "user", seen.user):
        return exact[0]
    # A sysop who starts to pass --user keeps the players whom the file already named that way.
    earlier = _by_names(tx, seen)
    if earlier and earlier.user is None and seen.user in (earlier.name, earlier.alias):
        return earlier
    return None


def _by_names(tx: Tx, seen: Identity) -> _Known | None:
    alike = {
        *_select(tx, seen.board, "name", seen.name),
        *_select(tx, seen.board, "alias", seen.alias),
    }
    by_names = {k for k in alike if seen.name in (None, k.name) and seen.alias in (None, k.alias)}
    by_number = {k for k in alike if seen.number is not None and k.number == seen.number}
    # The player that an earlier doubt made is the one with exactly these details.
    details = (seen.name, seen.alias, seen.number)
    exact = {k for k in by_names if (k.name, k.alias, k.number) == details}
    unclaimed = {k for k in exact if k.user is None}
    for matches in (unclaimed, exact, by_names | by_number):
        if len({known.player for known in matches}) == 1:
            return min(matches, key=lambda known: known.id)
    return None


def _select(tx: Tx, board: str, column: str, value: str | None) -> list[_Known]:
    sql = f"""SELECT id, player, user, name, alias, number FROM identities
              WHERE board = ? AND {column} = ?"""
    return [_Known(*row) for row in tx.rows(sql, board, value)]
