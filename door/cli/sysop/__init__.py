import sys
from contextlib import suppress
from typing import Any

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
from door.errors import Problem


class _Desk(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # which click takes quietly
        except OSError as error:
            with suppress(OSError):
                sys.stdout.close()  # or Python would try the output again as it exits
            raise Problem(
                f"Cannot write {error.filename or 'the output'}: {error.strerror}."
            ) from None


@click.group(
    cls=_Desk,
    commands=[
        *(setup, starter, players, show, who, rounds, replay, check),
        *(adjust, rename, merge, ban, unban, mute, unmute, password, delete),
        *(end_season, backup, restore),
    ],
)
def sysop() -> None:
    """The sysop's desk: safe to use while callers play."""
