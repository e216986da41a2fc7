"""What a restore keeps of the hall that it replaces: who is shut out, and what lets each in."""

from msgspec import Struct

from door.core import ledger
from door.db.marks import PROGRESS
from door.db.tx import Row, Tx

_ROUNDS_BEGUN = f"{PROGRESS} WHERE name = 'rounds'"
_CARRIED = ("address_bans", "accounts", "ssh_keys", "identities", "deletions")


class Undone(Struct, frozen=True):
    """What has happened since a backup."""

    rounds: int
    bankrolls: int  # that differ
    newcomers: list[str]
    removed: list[str]


def in_both(current: Tx, backup: Tx) -> set[int]:
    """The players that they share. Nobody, unless `current` is the same hall, at a later time."""
    if current.value(PROGRESS) < backup.value(PROGRESS):
        return set()
    then: dict[int, float] = dict(backup.rows("SELECT id, created FROM players"))
    moments = set(then.values())  # a merge gives a player the earlier of two
    return {
        player
        for player, created in current.rows("SELECT id, created FROM players")
        if player in then and created in moments and created <= then[player]
    }


def undone(current: Tx, backup: Tx) -> Undone | None:
    """None if the backup is not of the same hall's past."""
    if not (shared := in_both(current, backup)):
        return None
    sql = "SELECT id, name, bankroll, banned FROM players WHERE NOT is_guest"
    now, then = ({row[0]: row[1:] for row in tx.rows(sql)} for tx in (current, backup))
    shared &= then.keys()  # one who has signed up since would be a guest again
    for table in _CARRIED:  # so that damage to one is found before anything is promised
        current.rows(f"SELECT * FROM {table}")
    return Undone(
        rounds=current.value(_ROUNDS_BEGUN) - backup.value(_ROUNDS_BEGUN),
        bankrolls=sum(now[player][1] != then[player][1] for player in shared),
        newcomers=[name for id_, (name, _, ban) in now.items() if not (id_ in shared or ban)],
        removed=[name for player, (name, *_) in then.items() if player not in shared],
    )


def carry(current: Tx, restored: Tx) -> None:
    if shared := in_both(current, restored):
        restored.run("DELETE FROM address_bans")
        restored.run("UPDATE accounts SET code_hash = NULL")  # any may have been used since
        _carry_bans(current, restored, shared)
        _carry_deletions(current, restored, shared)
        for login, now in _logins(current, restored, shared).items():
            _carry_password_and_keys(current, now, restored, login)
    for ban in current.rows("SELECT * FROM address_bans"):
        _insert(restored, "address_bans", ban)


def _carry_bans(current: Tx, restored: Tx, shared: set[int]) -> None:
    columns = "banned, ban_reason, ban_ends, muted, mute_ends"
    for player, *standing in current.rows(f"SELECT id, {columns} FROM players"):
        if player in shared:
            restored.run(
                f"UPDATE players SET ({columns}) = (?, ?, ?, ?, ?) WHERE id = ?", *standing, player
            )
        elif standing[0]:
            _keep_banned_newcomer(current, restored, player)


def _carry_deletions(current: Tx, restored: Tx, shared: set[int]) -> None:
    for player in shared:
        restored.run("DELETE FROM deletions WHERE player = ?", player)
    for deletion in current.rows("SELECT * FROM deletions"):
        if deletion[0] in shared:
            _insert(restored, "deletions", deletion)


def _keep_banned_newcomer(current: Tx, restored: Tx, player: int) -> None:
    """Or their board would bring them in again, as a new player."""
    if not _insert(
        restored, "players", current.rows("SELECT * FROM players WHERE id = ?", player)[0]
    ):
        return
    restored.run("UPDATE players SET bankroll = 0 WHERE id = ?", player)
    ledger.pay(restored, player, restored.config.money.start, "start")
    for account in current.rows("SELECT * FROM accounts WHERE player = ?", player):
        _insert(restored, "accounts", account)
    for _, *identity in current.rows("SELECT * FROM identities WHERE player = ?", player):
        _insert(restored, "identities", (None, *identity))


def _carry_password_and_keys(current: Tx, login_now: str, restored: Tx, login: str) -> None:
    columns = "password_hash, code_hash, code_is_owed"
    (secrets,) = current.rows(f"SELECT {columns} FROM accounts WHERE login = ?", login_now)
    restored.run(f"UPDATE accounts SET ({columns}) = (?, ?, ?) WHERE login = ?", *secrets, login)
    restored.run("DELETE FROM ssh_keys WHERE login = ?", login)
    sql = "SELECT fingerprint, algorithm, ?, added, used FROM ssh_keys WHERE login = ?"
    for key in current.rows(sql, login, login_now):
        restored.run("INSERT OR REPLACE INTO ssh_keys VALUES (?, ?, ?, ?, ?)", *key)


def _logins(current: Tx, restored: Tx, shared: set[int]) -> dict[str, str]:
    """What each restored login has since become. A name that has passed to another is not it."""
    logins_of: dict[int, list[str]] = {}
    for login, player in current.rows("SELECT login, player FROM accounts ORDER BY rowid"):
        if player in shared:
            logins_of.setdefault(player, []).append(login)
    merged = {login for logins in logins_of.values() if len(logins) > 1 for login in logins}
    found = {}
    for login, player in restored.rows("SELECT login, player FROM accounts"):
        if own := logins_of.get(player):
            found[login] = login if login in own else own[0]
        elif login in merged:
            found[login] = login
    return found


def _insert(tx: Tx, table: str, row: Row) -> bool:
    return bool(tx.run(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", *row))
