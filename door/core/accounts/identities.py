"""Deciding which player a board's caller is.

The host's own user name settles it alone, and so does a drop file's key. Otherwise it is the same
player only when every name in the file matches its like, or the user number and one name do. A
caller who comes by a new way in is known by their handle, the name that they log in to their
board with. Doubt makes a new player.
"""

from msgspec import Struct
from msgspec.structs import replace

from door.base.ticket import Identity
from door.core.accounts import naming, players
from door.core.accounts.folding import Seen, folded, folded_by_release_1
from door.core.admission import words
from door.db.tx import Tx


class _Known(Struct, frozen=True):
    id: int
    player: int
    user: str | None
    name: str | None
    alias: str | None
    number: int | None
    handle: str | None
    prefix: str | None
    inherited: int  # stored by release 1.0.0, and not used since


def player_for(tx: Tx, caller: Identity) -> int:
    """The caller's player, made now if this is their first call."""
    seen, as_of_old = folded(caller), folded_by_release_1(caller)
    shown = caller.user or caller.alias or caller.name or ""
    if caller.key and not caller.user:
        player = _player_with_key(tx, caller, caller.key, shown)
    elif known := _recognised(tx, seen) or _inherited(_recognised(tx, as_of_old)):
        if not (seen.user or known.user) and known.alias not in (seen.alias, as_of_old.alias):
            _follow_alias(tx, known, seen, shown, caller.board)
        _bring_up_to_date(tx, known, seen)
        player = known.player
    elif known := _by_handle(tx, seen) or _inherited(_by_handle(tx, as_of_old)):
        if known.inherited and known.user and seen.user:
            _bring_up_to_date(tx, known, seen)
        player = known.player
        _remember(tx, player, seen)
    else:
        player = players.create(tx, shown, caller.board)
        _remember(tx, player, seen)
    players.confirm_name(tx, player, shown, caller.board)
    return player


def _player_with_key(tx: Tx, caller: Identity, key: str, shown: str) -> int:
    seen = folded(caller)
    # Its one name is a handle, and is stored as such, so that the other formats find it.
    one_name = replace(seen, alias=None)
    if found := _select(tx, seen.board, "key", key):
        player = found[0].player
        if found[0].handle != seen.handle:
            _follow_alias(tx, found[0], seen, shown, caller.board)
    else:
        as_of_old = replace(folded_by_release_1(caller), alias=None)
        known = _by_handle(tx, one_name) or _inherited(_by_handle(tx, as_of_old))
        if known and not _has_key(tx, known.player, seen.board):
            player = known.player
        else:
            player = players.create(tx, shown, caller.board)
    tx.run(
        """INSERT INTO identities (player, board, key, name, handle) VALUES (?1, ?2, ?3, ?4, ?4)
           ON CONFLICT (board, key) DO UPDATE SET name = ?4, handle = ?4""",
        *(player, seen.board, key, seen.handle),
    )
    return player


def _has_key(tx: Tx, player: int, board: str) -> bool:
    sql = "SELECT 1 FROM identities WHERE player = ? AND board = ? AND key IS NOT NULL LIMIT 1"
    return bool(tx.value(sql, player, board))


def _inherited(known: _Known | None) -> _Known | None:
    return known if known and known.inherited else None


def _remember(tx: Tx, player: int, seen: Seen) -> None:
    tx.run(
        """INSERT INTO identities (player, board, user, name, alias, number, handle, prefix)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        *(player, seen.board, seen.user, seen.name, seen.alias, seen.number),
        *(seen.handle, seen.prefix),
    )


def _bring_up_to_date(tx: Tx, known: _Known, seen: Seen) -> None:
    # A file with one name cannot improve on a handle that came from a file with two.
    handle = seen.handle if seen.user or seen.alias or not known.alias else known.handle
    tx.run(
        """UPDATE OR IGNORE identities SET user = coalesce(?1, user), name = coalesce(?2, name),
               alias = coalesce(?3, alias), number = coalesce(?4, number),
               handle = coalesce(?1, user, ?5), inherited = 0 WHERE id = ?6""",
        *(seen.user, seen.name, seen.alias, seen.number, handle, known.id),
    )


def _follow_alias(tx: Tx, known: _Known, seen: Seen, shown: str, board: str) -> None:
    if seen.alias is None:
        return
    name = naming.free_name(tx, shown, board, known.player)
    if not words.is_forbidden(tx, name):
        naming.set_name(tx, known.player, name)
    if seen.handle not in (None, known.handle):  # the board may give the old one to someone else
        tx.run(
            """DELETE FROM identities
               WHERE board = ? AND handle = ? AND player = ? AND id != ? AND key IS NULL""",
            *(seen.board, known.handle, known.player, known.id),
        )


def _recognised(tx: Tx, seen: Seen) -> _Known | None:
    """One who has come this way before."""
    if not seen.user:
        return _by_names(tx, seen)
    for known in _select(tx, seen.board, "user", seen.user):
        if known.prefix == seen.prefix:
            return known
    # A sysop who starts to pass --user keeps the players whom the file already named that way.
    earlier = _by_names(tx, seen)
    if earlier and earlier.user is None and seen.user in (earlier.name, earlier.alias):
        return earlier
    return None


def _by_names(tx: Tx, seen: Seen) -> _Known | None:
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
    loose = by_names | by_number
    if loose and seen.alias is None:
        # A file's only name may be a real name to one player, and a handle to another.
        rivals = {k.player for k in _select(tx, seen.board, "handle", seen.handle)}
        if rivals - {k.player for k in loose}:
            loose = {k for k in by_number if k.handle == seen.handle}
    return _one_player(unclaimed) or _one_player(exact) or _one_player(loose)


def _by_handle(tx: Tx, seen: Seen) -> _Known | None:
    """One who has come to this board's hall before, but by another way or kind of drop file."""
    rows = _select(tx, seen.board, "handle", seen.handle)
    if seen.prefix is None:
        others = {k.player for k in rows if _is_contradicted(k, seen)}
        found = {k for k in rows if k.prefix is None or _is_usual(tx, seen.board, k.prefix)}
        named = _select(tx, seen.board, "name", None if seen.user or seen.alias else seen.name)
        if {k.player for k in named} - {k.player for k in found}:
            return None
    else:
        others = {k.player for k in rows if k.prefix is not None}
        is_usual = _is_usual(tx, seen.board, seen.prefix)
        found = {k for k in rows if is_usual or (k.inherited and k.user)}
    found = {k for k in found if k.player not in others}
    by_user = {k for k in found if seen.user and k.user == seen.user}
    return _one_player(by_user or found)


def _is_contradicted(known: _Known, seen: Seen) -> bool:
    """Two files that each give two names have been compared, and only a number can join them."""
    if known.number and seen.number:
        return known.number != seen.number
    return bool(known.alias and seen.alias)


def _is_usual(tx: Tx, board: str, prefix: str) -> bool:
    """Whether the board itself put this before the name. If not, it is part of someone's alias."""
    if not prefix:
        return True
    sends_bare = tx.value("SELECT 1 FROM identities WHERE board = ? AND prefix = '' LIMIT 1", board)
    return prefix.rstrip() == f"[{board}]" and not sends_bare


def _one_player(matches: set[_Known]) -> _Known | None:
    if len({known.player for known in matches}) != 1:
        return None
    return min(matches, key=lambda known: known.id)


def _select(tx: Tx, board: str, column: str, value: str | None) -> list[_Known]:
    sql = f"""SELECT {", ".join(_Known.__struct_fields__)} FROM identities
              WHERE board = ? AND {column} = ?"""
    return [_Known(*row) for row in tx.rows(sql, board, value)]
