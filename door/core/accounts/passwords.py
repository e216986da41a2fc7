"""A password that is still in force, and a caller's change of their own."""

from door.base.errors import Refused
from door.core.accounts import calls, sessions, ssh_keys
from door.core.accounts.calls import ActiveCall
from door.db.tx import Tx


def require_current(tx: Tx, player: int, password_hash: str) -> str:
    """It may have been changed since it was read. Returns the login that has it."""
    sql = "SELECT login FROM accounts WHERE player = ? AND password_hash = ?"
    if (login := tx.value(sql, player, password_hash)) is None:
        raise Refused("Your password has just been changed from elsewhere.")
    return str(login)


def change(tx: Tx, caller: ActiveCall, old_hash: str, new_hash: str) -> None:
    """For each of their logins, as a player who has been merged has several."""
    calls.require(tx, caller)
    require_current(tx, caller.player, old_hash)
    tx.run("UPDATE accounts SET password_hash = ? WHERE player = ?", new_hash, caller.player)
    sessions.end_all(tx, caller.player)
    ssh_keys.remove_all(tx, caller.player)
