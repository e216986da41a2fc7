import click

from door.cli.setup import setup
from door.cli.sysop.changing import (
    adjust,
    ban,
    delete,
    merge,
    mute,
    password,
    rename,
    unban,
    unmute,
)
from door.cli.sysop.checking import check
from door.cli.sysop.looking import players, show, who
from door.cli.sysop.replaying import replay, rounds
from door.cli.sysop.upkeep import backup, end_season, restore, starter


@click.group(
    commands=[
        *(setup, starter, players, show, who, rounds, replay, check),
        *(adjust, rename, merge, ban, unban, mute, unmute, password, delete),
        *(end_season, backup, restore),
    ],
)
def sysop() -> None:
    """The sysop's desk: safe to use while callers play."""
