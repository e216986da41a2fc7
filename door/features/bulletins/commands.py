"""`bulletins`: writing and showing the high-score files."""

import os
import sys
import time
from pathlib import Path

import click
from msgspec.structs import replace

from door.base.config import Config
from door.base.text import to_ascii
from door.db.connect import LOCK_WAIT
from door.db.existence import database_path
from door.features.bulletins import formats
from door.features.bulletins.publish import (
    catching_up,
    files_left_alone,
    pages,
    publish,
    read_scores,
    write_bulletins,
)
from door.sysop.access import writing
from door.sysop.options import PATH, top_commands, with_config


@click.command()
@click.option("--out", type=PATH, metavar="DIR", help="Write here, not in the bulletin folder.")
@with_config
def bulletins(config: Config, out: Path | None) -> None:
    """Write the high-score bulletins, and show them."""
    if out:
        config = replace(config, bulletins=replace(config.bulletins, folder=str(out.absolute())))
    path = database_path(config)
    if os.access(path, os.W_OK) and os.access(config.data, os.W_OK):
        with writing(config):
            pass  # which turns the day and the season, if they are due
        catching_up(config)
        scores = publish(config, time.time(), LOCK_WAIT)
    else:
        scores = read_scores(config, time.time(), time.monotonic() + LOCK_WAIT)
        write_bulletins(config, scores)
    click.echo(f"Read {path}, and wrote the bulletins in {config.bulletins.folder}", err=True)
    for note in files_left_alone(config, scores):
        click.echo(note, err=True)
    graphic = sys.stdout.isatty() and sys.stdout.encoding.lower() == "utf-8"
    if graphic and not os.getenv("NO_COLOR"):
        shown = map(formats.ansi_lines, pages(scores).values())
    else:
        shown = map(formats.plain_lines, pages(scores, to_ascii).values())
    click.echo("\n\n".join(map("\n".join, shown)))


@top_commands.handler
def _commands() -> list[click.Command]:
    return [bulletins]
