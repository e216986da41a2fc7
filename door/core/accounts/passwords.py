"""Setting a password, which ends all that the old one had let in."""

from door.core.accounts import recovery_codes, sessions, ssh_keys
from door.db.tx import Tx


def change(tx: Tx, player: int, password_hash: str) -> None:
    """For each of their logins, as a player who has been merged has several."""
    tx.run("UPDATE accounts SET password_hash = ? WHERE player = ?", password_hash, player)
    sessions.end_all(tx, player)
    ssh_keys.remove_all(tx, player)
    recovery_codes.owe(tx, player)
