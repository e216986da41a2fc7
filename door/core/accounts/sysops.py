"""Which accounts have the sysop's menu.

The config gives names, and a name can change hands. So each is pinned to the account that had it
when the hall first saw it listed, or to nobody, and only `grant` moves it from there.
"""

from door.base.names import login_key
from door.db.tx import Tx


def pin(tx: Tx) -> None:
    """Call this before anything that could give a name to another account."""
    for login in _listed(tx):
        tx.run("INSERT OR IGNORE INTO sysops VALUES (?, ?)", login, _account(tx, login))


def holder(tx: Tx, name: str) -> int | None:
    login = login_key(name)
    pinned = tx.row("SELECT player FROM sysops WHERE login = ?", login)
    return pinned[0] if pinned else _account(tx, login)


def holders(tx: Tx) -> set[int]:
    found = (holder(tx, name) for name in tx.config.sysop_menu.accounts)
    return {player for player in found if player is not None}


def listed_logins(tx: Tx, player: int) -> list[str]:
    """Those of the player's logins that the config names, whether or not they have the right."""
    return [login for login in _listed(tx) if _account(tx, login) == player]


def grant(tx: Tx, player: int) -> None:
    for login in listed_logins(tx, player):
        tx.run("INSERT OR REPLACE INTO sysops VALUES (?, ?)", login, player)


def revoke(tx: Tx, player: int) -> None:
    pin(tx)
    tx.run("UPDATE sysops SET player = NULL WHERE player = ?", player)


def _listed(tx: Tx) -> list[str]:
    return [login_key(name) for name in tx.config.sysop_menu.accounts]


def _account(tx: Tx, login: str) -> int | None:
    player: int | None = tx.value("SELECT player FROM accounts WHERE login = ?", login)
    return player
