"""The list of commands, as click reads and explains them."""

import click

from door.base.errors import Problem

_COMMANDS = (
    *("serve", "door", "play", "dropfile"),
    *("replay", "advise", "review", "odds"),
    *("bulletins", "sysop", "league"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name)

    def invoke(self, ctx: click.Context) -> object:
        """A command that is mistyped gets one line, as any other bad input does."""
        try:
            return super().invoke(ctx)
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            said = " ".join(error.format_message().split()).removesuffix(".")
            raise Problem(f"{said}; see `{(error.ctx or ctx).command_path} --help`.") from None


def _load(name: str) -> click.Command | None:  # noqa: C901 (a flat list)
    """A door starts afresh for every caller, so a command's module is loaded only when named."""
    match name:
        case "serve":
            from door.cli.serve import serve

            return serve
        case "door":
            from door.cli.door import door

            return door
        case "play":
            from door.cli.play import play

            return play
        case "dropfile":
            from door.cli.dropfile import dropfile

            return dropfile
        case "replay":
            from door.cli.replay import replay

            return replay
        case "advise":
            from door.cli.advise import advise

            return advise
        case "review":
            from door.cli.review import review

            return review
        case "odds":
            from door.cli.odds import odds

            return odds
        case "bulletins":
            from door.features.bulletins.commands import bulletins

            return bulletins
        case "sysop":
            from door.cli.sysop import sysop

            return sysop
        case "league":
            from door.features.league.commands import league

            return league
    return None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dicehall")
def dicehall() -> None:
    """Dice Hall: eleven dice games, by telnet or as a BBS door."""
