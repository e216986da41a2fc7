"""`sysop backup` and `sysop restore`."""

import re
from contextlib import ExitStack
from pathlib import Path

import click

from door.base.config import Config
from door.base.errors import Problem
from door.base.text import counted
from door.db import backup_names
from door.db.backups import copying, kept_files
from door.db.existence import database_path
from door.db.failures import explained
from door.sysop import access, numbers, roster
from door.sysop.backups import restore as restoring
from door.sysop.backups.standing import Undone
from door.sysop.options import PATH, names_a_folder, with_config
from door.sysop.output import confirm, done, say, share_done, yes_option
from door.sysop.views import when

_MOST_NAMED = 10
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
    path = Path(target) if target else backup_names.own_folder(config)
    with explained(path):
        is_folder = not target or names_a_folder(target)
        _check_target(config, path, is_folder, keep, yes)
    with access.reading_as_stored(config) as tx, explained(path):
        older = _dated_in(path, copying.mark_of(tx.db)) if keep else []
    surplus = _surplus(config, older, keep - 1) if keep else []
    if surplus:
        count = counted(len(surplus), "older backup")
        confirm(yes, f"After this backup, delete {count}, up to {surplus[-1]}?")
    with access.reading_as_stored(config) as tx:
        click.echo(f"Reading {database_path(config)}", err=True)
        if is_folder:
            folder = backup_names.make_folder(config, path)
            path = backup_names.dated(folder, "dicehall", copying.zone_of(tx))
        with share_done("Copying") as progress:
            copying.back_up(tx, path, progress)
    click.echo(f"Wrote {path}")
    for old in surplus:  # only now that the new one is known to be sound
        try:
            old.unlink(missing_ok=True)
        except OSError as error:
            raise Problem(f"Cannot delete {old}: {error.strerror}.") from None
        click.echo(f"Deleted {old}")


def _check_target(config: Config, path: Path, is_folder: bool, keep: int | None, yes: bool) -> None:
    if copying.is_in_use(config, path):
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
        copying.back_up(tx, file, progress)
    click.echo(f"The hall as it was is kept as {file}")


def _surplus(config: Config, newest_first: list[Path], spared: int) -> list[Path]:
    """Oldest first. One that would restore makes way only for so many others that would."""
    surplus, sound = [], 0
    for number, file in enumerate(newest_first if len(newest_first) > spared else ()):
        if sound < spared and copying.would_restore(config, file):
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
        if dated and is_plain and copying.mark_in(file) in (mark, None):
            found.append((dated[1], file.stat().st_mtime_ns, file))
    return [file for *_, file in sorted(found, reverse=True)]


@click.command()
@click.argument("file", type=PATH)
@yes_option
@with_config
def restore(config: Config, file: Path, yes: bool) -> None:
    """Put a backup in the database's place. Nobody may be on.

    Every browser is signed out, turn clocks stop, and each move or challenge has its seven days
    again. If the present database can be read, its bans, mutes, passwords and SSH keys are kept,
    and so are the host keys. If it cannot, stop the server first.
    """
    if copying.is_in_use(config, file):
        raise Problem(f"{file} is the hall's own file. Name a backup.")
    restoring.require_nobody_on(config)
    with ExitStack() as cleanup:
        with share_done("Checking "):
            tx = cleanup.enter_context(copying.opened_backup(config, file))
        players, rounds = roster.count_players(tx), roster.count_rounds(tx)
        holds = f"{counted(players, 'player')} and {counted(rounds, 'round')}"
        last, undone = when(tx.zone, roster.last_call(tx)), restoring.would_undo(tx)
        for line in _consequences(undone, last):
            say(line)
        confirm(yes, f"Replace the hall in {config.data} with {holds} (last call: {last})?")
        kept = backup_names.dated(
            backup_names.default_folder(config), backup_names.REPLACED, tx.zone
        )
        with share_done("Restoring") as progress:
            restoring.restore(tx, kept, progress)
    done(config, f"Restored {holds}.")
    if kept.exists():
        click.echo(f"What was there before is kept as {kept}")
    # The same hall's keys, like its passwords, may have been changed since for good reason.
    files = kept_files.held_in(file)
    for written in kept_files.bring_back(config, files, kept, keeps_keys=undone is not None):
        click.echo(f"Brought back {written}")


def _consequences(undone: Undone | None, last_call: str) -> list[str]:
    signed_out = "Every browser is signed out."
    if undone is None:
        return [
            f"No later state of this hall can be read here, so all goes back to {last_call}.",
            f"That undoes any ban, mute or new password since then. {signed_out}",
        ]
    rounds, bankrolls = counted(undone.rounds, "round"), counted(undone.bankrolls, "bankroll")
    lines = [f"This undoes {rounds} begun since the backup, and changes {bankrolls}."]
    if undone.newcomers:
        lines.append(f"Players who came since are removed: {_some(undone.newcomers)}.")
    if undone.removed:
        lines.append(f"Players who were deleted or merged come back: {_some(undone.removed)}.")
    return [*lines, f"Bans, mutes, passwords and SSH keys stay as they are now. {signed_out}"]


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
