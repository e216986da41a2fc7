"""Mutes, each with any term. The calendar lifts those that have been served."""

from door.base.errors import Refused
from door.core.admission.bans import until
from door.db.tx import Tx


def mute(tx: Tx, player: int, ends: float | None) -> None:
    tx.run("UPDATE players SET muted = 1, mute_ends = ? WHERE id = ?", ends, player)


def unmute(tx: Tx, player: int) -> None:
    tx.run("UPDATE players SET muted = 0, mute_ends = NULL WHERE id = ?", player)


def is_muted(tx: Tx, player: int) -> bool:
    return bool(tx.value("SELECT muted FROM players WHERE id = ?", player))


def term_of(tx: Tx, player: int) -> str:
    return until(tx, tx.value("SELECT mute_ends FROM players WHERE id = ?", player))


def require_voice(tx: Tx, player: int, otherwise: str = "") -> None:
    if is_muted(tx, player):
        raise Refused(f"The sysop has muted you{term_of(tx, player)}. {otherwise}".rstrip())


def pass_on(tx: Tx, old: int, new: int) -> None:
    """Of their two mutes, the one that ends later holds."""
    sql = """SELECT mute_ends FROM players WHERE muted AND id IN (?, ?)
             ORDER BY mute_ends IS NOT NULL, mute_ends DESC"""
    if longer := tx.row(sql, old, new):
        mute(tx, new, *longer)


def served(tx: Tx) -> list[int]:
    return [player for (player,) in tx.rows("SELECT id FROM players WHERE mute_ends <= ?", tx.now)]


def lift_served(tx: Tx) -> None:
    for player in served(tx):
        unmute(tx, player)
