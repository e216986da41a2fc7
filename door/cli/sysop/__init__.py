import click

from door.cli.setup import setup
from door.cli.sysop import check, looking, rounds


@click.group(
    commands=[
        *(setup, check.check),
        *(looking.players, looking.show, looking.who, rounds.rounds, rounds.replay),
    ]
)
def sysop() -> None:
    """The sysop's desk: safe to use while callers play."""
