"""The browsers that are signed in. Each is known only by the hash of its cookie."""

from msgspec import Struct

from door.store.accounts import calls, players
from door.store.accounts.calls import ActiveCall
from door.store.db.tx import Tx

MOST_EACH = 20  # for one player; the longest unused makes way
GUEST_SECONDS = 7 * 24 * 60 * 60  # for which a guest is kept after they were last on

Table = str | int  # a game against the house, the Daily, or a round against another caller


class Found(Struct, frozen=True):
    player: int
    name: str
    password_hash: str | None  # a guest has none
    table: Table | None


def find(tx: Tx, digest: bytes) -> Found | None:
    row = tx.row(
        """SELECT players.id, name, password_hash, at_table FROM sessions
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
    limits = tx.config.limits
    away = """SELECT player FROM sessions WHERE player != ?1
              AND player NOT IN (SELECT player FROM calls WHERE process = ?2)"""
    oldest = "ORDER BY used DESC LIMIT -1 OFFSET ?3"
    for condition, *values in (
        ("AND used < ?3", tx.now - GUEST_SECONDS),
        (f"AND block = ?4 {oldest}", limits.connections_per_address, block),
        (oldest, limits.connections),
    ):
        for (guest,) in tx.rows(f"{away} {condition}", player, process, *values):
            players.forget_guest(tx, guest)


def note_use(tx: Tx, digest: bytes) -> None:
    tx.run("UPDATE sessions SET used = ? WHERE digest = ?", tx.now, digest)


def note_table(tx: Tx, digest: bytes, table: Table | None) -> None:
    tx.run("UPDATE sessions SET at_table = ?, used = ? WHERE digest = ?", table, tx.now, digest)


def end(tx: Tx, digest: bytes) -> None:
    """A guest is nothing but their session, and goes with it."""
    row = tx.row("DELETE FROM sessions WHERE digest = ? RETURNING player, login", digest)
    if row and row[1] is None:
        players.forget_guest(tx, row[0])


def end_all(tx: Tx, player: int) -> None:
    tx.run("DELETE FROM sessions WHERE player = ?", player)


def leave_as_guest(tx: Tx, caller: ActiveCall) -> None:
    """They are kept, with their rounds, if they have a session to come back by."""
    calls.end(tx, caller)
    tx.run("DELETE FROM signals")  # nobody listens for a guest's
    if not tx.value("SELECT 1 FROM sessions WHERE player = ?", caller.player):
        players.forget_guest(tx, caller.player)
