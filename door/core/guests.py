"""Guests: players with no account, who have a number for a name until they need a nickname."""

from msgspec import Struct

from door.base.addresses import address_block
from door.base.errors import Refused
from door.base.names import GUEST, GUEST_TAG, name_key
from door.base.text import tidy
from door.core import events, ledger, signals
from door.core.accounts import calls, naming, players, sessions
from door.core.admission import gate, mutes, switches, words
from door.core.rounds import rows
from door.core.rounds.rows import UNFINISHED
from door.db.tx import Tx

LONGEST_NICKNAME = 16
BROWSER_SECONDS = 7 * 86400  # for which one with a cookie is kept after they were last on

_MOST_SEATS = 1000  # that are looked through for one address


def allow(tx: Tx, address: str) -> None:
    gate.require(tx, address)
    switches.read(tx).require_guests()


def create(tx: Tx, address: str) -> int:
    allow(tx, address)
    last = tx.value("SELECT seq FROM sqlite_sequence WHERE name = 'players'") or 0
    name = f"{GUEST} {last + 1}"
    if naming.look_alikes(tx, name):  # a member's, from before such names were kept for guests
        name = naming.free_name(tx, name, GUEST_TAG)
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
    for earlier in _namesakes_at(tx, nickname, address):
        gate.require(tx, address, earlier)
        mutes.pass_on(tx, earlier, guest)
    name = naming.free_name(tx, nickname, GUEST_TAG, guest, always_tagged=True)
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


def _namesakes_at(tx: Tx, nickname: str, address: str) -> list[int]:
    """The guests from there with that nickname, the latest first."""
    found = tx.rows(
        """SELECT id, nickname FROM players
           WHERE is_guest AND guest_block = ? AND nickname != '' ORDER BY last_call DESC""",
        address_block(address),
    )
    key = name_key(nickname)
    return [guest for guest, theirs in found if name_key(theirs) == key]


class Dropped(Struct, frozen=True):
    """A guest who has a table to go back to, and no cookie to do it by."""

    guest: int
    nickname: str
    round: int
    is_wanted: int  # the asker has shown its party's code


def dropped_at(tx: Tx, address: str, asker: int | None = None) -> list[Dropped]:
    """With an unfinished round; or, ahead of those, of a party whose code `asker` has shown."""
    found = tx.rows(
        """SELECT guest, nickname, round, is_wanted FROM (
               SELECT players.id AS guest, nickname, round, ended,
                   party IN (SELECT party FROM party_members WHERE player = ?2) AS is_wanted
               FROM players CROSS JOIN seats ON player = players.id
                   CROSS JOIN rounds ON rounds.id = round
               WHERE is_guest AND guest_block = ?1
                   AND players.id NOT IN (SELECT player FROM sessions))
           WHERE is_wanted OR ended IS NULL ORDER BY is_wanted DESC, round DESC LIMIT ?3""",
        *(address_block(address), asker, _MOST_SEATS),
    )
    return [Dropped(*row) for row in found]


def find_dropped(tx: Tx, nickname: str, address: str, asker: int | None = None) -> Dropped | None:
    """Raises Refused while they are on: it may be another who asks."""
    key = name_key(nickname)
    found = [each for each in dropped_at(tx, address, asker) if name_key(each.nickname) == key]
    if found and any(on.player == found[0].guest for on in calls.present(tx)):
        raise Refused(f"{found[0].nickname} is still on. If your line dropped, try again soon.")
    return next(iter(found), None)


def hand_over_parties(tx: Tx, guest: int, player: int) -> None:
    """One who signs in has no need to show a table's code again. Seats stay with the guest."""
    tx.run(
        """INSERT OR IGNORE INTO party_members (party, player, is_removed)
           SELECT party, ?, is_removed FROM party_members WHERE player = ?""",
        *(player, guest),
    )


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
    signals.announce_presence(tx, guest)  # their name has changed at each of their tables
    ledger.pay(tx, guest, -ledger.bankroll(tx, guest), "sign-up")
    ledger.pay(tx, guest, tx.config.money.start, "sign-up")
