"""`sysop`: the group of commands that look after a hall."""

from itertools import chain

import click

from door.cli.sysop import backups, check, housekeeping, players, rounds, setup, stats
from door.sysop.options import hall_options, sysop_commands


@click.group(
    commands=[
        *(setup.setup, setup.starter_config, check.check, check.doctor, stats.stats, stats.who),
        *(players.players, players.show, players.adjust, players.rename, players.merge),
        *(players.password, players.delete, players.grant, players.keys, players.remove_key),
        *(rounds.rounds, rounds.replay, rounds.void, backups.backup, backups.restore),
        *(housekeeping.start_afresh, housekeeping.purge),
        *(housekeeping.end_season, housekeeping.fix_clock),
        *chain.from_iterable(sysop_commands()),
    ],
)
@hall_options
def sysop(**for_its_commands: object) -> None:
    """The sysop's desk: safe to use while callers play."""
