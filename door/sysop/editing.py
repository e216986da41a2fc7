"""Changing a player. Each act raises Refused for bad input, and returns what to report."""

import re

from door.base.errors import Refused
from door.base.text import NAME_WIDTH, counted, dollars, signed_dollars, tidy
from door.core.accounts import naming, sysops
from door.core.accounts.naming import check_name
from door.core.sign_in.front_desk import SHORTEST_PASSWORD
from door.db.tx import Tx
from door.sysop import admin, describe, merging, roster
from door.sysop.access import still_there
from door.sysop.merging import Casualties
from door.sysop.roster import PlayerRow

_AMOUNT = re.compile(r"([+-]?)\$?([0-9]{1,10}|[0-9]{1,3}(?:,[0-9]{3}){1,3})")
_LONGEST_REASON = 200


def checked_amount(amount: str) -> int:
    written = _AMOUNT.fullmatch(amount.strip())
    if change := int(written[1] + written[2].replace(",", "")) if written else 0:
        return change
    raise Refused("The amount is whole dollars to add or take away, such as 250 or -50.")


def checked_reason(reason: str) -> str:
    if 0 < len(reason := tidy(reason)) <= _LONGEST_REASON:
        return reason
    raise Refused(f"Give a reason, in at most {_LONGEST_REASON} characters.")


def adjust(tx: Tx, player: PlayerRow, amount: str, reason: str) -> str:
    change, reason, player = checked_amount(amount), checked_reason(reason), still_there(tx, player)
    held = admin.adjust(tx, player.id, change, reason)
    return f"{player.name} now has {dollars(held)}: {signed_dollars(change)}, {reason}"


def rename(tx: Tx, player: PlayerRow, new_name: str) -> str:
    new_name, player = tidy(new_name), still_there(tx, player)
    if new_name.lower() != player.name.lower():
        own_board = naming.board_suffix(player.board) if len(new_name) <= NAME_WIDTH else ""
        check_name(new_name.removesuffix(own_board))
    admin.rename(tx, player.id, new_name)
    return f"{player.name} is now {new_name}."


def merge_question(tx: Tx, old: PlayerRow, kept: PlayerRow) -> list[str]:
    """What would be lost, and then the question."""
    if old.id == kept.id:
        raise Refused("Name two different players.")
    lines = _losses(merging.casualties(tx, old.id, kept.id), "will be")
    if {old.id, kept.id} & sysops.holders(tx):
        lines.append("The sysop's menu will be closed to them, until you grant it again.")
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


def require_account(tx: Tx, player: PlayerRow) -> None:
    if not roster.logins(tx, player.id):
        raise Refused(f"{player.name} comes in through a board, and has no password.")


def check_password(typed: str, longest: int) -> None:
    """Only ASCII can be typed at every terminal."""
    if not (SHORTEST_PASSWORD <= len(typed) <= longest and typed.isascii() and typed.isprintable()):
        raise Refused(f"A password is {SHORTEST_PASSWORD} to {longest} characters of plain ASCII.")


def set_password(tx: Tx, player: PlayerRow, password_hash: str) -> str:
    admin.set_password(tx, still_there(tx, player).id, password_hash)
    return f"{player.name} has a new password."


def delete_question(tx: Tx, player: PlayerRow) -> str:
    player = still_there(tx, player)
    rounds = counted(roster.count_rounds(tx, player.id), "round")
    worth = dollars(player.bankroll + player.staked)
    return f"Delete {player.name}, with {worth} and {rounds}? It cannot be undone."


def delete(tx: Tx, player: PlayerRow) -> str:
    admin.delete(tx, still_there(tx, player).id)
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
