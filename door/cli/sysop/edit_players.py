"""The commands that change a player."""

import re
import sys

import click

from door.cli.options import with_config
from door.cli.sysop.output import confirm, done, yes_option
from door.config import Config
from door.errors import Problem
from door.play.names import check_name
from door.store.accounts import admin, merging, naming, roster
from door.store.accounts.merging import Casualties
from door.sysop import describe
from door.sysop.access import player_named, reading, still_there, writing
from door.text import NAME_WIDTH, counted, dollars, inert, signed_dollars, tidy

_AMOUNT = re.compile(r"([+-]?)\$?([0-9]{1,10}|[0-9]{1,3}(?:,[0-9]{3}){1,3})")
_LONGEST_REASON = 200

name_argument = click.argument("name")


@click.command(context_settings={"ignore_unknown_options": True})  # as -50 would be
@name_argument
@click.argument("amount")
@click.argument("reason")
@with_config
def adjust(config: Config, name: str, amount: str, reason: str) -> None:
    """Add to a bankroll, or take from it.

    For example: adjust Pip -50 "paid twice"
    """
    written, reason = _AMOUNT.fullmatch(amount.strip()), tidy(reason)
    change = int(written[1] + written[2].replace(",", "")) if written else 0
    if not change:
        raise Problem("The amount is whole dollars to add or take away, such as 250 or -50.")
    if not 0 < len(reason) <= _LONGEST_REASON:
        raise Problem(f"Give a reason, in at most {_LONGEST_REASON} characters.")
    with writing(config) as tx:
        player = player_named(tx, name)
        held = admin.adjust(tx, player.id, change, reason)
    done(config, f"{player.name} now has {dollars(held)}: {signed_dollars(change)}, {reason}")


@click.command()
@name_argument
@click.argument("new_name")
@with_config
def rename(config: Config, name: str, new_name: str) -> None:
    """Change a player's name, and their login with it."""
    new_name = tidy(new_name)
    with writing(config) as tx:
        player = player_named(tx, name)
        if new_name.lower() != player.name.lower():
            own_board = naming.board_suffix(player.board) if len(new_name) <= NAME_WIDTH else ""
            check_name(new_name.removesuffix(own_board))
        admin.rename(tx, player.id, new_name)
    done(config, f"{player.name} is now {new_name}.")


@click.command()
@name_argument
@click.argument("into")
@yes_option
@with_config
def merge(config: Config, name: str, into: str, yes: bool) -> None:
    """Give all that NAME has to INTO, and remove NAME."""
    with reading(config) as tx:
        old, kept = player_named(tx, name), player_named(tx, into)
        if old.id == kept.id:
            raise Problem("Name two different players.")
        warnings = _describe_losses(merging.casualties(tx, old.id, kept.id), "will be")
    question = f"Merge {old.name} into {kept.name}? It cannot be undone."
    confirm(yes, " ".join([*warnings, question]))
    with writing(config) as tx:
        lost = merging.merge(tx, still_there(tx, old).id, still_there(tx, kept).id)
        kept = still_there(tx, kept)
    lines = [f"{old.name} is now part of {kept.name}, who has {dollars(kept.bankroll)}."]
    lines += _describe_losses(lost, "was")
    if kept.banned:
        lines.append(f"{kept.name} is banned.")
    if kept.muted:
        lines.append(f"{kept.name} is muted.")
    done(config, *lines)


def _describe_losses(lost: Casualties, tense: str) -> list[str]:
    lines = [
        f"Round {row.id} ({describe.title(row)}) {tense} called off, and its stakes returned."
        for row in lost.called_off
    ]
    if lost.dailies:
        days = counted(len(lost.dailies), "Daily", "Dailies")
        lines.append(f"The second attempt at {days} {tense} dropped.")
    return lines


@click.command()
@name_argument
@with_config
def password(config: Config, name: str) -> None:
    """Reset a password. It is asked for, or read from standard input."""
    from door.play.passwords import hash_password

    with reading(config) as tx:
        player = player_named(tx, name)
        if not roster.logins(tx, player.id):
            raise Problem(f"{inert(player.name)} comes in through a board, and has no password.")
    password_hash = hash_password(_new_password(config))
    with writing(config) as tx:
        admin.set_password(tx, still_there(tx, player).id, password_hash)
    done(config, f"{player.name} has a new password.")


def _new_password(config: Config) -> str:
    from door.play.accounts import SHORTEST_PASSWORD

    if sys.stdin.isatty():
        typed = str(click.prompt("New password", hide_input=True, confirmation_prompt=True))
    else:
        typed = sys.stdin.buffer.readline(1024).decode("utf-8-sig", "replace").rstrip("\r\n")
    longest = config.limits.line_length
    # Only ASCII can be typed at every terminal.
    if not (SHORTEST_PASSWORD <= len(typed) <= longest and typed.isascii() and typed.isprintable()):
        raise Problem(f"A password is {SHORTEST_PASSWORD} to {longest} characters of plain ASCII.")
    return typed


@click.command()
@name_argument
@yes_option
@with_config
def delete(config: Config, name: str, yes: bool) -> None:
    """Remove a player, with their money, rounds and scores."""
    with reading(config) as tx:
        player = player_named(tx, name)
        rounds = counted(roster.count_rounds(tx, player.id), "round")
    worth = dollars(player.bankroll + player.staked)
    confirm(yes, f"Delete {player.name}, with {worth} and {rounds}? It cannot be undone.")
    with writing(config) as tx:
        admin.delete(tx, still_there(tx, player).id)
    done(config, f"{player.name} is deleted.")
