"""`door`: the arguments for one call from a BBS."""

import sys
from typing import Any

import click

from door.cli.options import PATH, hall_options
from door.errors import Problem


@click.command()
@click.argument("path", type=PATH)
@click.option("--socket", type=int, metavar="FD", help="Talk over this inherited socket.")
@click.option(
    "--connect", type=click.IntRange(1, 65535), metavar="PORT", help="Dial this port on loopback."
)
@click.option("--user", metavar="NAME", help="The host's own name for the caller.")
@click.option("--node", type=click.IntRange(0), metavar="N", help="The caller's node.")
@hall_options
def door(**given: Any) -> None:
    """Take one caller from a BBS. PATH is a drop file or its folder."""
    if given["socket"] is not None and given["connect"] is not None:
        raise Problem("Give --socket or --connect, not both.")
    from door.bbs.run import Arguments, run_door

    sys.exit(run_door(Arguments(**given)))
