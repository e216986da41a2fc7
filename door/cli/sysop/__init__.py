"""`sysop`: the group of commands that look after a hall."""

import click

from door.cli.sysop.backups import backup
from door.cli.sysop.check import check
from door.cli.sysop.doctor import doctor
from door.cli.sysop.edit_players import (
    adjust,
    delete,
    grant,
    merge,
    password,
    rename,
)
from door.cli.sysop.fix_clock import fix_clock
from door.cli.sysop.housekeeping import purge, start_afresh, void
from door.cli.sysop.list_players import players, show
from door.cli.sysop.list_rounds import replay, rounds
from door.cli.sysop.restore import restore
from door.cli.sysop.season import end_season
from door.cli.sysop.setup import setup
from door.cli.sysop.ssh_keys import keys, remove_key
from door.cli.sysop.starter_config import starter_config
from door.cli.sysop.stats import stats, who
from door.features.cup.commands import cup, disqualify
from door.features.moderation import commands as moderate
from door.features.wall import commands as posts
from door.sysop.options import hall_options


@click.group(
    commands=[
        *(setup, doctor, starter_config, players, show, who, rounds, replay, check),
        *(adjust, rename, merge, password, delete),
        *(stats, start_afresh, purge, void, grant),
        *(keys, remove_key),
        *(cup, disqualify),
        *(end_season, fix_clock, backup, restore),
        *moderate.COMMANDS,
        *posts.COMMANDS,
    ],
)
@hall_options
def sysop(**for_its_commands: object) -> None:
    """The sysop's desk: safe to use while callers play."""
