"""The list of commands, as click reads and explains them."""

from importlib import import_module

import click

from door.base.errors import Problem
from door.sysop.options import top_commands

# Each one's module. A door starts afresh for every caller, so that is loaded only when it is named.
_MODULES = {
    **{name: f"door.cli.{name}" for name in ("serve", "door", "play", "dropfile")},
    **dict.fromkeys(("replay", "advise", "review", "odds"), "door.cli.games"),
    "sysop": "door.cli.sysop",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """Those that have commands of their own come last."""
        names = [*_MODULES, *_of_features()]
        return sorted(names, key=lambda name: isinstance(self.get_command(ctx, name), click.Group))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return _of_features().get(cmd_name)
        found: click.Command = getattr(import_module(_MODULES[cmd_name]), cmd_name)
        return found

    def invoke(self, ctx: click.Context) -> object:
        """A command that is mistyped gets one line, as any other bad input does."""
        try:
            return super().invoke(ctx)
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            said = " ".join(error.format_message().split()).removesuffix(".")
            raise Problem(f"{said}; see `{(error.ctx or ctx).command_path} --help`.") from None


def _of_features() -> dict[str, click.Command]:
    return {str(command.name): command for own in top_commands() for command in own}


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dicehall")
def dicehall() -> None:
    """Dice Hall: thirteen dice games, by telnet or as a BBS door."""
