"""`play`: the arguments for a call at this terminal."""

import asyncio

import click

from door.base.config import Config
from door.base.errors import Problem
from door.base.log import start_log
from door.sysop.options import with_config

_LETTERS = "S sound off, M mono, C colour, * skip the opening show"


@click.command(epilog=f"LETTERS combine, as in MS: {_LETTERS}.")
@click.argument("letters", nargs=-1, metavar="[LETTERS]")
@with_config
def play(config: Config, letters: tuple[str, ...]) -> None:
    """Play at this terminal."""
    from door.local import play_here  # not for --help, which loads every command

    for word in letters:
        if set(word.upper()) - set("SMC*"):
            raise Problem(
                f"{word!r} is not made of start-up letters: {_LETTERS}. "
                "Put * in quotes, to keep it from the shell."
            )
    start_log(config)
    asyncio.run(play_here(config, "".join(letters).upper()))
