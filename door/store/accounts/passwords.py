"""A caller's change of their own password."""

from door.errors import Refused
from door.store.accounts import calls, sessions
from door.store.accounts.calls import ActiveCall
from door.store.db.tx import Tx


def change(tx: Tx, caller: ActiveCall, old_hash: str, new_hash: str) -> None:
    """For each of their logins, as a player who has been merged has several."""
    calls.require(tx, caller)
    sql = "SELECT 1 FROM accounts WHERE player = ? AND password_hash = ?"
    if not tx.value(sql, caller.player, old_hash):
        raise Refused("Your password has just been changed from elsewhere.")
    tx.run("UPDATE accounts SET password_hash = ? WHERE player = ?", new_hash, caller.player)
    sessions.end_all(tx, caller.player)
