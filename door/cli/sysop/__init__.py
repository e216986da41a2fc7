"""`sysop`: the group of commands that look after a hall."""

from itertools import chain

import click

from door.cli.sysop import backups, check, housekeeping, players, rounds, setup, stats
from door.sysop.options import Topics, hall_options, sysop_commands

_OWN: Topics = {
    "Setting up": [setup.setup, setup.starter_config, check.doctor, players.grant],
    "Looking": [
        stats.stats,
        stats.who,
        players.players,
        players.show,
        rounds.rounds,
        rounds.replay,
    ],
    "Players": [
        *(players.adjust, players.rename, players.merge, players.password, players.keys),
        *(players.remove_key, players.delete, housekeeping.purge),
    ],
    "Keeping order": [rounds.void],
    "Talk": [],
    "The whole hall": [housekeeping.end_season, housekeeping.start_afresh],
    "The data": [check.check, backups.backup, backups.restore, housekeeping.fix_clock],
}
_BY_TOPIC = {
    topic: [*own, *(command for added in sysop_commands() for command in added.get(topic, ()))]
    for topic, own in _OWN.items()
}


class _ByTopic(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))  # so that the topics' columns line up
        for topic, commands in _BY_TOPIC.items():
            rows = [(f"{c.name:<{width}}", c.get_short_help_str(limit=200)) for c in commands]
            with formatter.section(topic):
                formatter.write_dl(rows)


@click.group(cls=_ByTopic, commands=list(chain(*_BY_TOPIC.values())))
@hall_options
def sysop(**for_its_commands: object) -> None:
    """The sysop's desk: safe to use while callers play. Each command has its own --help."""
