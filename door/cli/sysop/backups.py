"""`sysop backup`."""

import re
from pathlib import Path

import click

from door.base.config import Config
from door.base.errors import Problem
from door.base.text import counted
from door.db import backup_names
from door.db.backups import copying as backups
from door.db.existence import database_path
from door.db.failures import explained
from door.sysop import access, numbers
from door.sysop.options import names_a_folder, with_config
from door.sysop.output import confirm, share_done, yes_option

_DATED = re.compile(r"dicehall-([0-9]{8}-[0-9]{6})(-[0-9]+)?\.db")


@click.command()
@click.argument("target", metavar="[FILE]", required=False)
@click.option(
    "--keep",
    type=numbers.KEPT,
    metavar="N",
    help="Then delete all but the newest N of this hall's dated backups in that folder.",
)
@yes_option
@with_config
def backup(config: Config, target: str | None, keep: int | None, yes: bool) -> None:
    """Take a checked copy of the hall.

    A copy that is damaged, or whose books do not balance, is named unsound-* and displaces no
    other. The command then exits 2.

    FILE may be a folder, for a dated file in it. The default is backups, in the data folder.
    """
    path = Path(target) if target else config.data / "backups"
    with explained(path):
        is_folder = not target or names_a_folder(target)
        _check_target(config, path, is_folder, keep, yes)
    with access.reading_as_stored(config) as tx, explained(path):
        older = _dated_in(path, backups.mark_of(tx.db)) if keep else []
    surplus = _surplus(config, older, keep - 1) if keep else []
    if surplus:
        count = counted(len(surplus), "older backup")
        confirm(yes, f"After this backup, delete {count}, up to {surplus[-1]}?")
    with access.reading_as_stored(config) as tx:
        click.echo(f"Reading {database_path(config)}", err=True)
        if is_folder:
            folder = backup_names.made(config, path)
            path = backup_names.dated(folder, "dicehall", backups.zone_of(tx))
        with share_done("Copying") as progress:
            backups.back_up(tx, path, progress)
    click.echo(f"Wrote {path}")
    for old in surplus:  # only now that the new one is known to be sound
        try:
            old.unlink(missing_ok=True)
        except OSError as error:
            raise Problem(f"Cannot delete {old}: {error.strerror}.") from None
        click.echo(f"Deleted {old}")


def _check_target(config: Config, path: Path, is_folder: bool, keep: int | None, yes: bool) -> None:
    if backups.is_in_use(config, path):
        raise Problem(f"{path} is the hall's own file. Name another.")
    if is_folder:
        if path.exists() and not path.is_dir():
            raise Problem(f"{path} is not a folder.")
    elif keep:
        raise Problem(f"--keep is for a folder of dated backups, and {path} is not a folder.")
    elif path.is_file():
        confirm(yes, f"Replace {path}?")
    elif path.exists():
        raise Problem(f"{path} is neither a file nor a folder.")


def back_up_before(config: Config, act: str) -> None:
    """So that `restore` can undo it. --keep leaves such a file alone."""
    with access.reading(config) as tx, share_done("Backing up") as progress:
        file = backup_names.dated(backup_names.default_folder(config), f"before-{act}", tx.zone)
        backups.back_up(tx, file, progress)
    click.echo(f"The hall as it was is kept as {file}")


def _surplus(config: Config, newest_first: list[Path], spared: int) -> list[Path]:
    """Oldest first. One that would restore makes way only for so many others that would."""
    surplus, sound = [], 0
    for number, file in enumerate(newest_first if len(newest_first) > spared else ()):
        if sound < spared and backups.would_restore(config, file):
            sound += 1
        elif number >= spared:
            surplus.append(file)
    return surplus[::-1]


def _dated_in(folder: Path, mark: bytes | None) -> list[Path]:
    """This hall's backups that this command dated, newest first."""
    found = []
    for file in folder.iterdir() if folder.is_dir() else ():
        dated = _DATED.fullmatch(file.name)
        is_plain = file.is_file() and not file.is_symlink()
        if dated and is_plain and backups.mark_in(file) in (mark, None):
            found.append((dated[1], file.stat().st_mtime_ns, file))
    return [file for *_, file in sorted(found, reverse=True)]
