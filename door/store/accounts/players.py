"""Players and their names; the accounts of those who dial in directly."""

from itertools import count

from door.errors import Refused
from door.store.accounts import ledger
from door.store.db.tx import Tx
from door.store.scores import news
from door.text import NAME_WIDTH, inert, tidy, to_ascii


def name_key(name: str) -> str:
    """Equal for any two names that would look alike on some screen or bulletin."""
    return " ".join(inert(to_ascii(name)).casefold().split())


def find(tx: Tx, name: str) -> int | None:
    player: int | None = tx.value("SELECT id FROM players WHERE name_key = ?", name_key(name))
    return player


def find_by_start(tx: Tx, typed: str) -> int | None:
    """The player of that name, or else the only one whose name starts so."""
    start = name_key(typed.partition("~")[0])  # which marks where a screen cut it short
    sql = "SELECT id FROM players WHERE name_key >= ?1 AND name_key < ?1 || char(127) LIMIT 2"
    alike = tx.rows(sql, start) if start else []
    return find(tx, typed) or (alike[0][0] if len(alike) == 1 else None)


def name_of(tx: Tx, player: int | None) -> str:
    return str(tx.value("SELECT name FROM players WHERE id = ?", player) or "")


def create(tx: Tx, wanted: str, board: str) -> int:
    name = _free_name(tx, wanted, board)
    player = tx.insert(
        """INSERT INTO players (name, name_key, board, created, last_day)
           SELECT ?, ?, ?, ?, day FROM hall""",
        *(name, name_key(name), board, tx.now),
    )
    ledger.pay(tx, player, tx.config.money.start, "start")
    news.report(tx, player, "came through the door for the first time.")
    return player


def call_by(tx: Tx, player: int, wanted: str, board: str) -> None:
    """Follow a change of alias on the player's board."""
    name = _free_name(tx, wanted, board, player)
    tx.run("UPDATE players SET name = ?, name_key = ? WHERE id = ?", name, name_key(name), player)


def _free_name(tx: Tx, wanted: str, board: str, player: int | None = None) -> str:
    """The first to use a name keeps it plain; later ones carry their board: 'Pip (ATTIC)'."""
    base, tag = tidy(wanted) or "Caller", tidy(board.rpartition("/")[2])[:10] or "hall"
    for number in count():
        suffix = "" if number == 0 else f" ({tag})" if number == 1 else f" ({tag} {number})"
        name = base[: NAME_WIDTH - len(suffix)].rstrip() + suffix
        if find(tx, name) in (None, player):
            break
    return name


def account(tx: Tx, login: str) -> tuple[int, str] | None:
    """The player and password hash behind a name typed at the hall's own door."""
    row = tx.row(
        """SELECT player, password_hash FROM accounts WHERE login = ?1
           UNION ALL
           SELECT player, password_hash FROM accounts JOIN players ON id = player
           WHERE name_key = ?1""",
        name_key(login),
    )
    return (row[0], row[1]) if row else None


def sign_up(tx: Tx, login: str, password_hash: str) -> int:
    if account(tx, login):
        raise Refused("Someone has just taken that name.")
    player = create(tx, login, "")
    tx.run("INSERT INTO accounts VALUES (?, ?, ?)", name_key(login), player, password_hash)
    return player


def save_prefs(tx: Tx, player: int, prefs: str) -> None:
    tx.run("UPDATE players SET prefs = ? WHERE id = ?", prefs, player)


def create_guest(tx: Tx) -> int:
    """In the guests' own store, where a name need only be unique."""
    return create(tx, f"Guest {tx.value('SELECT coalesce(max(id), 0) + 1 FROM players')}", "")


def forget_guest(tx: Tx, player: int) -> None:
    tx.run("DELETE FROM signals")  # nobody listens for a guest's
    tx.run("DELETE FROM rounds WHERE player0 = ?", player)
    tx.run("DELETE FROM players WHERE id = ?", player)
