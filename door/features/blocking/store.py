"""Who has blocked whom."""

from door.db.tx import Tx


def add(tx: Tx, player: int, blocked: int) -> None:
    tx.run("INSERT OR IGNORE INTO blocks VALUES (?, ?)", player, blocked)


def remove(tx: Tx, player: int, blocked: int) -> bool:
    return bool(tx.run("DELETE FROM blocks WHERE player = ? AND blocked = ?", player, blocked))


def has_blocked(tx: Tx, player: int | None, other: int | None) -> bool:
    return bool(tx.value("SELECT 1 FROM blocks WHERE player = ? AND blocked = ?", player, other))


def blocked_by(tx: Tx, player: int) -> frozenset[int]:
    found = tx.rows("SELECT blocked FROM blocks WHERE player = ?", player)
    return frozenset(other for (other,) in found)


def kept_apart_from(tx: Tx, player: int) -> frozenset[int]:
    """By a block either way."""
    found = tx.rows("SELECT player FROM blocks WHERE blocked = ?", player)
    return blocked_by(tx, player).union(other for (other,) in found)
