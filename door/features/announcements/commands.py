"""`sysop announce`."""

import click

from door.base.config import Config
from door.base.errors import Problem
from door.base.text import counted
from door.sysop.access import refusals_as_problems
from door.sysop.arguments import one_line
from door.sysop.options import Topics, sysop_commands, with_config
from door.sysop.output import say

_TRIAL = "Announcements will come here."


@click.command()
@click.argument("text", nargs=-1)
@with_config
def announce(config: Config, text: tuple[str, ...]) -> None:
    """Post a line to the board's Discord, Matrix or IRC.

    It goes as you type it, to each address under [announcements], and the command waits to say
    whether it got there. With no TEXT it sends a trial.
    """
    from door.features.announcements.sender import send  # Apprise is slow to load

    if not (addresses := config.announcements.to):
        raise Problem("Announcements are off. Put an address in `to`, under [announcements].")
    with refusals_as_problems():
        line = one_line(" ".join(text), "an announcement") or _TRIAL
    faults = send(config, f"{config.hall.name}: {line}")
    say(f"Sent to {len(addresses) - len(faults)} of {counted(len(addresses), 'service')}.")
    if faults:
        raise Problem(" ".join(faults))


@sysop_commands.handler
def _commands() -> Topics:
    return {"Talk": [announce]}
