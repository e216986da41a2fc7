"""The list of commands, as click reads and explains them."""

from importlib import import_module

import click

from door.base.errors import Problem

# Each one's module. A door starts afresh for every caller, so that is loaded only when it is named.
_COMMANDS = {
    "serve": "door.cli.serve",
    "door": "door.cli.door",
    "play": "door.cli.play",
    "dropfile": "door.cli.dropfile",
    "replay": "door.cli.records",
    "advise": "door.cli.records",
    "review": "door.cli.records",
    "odds": "door.cli.odds",
    "bulletins": "door.features.bulletins.commands",
    "sysop": "door.cli.sysop",
    "league": "door.features.league.commands",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = _COMMANDS.get(cmd_name)
        return getattr(import_module(module), cmd_name) if module else None

    def invoke(self, ctx: click.Context) -> object:
        """A command that is mistyped gets one line, as any other bad input does."""
        try:
            return super().invoke(ctx)
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            said = " ".join(error.format_message().split()).removesuffix(".")
            raise Problem(f"{said}; see `{(error.ctx or ctx).command_path} --help`.") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dicehall")
def dicehall() -> None:
    """Dice Hall: eleven dice games, by telnet or as a BBS door."""
