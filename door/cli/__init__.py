"""The `dicehall` command."""

import sys
from contextlib import suppress
from importlib import import_module

import click

from door.errors import Problem

# A door starts afresh for every caller, so each command's module is loaded only when named.
_COMMANDS = (
    *("serve", "door", "play", "dropfile"),
    *("replay", "advise", "odds"),
    *("bulletins", "sysop", "league"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"door.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dicehall")
def dicehall() -> None:
    """Dice Hall: eleven dice games, by telnet or as a BBS door."""


def main() -> None:
    try:
        dicehall(prog_name="dicehall")
    except Problem as problem:
        _fail(str(problem))
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the output again as it exits
        _fail(f"Cannot write {error.filename or 'the output'}: {error.strerror}.")


def _fail(message: str) -> None:
    click.echo(f"dicehall: {message}", err=True)
    sys.exit(2)
