"""The `dicehall` command."""

import io
import sys
from contextlib import suppress

import click

from door.base.errors import Problem
from door.cli.commands import dicehall


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal may lack a name's letters
    try:
        # On Windows click would read a name such as * or %USERNAME% as a pattern to expand.
        dicehall(prog_name="dicehall", windows_expand_args=False)
    except Problem as problem:
        _fail(str(problem))
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the output again as it exits
        _fail(f"Cannot write {error.filename or 'the output'}: {error.strerror}.")


def _fail(message: str) -> None:
    click.echo(f"dicehall: {message}", err=True)
    sys.exit(2)
