"""The hashes of recovery codes. Each goes with a login's password, and ends when that does."""

from door.core.accounts import players
from door.core.accounts.players import Account
from door.db.tx import Tx


def hash_of(tx: Tx, account: Account) -> str | None:
    """A player who has been merged may have one for each login. This login's own comes first."""
    found: str | None = tx.value(
        """SELECT code_hash FROM accounts WHERE player = ? AND code_hash IS NOT NULL
           ORDER BY password_hash != ?, rowid""",
        *account,
    )
    return found


def is_owed(tx: Tx, account: Account) -> bool:
    sql = "SELECT 1 FROM accounts WHERE player = ? AND password_hash = ? AND code_is_owed"
    return bool(tx.value(sql, *account))


def owe(tx: Tx, player: int) -> None:
    """Any that they have is void."""
    tx.run("UPDATE accounts SET code_hash = NULL, code_is_owed = 1 WHERE player = ?", player)


def replace(tx: Tx, account: Account, code_hash: str) -> None:
    players.require_current(tx, account)
    sql = "UPDATE accounts SET code_hash = ?, code_is_owed = 0 WHERE player = ?"
    tx.run(sql, code_hash, account.player)
