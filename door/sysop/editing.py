"""Changing a player. Each act raises Refused for bad input, and returns what to report."""

from door.base.errors import Refused
from door.base.names import login_key, without_board
from door.base.text import NAME_WIDTH, counted, dollars, signed_dollars, tidy
from door.core import arrivals, deletions, ledger, signals
from door.core.accounts import naming, passwords, players, sysops
from door.core.accounts.naming import check_name
from door.core.admission import words
from door.core.rounds import settlement
from door.core.sign_in.front_desk import SHORTEST_PASSWORD
from door.db.tx import Tx
from door.sysop import describe, merging, removal, roster
from door.sysop.access import still_there
from door.sysop.arguments import checked_amount, checked_reason
from door.sysop.merging import Casualties
from door.sysop.roster import PlayerRow

_MOST_MONEY = 9_999_999_999  # what every screen has room for


def adjust(tx: Tx, player: PlayerRow, amount: str, reason: str) -> str:
    change, reason, player = checked_amount(amount), checked_reason(reason), still_there(tx, player)
    if (held := player.bankroll + change) < 0:
        raise Refused(f"{player.name} has only {dollars(player.bankroll)} in hand.")
    if change > 0 and held > _MOST_MONEY:
        raise Refused(f"A bankroll cannot be raised past {dollars(_MOST_MONEY)}.")
    ledger.pay(tx, player.id, change, "sysop", note=reason)
    signals.send(tx, player.id)
    return f"{player.name} now has {dollars(held)}: {signed_dollars(change)}, {reason}"


def rename(tx: Tx, player: PlayerRow, new_name: str) -> str:
    new_name, player = tidy(new_name), still_there(tx, player)
    _require_no_guest(player)
    if new_name.lower() != player.name.lower():
        own_board = naming.board_suffix(player.board) if len(new_name) <= NAME_WIDTH else ""
        check_name(new_name.removesuffix(own_board))
    _rename(tx, player.id, new_name)
    return f"{player.name} is now {new_name}."


def _rename(tx: Tx, player: int, name: str) -> None:
    old_key, key = login_key(without_board(players.name_of(tx, player))), login_key(name)
    if key != old_key:
        words.check_name(tx, name)
    login_of = tx.value("SELECT player FROM accounts WHERE login = ?", key)
    holders = naming.look_alikes(tx, name, besides=player)
    if login_of not in (None, player):
        holders.append(players.name_of(tx, login_of))
    if holders:
        raise Refused(f"That name is taken by {holders[0]}.")
    sysops.pin(tx)
    arrivals.end_for(tx, player, f"The sysop has renamed you {name}. All is saved: call again.")
    naming.set_name(tx, player, name)
    if login_of is None:
        # After a merge there may be several, and the one that went with the name follows it.
        tx.run(
            """UPDATE accounts SET login = ? WHERE rowid = (
                   SELECT rowid FROM accounts WHERE player = ? ORDER BY login != ?, rowid)""",
            *(key, player, old_key),
        )
    tell_opponents(tx, player)


def tell_opponents(tx: Tx, player: int) -> None:
    """And the lobby, where the player's name and words may be showing."""
    signals.send(tx, None)
    for row in roster.unfinished(tx, player):
        if row.kind == "live":
            settlement.tell_seats(tx, row)


def merge_question(tx: Tx, old: PlayerRow, kept: PlayerRow) -> list[str]:
    """What would be lost, and then the question."""
    if old.id == kept.id:
        raise Refused("Name two different players.")
    _require_no_guest(old, kept)
    lines = _losses(merging.casualties(tx, old.id, kept.id), "will be")
    if {old.id, kept.id} & sysops.holders(tx):
        lines.append("The sysop's menu will be closed to them, until you grant it again.")
    for player in (old, kept):
        if deletions.of_player(tx, player.id):
            lines.append(f"{player.name} has asked to be deleted. That will be called off.")
    return [*lines, f"Merge {old.name} into {kept.name}? It cannot be undone."]


def merge(tx: Tx, old: PlayerRow, kept: PlayerRow) -> list[str]:
    lost = merging.merge(tx, still_there(tx, old).id, still_there(tx, kept).id)
    kept = still_there(tx, kept)
    lines = [f"{old.name} is now part of {kept.name}, who has {dollars(kept.bankroll)}."]
    lines += _losses(lost, "was")
    if kept.banned:
        lines.append(f"{kept.name} is banned.")
    if kept.muted:
        lines.append(f"{kept.name} is muted.")
    return lines


def _losses(lost: Casualties, tense: str) -> list[str]:
    lines = [
        f"Round {row.id} ({describe.title(row)}) {tense} called off, and its stakes returned."
        for row in lost.called_off
    ]
    return lines + [f"{each.what} {tense} dropped." for each in lost.dropped]


def _require_no_guest(*named: PlayerRow) -> None:
    for player in named:
        if player.is_guest:
            raise Refused(f"{player.name} is a guest, and that is only for those who sign up.")


def require_account(tx: Tx, player: PlayerRow) -> None:
    _require_no_guest(player)
    if not roster.logins(tx, player.id):
        raise Refused(f"{player.name} comes in through a board, and has no password.")


def check_password(typed: str, longest: int) -> None:
    """Only ASCII can be typed at every terminal."""
    if not (SHORTEST_PASSWORD <= len(typed) <= longest and typed.isascii() and typed.isprintable()):
        raise Refused(f"A password is {SHORTEST_PASSWORD} to {longest} characters of plain ASCII.")


def set_password(tx: Tx, player: PlayerRow, password_hash: str) -> str:
    passwords.change(tx, still_there(tx, player).id, password_hash)
    why = "The sysop has changed your password. All is saved: call again."
    arrivals.end_for(tx, player.id, why)
    return f"{player.name} has a new password."


def delete_question(tx: Tx, player: PlayerRow) -> str:
    player = still_there(tx, player)
    rounds = counted(roster.count_rounds(tx, player.id), "round")
    worth = dollars(player.bankroll + player.staked)
    return f"Delete {player.name}, with {worth} and {rounds}? It cannot be undone."


def delete(tx: Tx, player: PlayerRow) -> str:
    removal.delete(tx, still_there(tx, player).id)
    return f"{player.name} is deleted."


def grant_question(tx: Tx, player: PlayerRow) -> str:
    require_account(tx, player)
    logins = roster.logins(tx, player.id)
    if not sysops.listed_logins(tx, player.id):
        raise Refused(f'First add "{logins[0]}" to sysop_menu.accounts in the config file.')
    return f"Open the sysop's menu to whoever signs in as {' or '.join(logins)}?"


def grant(tx: Tx, player: PlayerRow) -> str:
    sysops.grant(tx, still_there(tx, player).id)
    return f"{player.name} has the sysop's menu."
