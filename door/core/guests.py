"""Guests: players with no account, who have a number for a name until they need a nickname."""

from door.base.addresses import address_block
from door.base.errors import Refused
from door.base.names import GUEST, name_key
from door.base.text import tidy
from door.core import events, ledger
from door.core.accounts import naming, players, sessions
from door.core.admission import gate, switches, words
from door.core.rounds import rows
from door.core.rounds.rows import UNFINISHED
from door.db.tx import Tx

LONGEST_NICKNAME = 16
BROWSER_SECONDS = 7 * 86400  # for which one with a cookie is kept after they were last on

_TAG = "guest"  # follows a nickname, as a board's follows a name


def allow(tx: Tx, address: str) -> None:
    gate.require(tx, address)
    switches.read(tx).require_guests()


def create(tx: Tx, address: str) -> int:
    allow(tx, address)
    last = tx.value("SELECT seq FROM sqlite_sequence WHERE name = 'players'") or 0
    name = f"{GUEST} {last + 1}"
    if naming.look_alikes(tx, name):  # a member's, from before such names were kept for guests
        name = naming.free_name(tx, name, _TAG)
    guest = players.add(tx, name)
    sql = "UPDATE players SET is_guest = 1, guest_block = ? WHERE id = ?"
    tx.run(sql, address_block(address), guest)
    events.guest_came(tx, guest)
    return guest


def address_of(tx: Tx, guest: int) -> str:
    """From which they first came; in IPv6, its network."""
    return str(tx.value("SELECT guest_block FROM players WHERE id = ?", guest))


def nickname_of(tx: Tx, guest: int) -> str:
    return str(tx.value("SELECT nickname FROM players WHERE id = ?", guest) or "")


def set_nickname(tx: Tx, guest: int, nickname: str, address: str) -> str:
    """Returns the name that others will see. To call again sheds no ban or mute."""
    _check_nickname(tx, nickname)
    for earlier, is_muted in _namesakes_at(tx, nickname, address):
        gate.require(tx, address, earlier)
        if is_muted:
            players.set_muted(tx, guest, True)
    name = naming.free_name(tx, nickname, _TAG, guest, always_tagged=True)
    naming.set_name(tx, guest, name)
    tx.run("UPDATE players SET nickname = ? WHERE id = ?", tidy(nickname), guest)
    return name


def _check_nickname(tx: Tx, nickname: str) -> None:
    if len(nickname) > LONGEST_NICKNAME:
        raise Refused(f"A nickname has {LONGEST_NICKNAME} characters at most.")
    naming.check_name(nickname)
    words.check_name(tx, nickname)
    if alike := naming.look_alikes(tx, nickname):
        raise Refused(f"That is too like {alike[0]}, who plays here. Choose another.")


def _namesakes_at(tx: Tx, nickname: str, address: str) -> list[tuple[int, bool]]:
    """The guests from there with that nickname, the latest first, and whether each is muted."""
    found = tx.rows(
        """SELECT id, muted, nickname FROM players
           WHERE is_guest AND guest_block = ? AND nickname != '' ORDER BY last_call DESC""",
        address_block(address),
    )
    key = name_key(nickname)
    return [(guest, muted) for guest, muted, theirs in found if name_key(theirs) == key]


def sign_up(tx: Tx, guest: int, login: str, password_hash: str) -> None:
    """They keep their seats and their record. The money starts afresh, stakes and all.

    Or a caller could bring in only their lucky visits.
    """
    if not tx.run(
        """UPDATE players SET is_guest = 0, nickname = '', guest_block = '', guest_bytes = 0
           WHERE id = ? AND is_guest""",
        guest,
    ):
        raise Refused("You are no longer a guest here. Come in again.")
    players.sign_up(tx, login, password_hash, guest)
    sessions.end_all(tx, guest)  # a guest's cookie never opens an account
    staked = f"WHERE kind = 'house' AND owner = ? AND {UNFINISHED} AND held > 0"
    for row in rows.select(tx, staked, guest):
        rows.close_unplayed(tx, row.id, "lapsed")
    tx.run("DELETE FROM carried_seats WHERE player = ?", guest)
    events.guest_signed_up(tx, guest)
    ledger.pay(tx, guest, -ledger.bankroll(tx, guest), "sign-up")
    ledger.pay(tx, guest, tx.config.money.start, "sign-up")
