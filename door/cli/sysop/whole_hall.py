"""The commands that touch every caller: announcements, and what is open."""

from collections.abc import Callable

import click

from door.cli.options import with_config
from door.cli.sysop.moderate import carry_out
from door.cli.sysop.output import reading, say
from door.config import Config
from door.errors import Problem
from door.store.db.tx import Tx
from door.sysop import announcing, closing

STATES = {"on": True, "open": True, "off": False, "close": False, "closed": False}

_text = click.argument("text", nargs=-1)  # so that it needs no quotes
_state = click.argument("state", metavar="[on|off]", required=False)


@click.command()
@_text
@with_config
def broadcast(config: Config, text: tuple[str, ...]) -> None:
    """Show a line to everyone who is on.

    It may have 200 characters, and it interrupts nobody's typing.
    """
    carry_out(config, announcing.broadcast, " ".join(text))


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
        carry_out(config, announcing.clear_motd)
    elif text:
        carry_out(config, announcing.set_motd, " ".join(text))
    else:
        _show(config, announcing.describe_motd)


@click.command("close")
@click.argument("reason", nargs=-1)
@with_config
def close_hall(config: Config, reason: tuple[str, ...]) -> None:
    """Close the hall for maintenance, ending every call.

    New calls are refused until `open`, even after a restart. Rounds are kept as they stand, and
    the seven days for a move or a challenge stand still.
    """
    words = " ".join(reason)
    if (switch := words.lower().replace("signups", "sign-ups")) in ("guests", "sign-ups"):
        raise Problem(f"That would close the whole hall. Did you mean `sysop {switch} off`?")
    if (place := switch.removeprefix("the ").replace(" ", "-")) in ("wall", "lobby-chat"):
        raise Problem(f"That would close the whole hall. Did you mean `sysop {place} close`?")
    carry_out(config, closing.close_hall, words)


@click.command("open")
@with_config
def open_hall(config: Config) -> None:
    """Open the hall again."""
    carry_out(config, closing.open_hall)


@click.command("sign-ups")
@_state
@with_config
def sign_ups(config: Config, state: str | None) -> None:
    """Open or close sign-ups, or else show which they are."""
    if state is None:
        _show(config, closing.describe_sign_ups)
    else:
        carry_out(config, closing.set_sign_ups, _is_on(state))


@click.command()
@_state
@with_config
def guests(config: Config, state: str | None) -> None:
    """Let guests in or keep them out, or else show which."""
    if state is None:
        _show(config, closing.describe_guests)
    else:
        carry_out(config, closing.set_guests, _is_on(state))


def _is_on(state: str) -> bool:
    if state.lower() not in STATES:
        raise Problem("Say on or off.")
    return STATES[state.lower()]


def _show(config: Config, describe: Callable[[Tx], str]) -> None:
    with reading(config) as tx:
        say(describe(tx))


COMMANDS = (broadcast, motd, close_hall, open_hall, sign_ups, guests)
