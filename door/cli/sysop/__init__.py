import click

from door.cli.sysop.check import check
from door.cli.sysop.edit_players import (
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
from door.cli.sysop.list_players import players, show, who
from door.cli.sysop.list_rounds import replay, rounds
from door.cli.sysop.setup import setup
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
