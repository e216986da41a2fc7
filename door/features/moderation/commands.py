"""The commands that keep order: kicks, bans, mutes, broadcasts, and what is open."""

from collections.abc import Callable

import click

from door.base.config import Config
from door.base.errors import Problem
from door.core.admission.bans import in_force
from door.db.tx import Tx
from door.features.moderation import service
from door.sysop.access import writing
from door.sysop.options import STATES, Topics, sysop_commands, with_config
from door.sysop.output import carry_out, done, reading, say, say_table
from door.sysop.views import when

_name = click.argument("name")
_address = click.argument("address")
_reason = click.argument("reason", nargs=-1)  # so that it needs no quotes
_text = click.argument("text", nargs=-1)
_state = click.argument("state", metavar="[on|off]", required=False)
_term = click.option("--for", "term", metavar="TERM", help="Such as 30m, 12h, 7d or 2w.")


@click.command()
@_name
@_reason
@with_config
def kick(config: Config, name: str, reason: tuple[str, ...]) -> None:
    """End a player's call. They may call again."""
    with writing(config) as tx:
        service.refuse_split_name(tx, name, reason)
        report = service.kick(tx, name, " ".join(reason))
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
        service.refuse_split_name(tx, name, reason)
        report = service.ban(tx, name, " ".join(reason), term)
    done(config, report)


@click.command()
@_name
@with_config
def unban(config: Config, name: str) -> None:
    """Let a banned player back in."""
    carry_out(config, service.unban, name)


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
    carry_out(config, service.ban_address, address, " ".join(reason), term)


@click.command("unban-address")
@_address
@with_config
def unban_address(config: Config, address: str) -> None:
    """Let a banned address or network back in."""
    carry_out(config, service.unban_address, address)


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
@_term
@with_config
def mute(config: Config, name: str, term: str | None) -> None:
    """Take away a player's chat and wall, and hide their lines.

    With no term, it lasts until `unmute`. Their lines show again when it ends. A second mute
    replaces the first.
    """
    carry_out(config, service.mute, name, term)


@click.command()
@_name
@with_config
def unmute(config: Config, name: str) -> None:
    """Give a muted player their voice back."""
    carry_out(config, service.unmute, name)


@click.command()
@click.argument("name", required=False)
@click.option("--lines", "-n", default="50", metavar="N", help="How many; 50 unless given.")
@with_config
def chat(config: Config, name: str | None, lines: str) -> None:
    """Show what was last said at tables, on the wall and in the lobby.

    With a name, it shows all that they said, and what others said at their tables. A table's line
    is kept for at least 30 days, unless its speaker is deleted or is a guest who is forgotten.
    """
    if not (lines.isdecimal() and len(lines) <= 6 and int(lines)):
        raise Problem("--lines takes a whole number from 1 to 999999.")
    with reading(config) as tx:
        said, zone = service.recent_chat(tx, name, int(lines)), tx.zone
    rows = [(when(zone, s.at), str(s.round or ""), s.speaker, s.listener, s.text) for s in said]
    if rows:
        say_table("When,>Round,From,To,Said", rows)
    else:
        say("Nothing has been said.")


@click.command()
@_text
@with_config
def broadcast(config: Config, text: tuple[str, ...]) -> None:
    """Show a line to everyone who is on.

    It may have 200 characters, and it interrupts nobody's typing.
    """
    carry_out(config, service.broadcast, " ".join(text))


@click.command()
@_text
@click.option("--clear", is_flag=True, help="Remove it.")
@with_config
def motd(config: Config, text: tuple[str, ...], clear: bool) -> None:
    """Set the message of the day, or else show it.

    Each caller is shown it as they come in. It may have 200 characters.
    """
    if clear and text:
        raise Problem("Give a message or --clear, not both.")
    if clear:
        carry_out(config, service.clear_motd)
    elif text:
        carry_out(config, service.set_motd, " ".join(text))
    else:
        _show(config, service.describe_motd)


@click.command("close")
@_reason
@with_config
def close_hall(config: Config, reason: tuple[str, ...]) -> None:
    """Close the hall for maintenance, ending every call.

    New calls are refused until `open`, even after a restart. Rounds are kept as they stand, and
    the seven days for a move or a challenge stand still.
    """
    words = " ".join(reason)
    if (switch := words.lower().replace("signups", "sign-ups")) in ("guests", "sign-ups"):
        raise Problem(f"That would close the whole hall. Did you mean `sysop {switch} off`?")
    if (channel := switch.removeprefix("the ").replace(" ", "-")) in ("wall", "lobby-chat"):
        raise Problem(f"That would close the whole hall. Did you mean `sysop {channel} close`?")
    carry_out(config, service.close_hall, words)


@click.command("open")
@with_config
def open_hall(config: Config) -> None:
    """Open the hall again."""
    carry_out(config, service.open_hall)


@click.command("sign-ups")
@_state
@with_config
def sign_ups(config: Config, state: str | None) -> None:
    """Open or close sign-ups, or else show which they are."""
    if state is None:
        _show(config, service.describe_sign_ups)
    else:
        carry_out(config, service.set_sign_ups, _is_on(state))


@click.command()
@_state
@with_config
def guests(config: Config, state: str | None) -> None:
    """Let guests in or keep them out, or else show which."""
    if state is None:
        _show(config, service.describe_guests)
    else:
        carry_out(config, service.set_guests, _is_on(state))


def _is_on(state: str) -> bool:
    if state.lower() not in STATES:
        raise Problem("Say on or off.")
    return STATES[state.lower()]


def _show(config: Config, describe: Callable[[Tx], str]) -> None:
    with reading(config) as tx:
        say(describe(tx))


@sysop_commands.handler
def _commands() -> Topics:
    return {
        "Keeping order": [kick, ban, unban, ban_address, unban_address, bans],
        "Talk": [chat, mute, unmute, broadcast, motd],
        "The whole hall": [sign_ups, guests, close_hall, open_hall],
    }
