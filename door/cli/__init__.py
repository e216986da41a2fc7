"""The `dicehall` command."""

import io
import os
import sys
from contextlib import suppress

from door.base.errors import Problem
from door.cli import quick_door


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal may lack a name's letters
    try:
        if given := quick_door.read_arguments(sys.argv[1:], os.environ):
            sys.exit(quick_door.run(given))
        from door.cli.commands import dicehall

        # On Windows click would read a name such as * or %USERNAME% as a pattern to expand.
        dicehall(prog_name="dicehall", windows_expand_args=False)
    except Problem as problem:
        _fail(str(problem))
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the output again as it exits
        _fail(f"Cannot write {error.filename or 'the output'}: {error.strerror}.")


def _fail(message: str) -> None:
    import click

    click.echo(f"dicehall: {message}", err=True)
    sys.exit(2)
