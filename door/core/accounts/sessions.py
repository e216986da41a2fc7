"""The browsers that are signed in. Each is known only by the hash of its cookie."""

from msgspec import Struct

from door.db.tx import Tx

MOST_EACH = 20  # for one player; the longest unused makes way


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


def begin(tx: Tx, digest: bytes, player: int, login: str | None) -> None:
    """A guest has no login."""
    tx.run(
        """DELETE FROM sessions WHERE digest IN (
               SELECT digest FROM sessions WHERE player = ?
               ORDER BY used DESC LIMIT -1 OFFSET ?)""",
        *(player, MOST_EACH - 1),
    )
    sql = "INSERT INTO sessions (digest, player, login, used) VALUES (?, ?, ?, ?)"
    tx.run(sql, digest, player, login, tx.now)


def note_use(tx: Tx, digest: bytes) -> None:
    tx.run("UPDATE sessions SET used = ? WHERE digest = ?", tx.now, digest)


def end(tx: Tx, digest: bytes) -> None:
    tx.run("DELETE FROM sessions WHERE digest = ?", digest)


def end_all(tx: Tx, player: int) -> None:
    tx.run("DELETE FROM sessions WHERE player = ?", player)


def others(tx: Tx, player: int, own: bytes) -> list[float]:
    """When each of the player's other browsers was last used, the latest first."""
    sql = "SELECT used FROM sessions WHERE player = ? AND digest != ? ORDER BY used DESC"
    return [used for (used,) in tx.rows(sql, player, own)]


def end_others(tx: Tx, player: int, own: bytes) -> int:
    return tx.run("DELETE FROM sessions WHERE player = ? AND digest != ?", player, own)
