"""The SSH keys that sign a player in. Each goes with a login, so it follows a rename or a merge."""

from msgspec import Struct

from door.base.errors import Refused
from door.base.ticket import PublicKey
from door.core.accounts import calls, players
from door.core.accounts.calls import ActiveCall
from door.core.accounts.players import Account
from door.db.tx import Tx

MOST_KEYS = 9  # for a player, though a merge may leave more

_OF_PLAYER = "login IN (SELECT login FROM accounts WHERE player = ?)"


class RememberedKey(Struct, frozen=True):
    algorithm: str
    fingerprint: str
    added: float
    used: float


def of_player(tx: Tx, player: int) -> list[RememberedKey]:
    """The oldest first."""
    rows = tx.rows(
        f"""SELECT algorithm, fingerprint, added, used FROM ssh_keys WHERE {_OF_PLAYER}
            ORDER BY added, fingerprint""",
        player,
    )
    return [RememberedKey(*row) for row in rows]


def account(tx: Tx, key: PublicKey) -> Account | None:
    row = tx.row(
        "SELECT player, password_hash FROM ssh_keys JOIN accounts USING (login) "
        "WHERE fingerprint = ?",
        key.fingerprint,
    )
    return Account(*row) if row else None


def exist(tx: Tx) -> bool:
    return bool(tx.value("SELECT 1 FROM ssh_keys LIMIT 1"))


def note_use(tx: Tx, key: PublicKey) -> None:
    tx.run("UPDATE ssh_keys SET used = ? WHERE fingerprint = ?", tx.now, key.fingerprint)


def remember(tx: Tx, caller: ActiveCall, password_hash: str, key: PublicKey) -> None:
    calls.require(tx, caller)
    login = players.require_current(tx, Account(caller.player, password_hash))
    if len(of_player(tx, caller.player)) >= MOST_KEYS:
        raise Refused(f"The hall keeps {MOST_KEYS} keys of yours. Remove one in the options first.")
    tx.run(
        "INSERT OR REPLACE INTO ssh_keys VALUES (?, ?, ?, ?4, ?4)",
        *(key.fingerprint, key.algorithm, login, tx.now),
    )


def remove(tx: Tx, player: int, fingerprint: str) -> None:
    tx.run(f"DELETE FROM ssh_keys WHERE {_OF_PLAYER} AND fingerprint = ?", player, fingerprint)


def remove_all(tx: Tx, player: int) -> None:
    tx.run(f"DELETE FROM ssh_keys WHERE {_OF_PLAYER}", player)
