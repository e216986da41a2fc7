"""`play`: the arguments for a call at this terminal."""

import click

from door.cli.options import with_config
from door.config import Config
from door.errors import Problem

_LETTERS = "S sound off, M mono, C colour, * skip the opening show"


@click.command(epilog=f"LETTERS combine, as in MS: {_LETTERS}.")
@click.argument("letters", nargs=-1, metavar="[LETTERS]")
@with_config
def play(config: Config, letters: tuple[str, ...]) -> None:
    """Play at this terminal."""
    import asyncio

    from door.local import play_here
    from door.log import start_log

    for word in letters:
        if set(word.upper()) - set("SMC*"):
            raise Problem(
                f"{word!r} is not made of start-up letters: {_LETTERS}. "
                "Put * in quotes, to keep it from the shell."
            )
    start_log(config)
    asyncio.run(play_here(config, "".join(letters).upper()))
