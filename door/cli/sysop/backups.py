"""`sysop backup` and `sysop restore`."""

import os
import re
from contextlib import ExitStack
from datetime import datetime
from itertools import count
from pathlib import Path

import click

from door.cli.options import PATH, with_config
from door.cli.sysop import numbers
from door.cli.sysop.output import confirm, done, reading, share_done, yes_option
from door.config import Config
from door.errors import Problem
from door.store.accounts import roster
from door.store.db import backup as backups
from door.store.db.failures import explained
from door.sysop import access
from door.sysop.views import when
from door.text import counted

_DATED = re.compile(r"dicehall-([0-9]{8}-[0-9]{6})(-[0-9]+)?\.db")


@click.command()
@click.argument("file", type=PATH, required=False)
@click.option(
    "--keep",
    type=numbers.KEPT,
    metavar="N",
    help="Then delete all but the newest N dated backups in that folder.",
)
@yes_option
@with_config
def backup(config: Config, file: Path | None, keep: int | None, yes: bool) -> None:
    """Take a consistent copy of the database.

    FILE may be a folder, for a dated file in it. The default is backups, in the data folder.
    """
    with explained(file or config.data):
        if file and backups.is_in_use(config, file):
            raise Problem(f"{file} is the hall's own file. Name another.")
        if keep and file and not file.is_dir():
            raise Problem(f"--keep is for a folder of dated backups, and {file} is not a folder.")
        if file and file.is_file():
            confirm(yes, f"Replace {file}?")
        elif file and file.exists() and not file.is_dir():
            raise Problem(f"{file} is neither a file nor a folder.")
        surplus = _surplus(file or config.data / "backups", keep - 1) if keep else []
    if surplus:
        count = counted(len(surplus), "older backup")
        confirm(yes, f"After this backup, delete {count}, up to {surplus[-1]}?")
    with reading(config) as tx:
        if file is None or file.is_dir():
            file = _dated(config, file or backups.default_folder(config), "dicehall")
        with share_done("Copying") as progress:
            backups.back_up(tx, file, progress)
    click.echo(f"Wrote {file}")
    for old in surplus:  # only now that the new one is known to be sound
        try:
            old.unlink(missing_ok=True)
        except OSError as error:
            raise Problem(f"Cannot delete {old}: {error.strerror}.") from None
        click.echo(f"Deleted {old}")


def back_up_before(config: Config, act: str) -> None:
    """So that `restore` can undo it. --keep leaves such a file alone."""
    file = _dated(config, backups.default_folder(config), f"before-{act}")
    with access.reading(config) as tx, share_done("Backing up") as progress:
        backups.back_up(tx, file, progress)
    click.echo(f"The hall as it was is kept as {file}")


def _surplus(folder: Path, spared: int) -> list[Path]:
    """The backups that this command dated, oldest first, but for the newest few."""
    found = []
    for file in folder.iterdir() if folder.is_dir() else ():
        if (dated := _DATED.fullmatch(file.name)) and file.is_file() and not file.is_symlink():
            found.append((dated[1], file.stat().st_mtime_ns, file))
    return [file for *_, file in sorted(found)[: max(0, len(found) - spared)]]


@click.command()
@click.argument("file", type=PATH)
@yes_option
@with_config
def restore(config: Config, file: Path, yes: bool) -> None:
    """Put a backup in the database's place. Nobody may be on."""
    if backups.is_in_use(config, file):
        raise Problem(f"{file} is the hall's own file. Name a backup.")
    backups.require_nobody_on(config)
    with ExitStack() as cleanup:
        with share_done("Checking "):
            tx = cleanup.enter_context(backups.opened_backup(config, file))
        players, rounds = len(roster.names(tx)), roster.count_rounds(tx)
        holds = f"{counted(players, 'player')} and {counted(rounds, 'round')}"
        last = when(config, roster.last_call(tx))
        confirm(yes, f"Replace the hall in {config.data} with {holds} (last call: {last})?")
        kept = _dated(config, backups.default_folder(config), "replaced")
        with share_done("Restoring") as progress:
            backups.restore(tx, kept, progress)
    done(config, f"Restored {holds}.")
    if kept.exists():
        click.echo(f"What was there before is kept as {kept}")


def _dated(config: Config, folder: Path, stem: str) -> Path:
    stem += f"-{datetime.now(config.zone):%Y%m%d-%H%M%S}"
    files = (folder / (f"{stem}-{n}.db" if n > 1 else f"{stem}.db") for n in count(1))
    return next(file for file in files if not os.path.lexists(file))
