"""What the sysop is shown of the hall and of one player, in words."""

from datetime import datetime, tzinfo
from itertools import chain

from msgspec import Struct

from door.base.text import counted, dollars
from door.core import deletions, ledger
from door.core.accounts import calls, players, recovery_codes, ssh_keys, sysops
from door.core.accounts.calls import Present
from door.core.admission import bans, mutes, switches
from door.core.admission.switches import Switches
from door.db.tx import Tx
from door.sysop import events, roster
from door.sysop.access import still_there
from door.sysop.roster import PlayerRow

Facts = list[tuple[str, str]]

_HOLDS = {"ban": "the ban", "mute": "the mute", "sysop": "the sysop's menu"}


class Overview(Struct, frozen=True):
    on: list[Present]
    switches: Switches
    bans: int
    now: float


class Profile(Struct, frozen=True):
    player: PlayerRow
    facts: Facts
    is_on: bool
    has_password: bool
    has_keys: bool


def overview(tx: Tx) -> Overview:
    """The first to arrive come first, so that a newcomer does not move the others' keys."""
    return Overview(calls.present(tx)[::-1], switches.read(tx), len(bans.in_force(tx)), tx.now)


def profile(tx: Tx, player: PlayerRow) -> Profile:
    player = still_there(tx, player)
    has_password = bool(roster.logins(tx, player.id))
    has_keys = bool(ssh_keys.of_player(tx, player.id))
    return Profile(player, facts(tx, player), _is_on(tx, player), has_password, has_keys)


def player_of(tx: Tx, on: Present) -> PlayerRow | None:
    return roster.get(tx, on.player)


def facts(tx: Tx, player: PlayerRow) -> Facts:
    used = ledger.used_today(tx, player.id)
    last_call = when(tx.zone, player.last_call)
    if _is_on(tx, player):
        last_call += ", and on now"
    notes, logins = notes_on(player), roster.logins(tx, player.id)
    found = [
        ("Name", f"{player.name} [{notes}]" if notes else player.name),
        ("Bankroll", f"{dollars(player.bankroll)}, and {dollars(player.staked)} staked"),
        ("First call", when(tx.zone, player.created)),
        ("Last call", last_call),
        ("Today", f"{counted(used.rounds, 'staked round')}, {used.seconds // 60} min"),
        *(("Login", login) for login in logins),
    ]
    if player.muted and (term := mutes.term_of(tx, player.id)):
        found.append(("Muted", term.strip()))
    if logins and (account := players.account(tx, logins[0])):
        found.append(("Recovery", "has a code" if recovery_codes.hash_of(tx, account) else "none"))
    if deletion := deletions.of_player(tx, player.id):
        waits = f", but {_HOLDS[deletion.hold]} puts it off" if deletion.hold else ""
        found.append(("Deletion", f"due {deletion.due:%Y-%m-%d %H:%M}{waits}"))
    if player.id in sysops.holders(tx):
        found.append(("Sysop", "has the sysop's menu"))
    elif sysops.listed_logins(tx, player.id):
        found.append(("Sysop", "named in the config, but needs `sysop grant`"))
    for board, *details in roster.identities(tx, player.id):
        labelled = zip(("user", "name", "alias", "number"), details, strict=True)
        known = ", ".join(f"{label} {value}" for label, value in labelled if value is not None)
        found.append(("Board", f"{board}: {known}"))
    found += [("SSH key", key.fingerprint) for key in ssh_keys.of_player(tx, player.id)]
    return [*found, *chain(*events.facts_about(tx, player.id))]


def notes_on(player: PlayerRow) -> str:
    notes = [player.board] if player.board else []
    if player.banned:
        notes.append("banned")
    if player.muted:
        notes.append("muted")
    return ", ".join(notes)


def ban_lines(tx: Tx) -> list[str]:
    return [
        f"{ban.on}{bans.until(tx, ban.ends)}: {ban.reason or 'no reason given'}"
        for ban in bans.in_force(tx)
    ]


def when(zone: tzinfo | None, at: float | None) -> str:
    return "never" if at is None else f"{datetime.fromtimestamp(at, zone):%Y-%m-%d %H:%M}"


def _is_on(tx: Tx, player: PlayerRow) -> bool:
    return any(each.player == player.id for each in calls.present(tx))
