"""`sysop config`."""

from pathlib import Path

import click

from door.cli.options import PATH, with_config
from door.cli.sysop.output import confirm, yes_option
from door.config import Config, starter_text
from door.errors import Problem
from door.files import Draft, share_like


@click.command("config")
@click.argument("file", type=PATH, required=False)
@yes_option
@with_config
def starter_config(config: Config, file: Path | None, yes: bool) -> None:
    """Write a starter config to FILE, or else print it."""
    if file is None:
        click.echo(starter_text(), nl=False)
        return
    try:
        if file.is_dir():
            raise Problem(f"{file} is a folder. Name a file, such as {file / 'config.toml'}.")
        if file.exists():
            confirm(yes, f"Replace {file}?")
        with Draft(file, starter_text().encode()) as draft:
            share_like(draft.path, file)
            draft.commit()
    except OSError as error:
        raise Problem(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Wrote {file}")
