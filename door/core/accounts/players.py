"""Players and their names; the accounts of those who dial in directly."""

import re
from typing import NamedTuple

from door.base.errors import Refused
from door.base.names import login_key, name_key, outline, without_board
from door.base.text import tidy
from door.core import events, ledger
from door.core.accounts import naming, sysops
from door.core.admission import gate, switches, words
from door.db.tx import Tx


class Account(NamedTuple):
    player: int
    password_hash: str


def name_of(tx: Tx, player: int | None) -> str:
    return str(tx.value("SELECT name FROM players WHERE id = ?", player) or "")


def is_guest(tx: Tx, player: int | None) -> bool:
    return bool(tx.value("SELECT is_guest FROM players WHERE id = ?", player))


def create(tx: Tx, wanted: str, board: str) -> int:
    name = naming.free_name(tx, wanted, board)
    if words.is_forbidden(tx, name):  # a board's caller, who cannot be asked for another
        name = naming.free_name(tx, "Caller", board.partition("/")[0])
    player = add(tx, name, board)
    events.player_joined(tx, player)
    return player


def add(tx: Tx, name: str, board: str = "") -> int:
    player = tx.insert(
        """INSERT INTO players (name, name_key, outline, board, created, last_day)
           SELECT ?, ?, ?, ?, ?, day FROM hall""",
        *(name, name_key(name), outline(name), board, tx.now),
    )
    ledger.pay(tx, player, tx.config.money.start, "start")
    return player


def confirm_name(tx: Tx, player: int, sent: str, board: str) -> None:
    """A name that an upgrade recovered without its letter case takes that which the board sends."""
    guess = tx.value("SELECT name FROM players WHERE id = ? AND name_is_guess", player)
    if guess and name_key(sent).startswith(name_key(without_board(guess))):
        naming.set_name(tx, player, naming.free_name(tx, sent, board, player))


def account(tx: Tx, login: str) -> Account | None:
    """The one behind a name typed at the hall's own door."""
    sql = "SELECT player, password_hash FROM accounts WHERE"
    row = (
        tx.row(f"{sql} login = ?", login_key(login))
        or tx.row(f"{sql} player = ? ORDER BY rowid", naming.find(tx, login))
        or _account_of_release_1(tx, login)
    )
    return Account(*row) if row else None


def _account_of_release_1(tx: Tx, login: str) -> tuple[int, str] | None:
    """Its logins have a ? for each character that it could not spell."""

    def stored(name: str) -> str:
        return re.sub("[^ -~]", "?", login_key(name))

    row = tx.row(
        """SELECT player, password_hash, name FROM accounts JOIN players ON id = player
           WHERE login = ?""",
        stored(login),
    )
    if row is None:
        return None
    name = without_board(row[2])
    is_anothers = stored(name) == stored(login) and login_key(name) != login_key(login)
    return None if is_anothers and not name.isascii() else (row[0], row[1])


def refuse_look_alike(tx: Tx, name: str) -> None:
    """The very name of a board's caller may be had, as "(hall)" is then put after it."""
    alike = naming.look_alikes(tx, name)
    if alike and tidy(name).lower() not in map(str.lower, alike):
        raise Refused(f"That is too like {alike[0]}, who plays here. Choose another name.")


def require_current(tx: Tx, account: Account) -> str:
    """Its password may have been changed since it was read. Returns the login that has it."""
    sql = "SELECT login FROM accounts WHERE player = ? AND password_hash = ?"
    if (login := tx.value(sql, *account)) is None:
        raise Refused("Your password has just been changed from elsewhere.")
    return str(login)


def allow_sign_up(tx: Tx, login: str) -> None:
    switches.read(tx).require_sign_ups()
    words.check_name(tx, login)
    refuse_look_alike(tx, login)


def sign_up(tx: Tx, login: str, password_hash: str, player: int | None = None) -> int:
    """As a new player, unless one is given who has been a guest."""
    if account(tx, login):
        raise Refused("Someone has just taken that name.")
    gate.require(tx, "", player)
    allow_sign_up(tx, login)
    sysops.pin(tx)
    if player is None:
        player = create(tx, login, "")
    else:
        naming.set_name(tx, player, naming.free_name(tx, login, "", player))
        events.player_joined(tx, player)
    sql = "INSERT INTO accounts (login, player, password_hash) VALUES (?, ?, ?)"
    tx.run(sql, login_key(login), player, password_hash)
    return player


def save_prefs(tx: Tx, player: int, prefs: str) -> None:
    tx.run("UPDATE players SET prefs = ? WHERE id = ?", prefs, player)
