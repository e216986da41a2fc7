"""Where the database is, and knowing that it was there, so that no lost one is begun afresh."""

from contextlib import suppress
from pathlib import Path

from door.base.config import Config
from door.base.errors import DatabaseGone
from door.base.privacy import PRIVATE
from door.db import backup_names

FILE_NAME = "dicehall.db"

_MARKER = "hall-exists.txt"
_WHY = f"While this file is here, Dice Hall will not start a new hall in place of {FILE_NAME}.\n"


def database_path(config: Config) -> Path:
    return config.data / FILE_NAME


def note_hall(config: Config) -> None:
    """Only once the database holds one, or a door that starts meanwhile would take it for lost."""
    with suppress(OSError):
        if not (marker := config.data / _MARKER).exists():
            marker.touch(PRIVATE)
            marker.write_text(_WHY)


def has_held_hall(config: Config) -> bool:
    """The marker may have gone with the whole folder, and earlier releases left none."""
    with suppress(OSError):
        return (config.data / _MARKER).exists() or _has_traces(config)
    return False


def _has_traces(config: Config) -> bool:
    if backup_names.newest(config):
        return True
    log = config.data / "dicehall.log"  # where the releases that left no marker noted each call
    return log.exists() and b" came in by " in log.read_bytes()


def require_not_lost(config: Config) -> None:
    """Before SQLite opens it, which would throw away the side files of an emptied one."""
    if has_held_hall(config):
        try:
            is_empty = database_path(config).stat().st_size == 0
        except OSError as error:
            is_empty = isinstance(error, FileNotFoundError)
        if is_empty:
            raise lost(config)


def lost(config: Config) -> DatabaseGone:
    path = database_path(config)
    return DatabaseGone(
        f"{path} is {'empty' if path.exists() else 'missing'}, but this folder has held a hall, "
        f"so no new one was begun. {backup_names.how_to_restore(config)} "
        "For a new hall, use a new folder."
    )
