"""The commands that keep order: kicks, bans, mutes, and reading the chat."""

from collections.abc import Callable
from typing import TypeVarTuple

import click

from door.cli.options import with_config
from door.cli.sysop.output import done, reading, say, say_table
from door.config import Config
from door.errors import Problem, Refused
from door.store.db.tx import Tx
from door.store.moderation.bans import in_force
from door.sysop import moderation
from door.sysop.access import writing
from door.sysop.views import when

Ts = TypeVarTuple("Ts")

_name = click.argument("name")
_address = click.argument("address")
_reason = click.argument("reason", nargs=-1)  # so that it needs no quotes
_term = click.option("--for", "term", metavar="TERM", help="Such as 30m, 12h, 7d or 2w.")


def carry_out(config: Config, act: Callable[[Tx, *Ts], str], *arguments: *Ts) -> None:
    with writing(config) as tx:
        report = act(tx, *arguments)
    done(config, report)


@click.command()
@_name
@_reason
@with_config
def kick(config: Config, name: str, reason: tuple[str, ...]) -> None:
    """End a player's call. They may call again."""
    with writing(config) as tx:
        moderation.refuse_split_name(tx, name, reason)
        report = moderation.kick(tx, name, " ".join(reason))
    done(config, report)


@click.command()
@_name
@_reason
@_term
@with_config
def ban(config: Config, name: str, reason: tuple[str, ...], term: str | None) -> None:
    """Shut a player out, and take them off every list.

    The caller is told the reason and the end. A term is in m, h, d, w, mo or y; with none, the ban
    lasts until `unban`. A second ban replaces the first.

    The player's challenges are refunded. Their open rounds stay, so one against another caller is
    forfeited once their move is seven days overdue.
    """
    with writing(config) as tx:
        moderation.refuse_split_name(tx, name, reason)
        report = moderation.ban(tx, name, " ".join(reason), term)
    done(config, report)


@click.command()
@_name
@with_config
def unban(config: Config, name: str) -> None:
    """Let a banned player back in."""
    carry_out(config, moderation.unban, name)


@click.command("ban-address")
@_address
@_reason
@_term
@with_config
def ban_address(config: Config, address: str, reason: tuple[str, ...], term: str | None) -> None:
    """Shut out an IP address, or a network such as 192.0.2.0/24.

    In IPv6 one address means its whole /64. The widest network is a /8, or a /16 in IPv6. Callers
    by rlogin have their board's address, so banning that shuts out the board. Callers by a door or
    a node port have none.
    """
    carry_out(config, moderation.ban_address, address, " ".join(reason), term)


@click.command("unban-address")
@_address
@with_config
def unban_address(config: Config, address: str) -> None:
    """Let a banned address or network back in."""
    carry_out(config, moderation.unban_address, address)


@click.command()
@with_config
def bans(config: Config) -> None:
    """List the bans in force."""
    with reading(config) as tx:
        found, zone = in_force(tx), tx.zone
    rows = [
        (ban.on, "address" if ban.is_address else "player", when(zone, ban.ends), ban.reason)
        for ban in found
    ]
    if rows:
        say_table("Banned,Kind,Ends,Reason", rows)
    else:
        say("Nobody is banned.")


@click.command()
@_name
@with_config
def mute(config: Config, name: str) -> None:
    """Take away a player's chat and wall, and hide their lines."""
    carry_out(config, moderation.mute, name)


@click.command()
@_name
@with_config
def unmute(config: Config, name: str) -> None:
    """Give a muted player their voice back."""
    carry_out(config, moderation.unmute, name)


@click.command()
@click.argument("name", required=False)
@click.option("--lines", "-n", default="50", metavar="N", help="How many; 50 unless given.")
@with_config
def chat(config: Config, name: str | None, lines: str) -> None:
    """Show the latest table chat, or that at one player's tables.

    Each line is kept for at least 30 days, unless its speaker is deleted.
    """
    if not (lines.isdecimal() and len(lines) <= 6 and int(lines)):
        raise Problem("--lines takes a whole number from 1 to 999999.")
    try:
        with reading(config) as tx:
            said, zone = moderation.recent_chat(tx, name, int(lines)), tx.zone
    except Refused as refusal:
        raise Problem(str(refusal)) from None
    rows = [(when(zone, s.at), str(s.round), s.speaker, s.listener, s.text) for s in said]
    if rows:
        say_table("When,>Round,From,To,Said", rows)
    else:
        say("Nothing has been said.")


COMMANDS = (kick, ban, unban, ban_address, unban_address, bans, mute, unmute, chat)
