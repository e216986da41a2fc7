"""The browsers that are signed in. Each is known only by the hash of its cookie."""

from functools import partial

from msgspec import Struct

from door.core.accounts import players
from door.db.tx import Tx

MOST_EACH = 20  # for one player; the longest unused makes way
GUEST_SECONDS = 7 * 24 * 60 * 60  # for which a guest is kept after they were last on


class Found(Struct, frozen=True):
    player: int
    name: str
    password_hash: str | None  # a guest has none


def find(tx: Tx, digest: bytes) -> Found | None:
    row = tx.row(
        """SELECT players.id, name, password_hash FROM sessions
           JOIN players ON players.id = sessions.player LEFT JOIN accounts USING (login)
           WHERE digest = ?""",
        digest,
    )
    return Found(*row) if row else None


def begin(tx: Tx, digest: bytes, player: int, login: str) -> None:
    tx.run(
        """DELETE FROM sessions WHERE digest IN (
               SELECT digest FROM sessions WHERE player = ?
               ORDER BY used DESC LIMIT -1 OFFSET ?)""",
        *(player, MOST_EACH - 1),
    )
    sql = "INSERT INTO sessions (digest, player, login, used) VALUES (?, ?, ?, ?)"
    tx.run(sql, digest, player, login, tx.now)


def begin_for_guest(tx: Tx, digest: bytes, player: int, block: str, process: str) -> None:
    """In the guests' own store. To make room, an address's own guests go before another's."""
    sql = "INSERT INTO sessions (digest, player, block, used) VALUES (?, ?, ?, ?)"
    tx.run(sql, digest, player, block, tx.now)
    limits, away = tx.config.limits, partial(_guests_away, tx, player, process)
    unwanted = away("used < ?", tx.now - GUEST_SECONDS, spared=0)
    unwanted += away("block = ?", block, spared=limits.connections_per_address)
    if tx.value("SELECT count(*) FROM sessions") - len(unwanted) > limits.connections:
        unwanted += away("used >= ?", tx.now - GUEST_SECONDS, spared=limits.connections)
    for guest in unwanted:
        players.forget_guest(tx, guest)


def _guests_away(
    tx: Tx, besides: int, process: str, condition: str, value: object, *, spared: int
) -> list[int]:
    """Those who are not on a call, other than the `spared` who were on last."""
    rows = tx.rows(
        f"""SELECT player FROM sessions WHERE {condition} AND player != ? AND NOT EXISTS (
                SELECT 1 FROM calls WHERE calls.player = sessions.player AND process = ?)
            ORDER BY used DESC LIMIT -1 OFFSET ?""",
        *(value, besides, process, spared),
    )
    return [guest for (guest,) in rows]


def note_use(tx: Tx, digest: bytes) -> None:
    tx.run("UPDATE sessions SET used = ? WHERE digest = ?", tx.now, digest)


def end(tx: Tx, digest: bytes) -> None:
    """A guest is nothing but their session, and goes with it."""
    row = tx.row("DELETE FROM sessions WHERE digest = ? RETURNING player, login", digest)
    if row and row[1] is None:
        players.forget_guest(tx, row[0])


def end_all(tx: Tx, player: int) -> None:
    tx.run("DELETE FROM sessions WHERE player = ?", player)


def others(tx: Tx, player: int, own: bytes) -> list[float]:
    """When each of the player's other browsers was last used, the latest first."""
    sql = "SELECT used FROM sessions WHERE player = ? AND digest != ? ORDER BY used DESC"
    return [used for (used,) in tx.rows(sql, player, own)]


def end_others(tx: Tx, player: int, own: bytes) -> int:
    return tx.run("DELETE FROM sessions WHERE player = ? AND digest != ?", player, own)
