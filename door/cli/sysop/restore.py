"""`sysop restore`."""

from contextlib import ExitStack
from pathlib import Path

import click

from door.base.config import Config
from door.base.errors import Problem
from door.base.text import counted
from door.db import backup_names
from door.db.backups import copying, kept_files
from door.sysop import roster
from door.sysop.backups import restore as restoring
from door.sysop.backups.standing import Undone
from door.sysop.options import PATH, with_config
from door.sysop.output import confirm, done, say, share_done, yes_option
from door.sysop.views import when

_MOST_NAMED = 10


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
        players, rounds = len(roster.names(tx)), roster.count_rounds(tx)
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
