"""Each day's counts, and each player's last few addresses."""

from msgspec import Struct

from door.db.tx import Tx

MOST_ADDRESSES = 5
ADDRESS_DAYS = 30


class Day(Struct, frozen=True):
    day: str
    calls: int = 0
    guest_calls: int = 0
    players: int = 0
    newcomers: int = 0


class LastCall(Struct, frozen=True):
    address: str
    way: str
    at: float


class LastCaller(Struct, frozen=True):
    name: str
    at: float  # when they left, or came if they are still on


def count(tx: Tx, more: Day) -> None:
    """A count may be taken back on a later day than it was made, so none goes below 0."""
    tx.run("INSERT OR IGNORE INTO attendance VALUES (?, 0, 0, 0, 0)", more.day)
    tx.run(
        """UPDATE attendance SET calls = max(0, calls + ?), guest_calls = max(0, guest_calls + ?),
               players = players + ?, newcomers = newcomers + ?
           WHERE day = ?""",
        *(more.calls, more.guest_calls, more.players, more.newcomers, more.day),
    )


def first_day(tx: Tx) -> str | None:
    first: str | None = tx.value("SELECT min(day) FROM attendance")
    return first


def days_from(tx: Tx, first: str) -> list[Day]:
    return [Day(*row) for row in tx.rows("SELECT * FROM attendance WHERE day >= ?", first)]


def take_days_after(tx: Tx, day: str) -> list[Day]:
    return [Day(*row) for row in tx.rows("DELETE FROM attendance WHERE day > ? RETURNING *", day)]


def note_call(tx: Tx, player: int, address: str, way: str) -> None:
    tx.run("INSERT OR REPLACE INTO last_calls VALUES (?, ?, ?, ?)", player, address, way, tx.now)
    for old in last_calls(tx, player)[MOST_ADDRESSES:]:
        tx.run("DELETE FROM last_calls WHERE player = ? AND address = ?", player, old.address)


def last_calls(tx: Tx, player: int) -> list[LastCall]:
    """The latest first."""
    sql = "SELECT address, way, at FROM last_calls WHERE player = ? ORDER BY at DESC"
    return [LastCall(*row) for row in tx.rows(sql, player)]


def forget_old_calls(tx: Tx) -> None:
    tx.run("DELETE FROM last_calls WHERE at < ?", tx.now - ADDRESS_DAYS * 86400)


def joined_at(tx: Tx, player: int) -> float:
    return float(tx.value("SELECT created FROM players WHERE id = ?", player))


def joined_and_last_day(tx: Tx, since: str) -> list[tuple[float, str]]:
    """Of each player whose last call began on that day or later. Guests are left out."""
    sql = "SELECT created, last_day FROM players WHERE NOT is_guest AND last_day >= ?"
    return tx.rows(sql, since)


def last_callers(tx: Tx, most: int) -> list[LastCaller]:
    """The latest first. Guests are left out."""
    sql = """SELECT name, last_call FROM players WHERE last_call IS NOT NULL AND NOT is_guest
             ORDER BY last_call DESC LIMIT ?"""
    return [LastCaller(*row) for row in tx.rows(sql, most)]
