"""What the sysop's desk reads about players and their rounds."""

import json
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from door.core import ledger
from door.core.admission import bans, mutes
from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx


class PlayerRow(Struct, frozen=True):
    id: int
    name: str
    board: str
    bankroll: int
    created: float
    last_call: float | None
    banned: int
    muted: int
    is_guest: int
    staked: int = 0


class Entry(Struct, frozen=True):
    id: int
    at: float
    player: int
    amount: int
    kind: str
    round: int | None
    note: str | None


_PLAYERS = f"SELECT {', '.join(PlayerRow.__struct_fields__[:-1])} FROM players"
_ENTRIES = f"SELECT {', '.join(Entry.__struct_fields__)} FROM ledger"


def everyone(tx: Tx) -> list[PlayerRow]:
    return _players(tx, "WHERE NOT is_guest ORDER BY name_key")


def get(tx: Tx, player: int) -> PlayerRow | None:
    return next(iter(_players(tx, "WHERE id = ?", player)), None)


def _players(tx: Tx, where: str, *values: int) -> list[PlayerRow]:
    rows = tx.rows(f"{_PLAYERS} {where}", *values)
    found = [replace(PlayerRow(*row), staked=ledger.staked(tx, row[0])) for row in rows]
    unbanned, unmuted = bans.served(tx), mutes.served(tx)  # which a read cannot lift
    found = [replace(player, banned=0) if player.id in unbanned else player for player in found]
    return [replace(player, muted=0) if player.id in unmuted else player for player in found]


def names(tx: Tx) -> dict[int | None, str]:
    return dict(tx.rows("SELECT id, name FROM players"))


def count_players(tx: Tx) -> int:
    return int(tx.value("SELECT count(*) FROM players WHERE NOT is_guest"))


def last_call(tx: Tx) -> float | None:
    latest: float | None = tx.value("SELECT max(last_call) FROM players")
    return latest


def logins(tx: Tx, player: int) -> list[str]:
    sql = "SELECT login FROM accounts WHERE player = ? ORDER BY rowid"
    return [login for (login,) in tx.rows(sql, player)]


def identities(tx: Tx, player: int) -> list[tuple[str, str | None, str | None, str | None, int]]:
    """Board, user, name, alias and number."""
    sql = """SELECT DISTINCT board, coalesce(prefix, '') || user, name, alias, number
             FROM identities WHERE player = ? ORDER BY id"""
    return tx.rows(sql, player)


def latest_entries(tx: Tx, player: int, count: int) -> list[Entry]:
    rows = tx.rows(f"{_ENTRIES} WHERE player = ? ORDER BY id DESC LIMIT ?", player, count)
    return [Entry(*row) for row in reversed(rows)]


def entries_for(tx: Tx, row: RoundRow) -> list[Entry]:
    sql = f"{_ENTRIES} WHERE player IN (SELECT value FROM json_each(?)) AND round = ? ORDER BY id"
    return [Entry(*entry) for entry in tx.rows(sql, json.dumps(row.stakers), row.id)]


def unfinished(tx: Tx, player: int) -> list[RoundRow]:
    where = f"WHERE {rows.OF_PLAYER} AND {rows.UNFINISHED} ORDER BY id"
    return rows.select(tx, where, player)


def latest_rounds(tx: Tx, player: int, count: int) -> list[RoundRow]:
    where = f"""WHERE {rows.OF_PLAYER} AND NOT {rows.UNFINISHED}
                ORDER BY moved DESC, id DESC LIMIT ?2"""
    return rows.select(tx, where, player, count)[::-1]


def count_rounds(tx: Tx, player: int | None = None) -> int:
    where, values = _of(player)
    return int(tx.value(f"SELECT count(*) FROM rounds {where}", *values))


def each_round(tx: Tx, player: int | None = None) -> Iterator[RoundRow]:
    """In the order that they began, and a few at a time: there may be millions."""
    where, values = _of(player)
    return rows.each(tx, f"{where} ORDER BY id", *values)


def _of(player: int | None) -> tuple[str, tuple[int, ...]]:
    return ("", ()) if player is None else (f"WHERE {rows.OF_PLAYER}", (player,))
