"""The commands that change a player."""

import sys
from collections.abc import Callable

import click

from door.base.config import Config
from door.core.hall.passwords import hash_password
from door.db.tx import Tx
from door.sysop import editing
from door.sysop.access import player_named, reading, refusals_as_problems, writing
from door.sysop.options import with_config
from door.sysop.output import confirm, done, yes_option
from door.sysop.roster import PlayerRow

name_argument = click.argument("name")

_OnPlayer = Callable[[Tx, PlayerRow], str]


@click.command(context_settings={"ignore_unknown_options": True})  # as -50 would be
@name_argument
@click.argument("amount")
@click.argument("reason")
@with_config
def adjust(config: Config, name: str, amount: str, reason: str) -> None:
    """Add to a bankroll, or take from it.

    For example: adjust Pip -50 "paid twice"
    """
    with writing(config) as tx:
        report = editing.adjust(tx, player_named(tx, name), amount, reason)
    done(config, report)


@click.command()
@name_argument
@click.argument("new_name")
@with_config
def rename(config: Config, name: str, new_name: str) -> None:
    """Change a player's name, and their login with it.

    A board's caller keeps the new name until they change their alias on that board.
    """
    with writing(config) as tx:
        report = editing.rename(tx, player_named(tx, name), new_name)
    done(config, report)


@click.command()
@name_argument
@click.argument("into")
@yes_option
@with_config
def merge(config: Config, name: str, into: str, yes: bool) -> None:
    """Give all that NAME has to INTO, and remove NAME.

    Use it for a caller who has come to have two players. Bankrolls and totals are added up, both
    lots of starting money included, which `adjust` can take back. Every login, title, ban and mute
    is kept, but the sysop's menu must be granted again.

    Unfinished rounds between the two are refunded, and so is NAME's where both have one open at
    the same game. Of two attempts at one Daily the first stands, and of two places in the cup, the
    further. A ladder prize that both had won is taken back once.
    """
    with reading(config) as tx:
        old, kept = player_named(tx, name), player_named(tx, into)
        question = editing.merge_question(tx, old, kept)
    confirm(yes, " ".join(question))
    with writing(config) as tx:
        lines = editing.merge(tx, old, kept)
    done(config, *lines)


@click.command()
@name_argument
@with_config
def password(config: Config, name: str) -> None:
    """Reset a password. It is asked for, or read from standard input.

    The player's SSH keys are removed, and their browsers are signed out.
    """
    with reading(config) as tx:
        player = player_named(tx, name)
        editing.require_account(tx, player)
    typed = _new_password()
    with refusals_as_problems():
        editing.check_password(typed, config.limits.line_length)
    password_hash = hash_password(typed)
    with writing(config) as tx:
        report = editing.set_password(tx, player, password_hash)
    done(config, report)


def _new_password() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("New password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.buffer.readline(1024).decode("utf-8-sig", "replace").rstrip("\r\n")


@click.command()
@name_argument
@yes_option
@with_config
def delete(config: Config, name: str, yes: bool) -> None:
    """Remove a player, with their money, rounds and scores.

    Their challenges are refunded, and whoever was playing them wins by forfeit. They can come back
    as a new player with the starting money, so use `ban` to keep someone out.
    """
    _ask_then_act(config, name, editing.delete_question, editing.delete, yes=yes)


@click.command()
@name_argument
@yes_option
@with_config
def grant(config: Config, name: str, yes: bool) -> None:
    """Give the sysop's menu to an account that took its name after the config listed it."""
    _ask_then_act(config, name, editing.grant_question, editing.grant, yes=yes)


def _ask_then_act(config: Config, name: str, ask: _OnPlayer, act: _OnPlayer, *, yes: bool) -> None:
    """No lock is held while the sysop thinks."""
    with reading(config) as tx:
        player = player_named(tx, name)
        question = ask(tx, player)
    confirm(yes, question)
    with writing(config) as tx:
        report = act(tx, player)
    done(config, report)
