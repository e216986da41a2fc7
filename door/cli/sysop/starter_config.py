"""`sysop config`."""

from pathlib import Path

import click

from door.base.config import Config
from door.base.config_file import starter_text
from door.base.errors import Problem
from door.base.files import share_like
from door.base.privacy import PRIVATE, close_to_others, share_with_hall
from door.sysop.options import names_a_folder, with_config
from door.sysop.output import confirm, yes_option
from engine.drafts import Draft


@click.command("config")
@click.argument("target", metavar="[FILE]", required=False)
@yes_option
@with_config
def starter_config(config: Config, target: str | None, yes: bool) -> None:
    """Write a starter config to FILE, or else print it."""
    if target is None:
        click.echo(starter_text(), nl=False)
        return
    file = Path(target)
    try:
        if names_a_folder(target):
            raise Problem(f"{file} is a folder. Name a file, such as {file / 'config.toml'}.")
        if file.exists():
            confirm(yes, f"Replace {file}?")
        with Draft(file, starter_text().encode(), mode=PRIVATE) as draft:
            share_with_hall(draft.path, config.data)
            share_like(draft.path, file)
            close_to_others(draft.path)
            draft.commit()
    except OSError as error:
        raise Problem(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Wrote {file}")
    click.echo("It may come to hold secrets, so only its owner and group can read it.", err=True)
