"""Where backups lie, and what they are called."""

import os
import re
import zlib
from datetime import datetime, tzinfo
from itertools import count
from pathlib import Path

from door.base.config import Config
from door.base.files import share_like, sync_folder
from door.db.failures import explained
from door.db.tx import Tx

DAILY_LOCK = "backup"  # held while the day's is being made
_UNSOUND = "unsound-"  # starts the name of one that `restore` would refuse
REPLACED = "replaced"  # starts the name of the database that a restore replaced


def own_folder(config: Config) -> Path:
    return config.data / "backups"


def default_folder(config: Config) -> Path:
    """`own_folder`, made if it is missing."""
    return make_folder(config, own_folder(config))


def daily_folder(config: Config) -> Path:
    return Path(config.backups.folder or own_folder(config))


def make_folder(config: Config, folder: Path) -> Path:
    with explained(folder):
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            share_like(folder, config.data)
            sync_folder(folder.parent)
    return folder


def dated(folder: Path, stem: str, zone: tzinfo | None) -> Path:
    """A name that no file has."""
    stem += f"-{datetime.now(zone):%Y%m%d-%H%M%S}"
    files = (folder / (f"{stem}-{n}.db" if n > 1 else f"{stem}.db") for n in count(1))
    return next(file for file in files if not os.path.lexists(file))


def daily_due(tx: Tx) -> Path | None:
    """Where today's is to go; None if it has been made."""
    mark = tx.value("SELECT lower(hex(mark)) FROM file_mark")[:6]
    file = daily_folder(tx.config) / _daily_name(tx.config, tx.today, mark)
    return None if is_made(file) else file


def is_made(file: Path) -> bool:
    return os.path.lexists(file) or os.path.lexists(kept_apart(file))


def kept_apart(file: Path) -> Path:
    return file.with_name(_UNSOUND + file.name)


def of_every_day(daily: Path) -> list[Path]:
    """The files whose names are the same as this one's, but for the day."""
    return list(daily.parent.glob(re.sub(r"\d{4}-\d\d-\d\d", "????-??-??", daily.name, count=1)))


def _daily_name(config: Config, day: str, mark: str) -> str:
    """The name stands for the data folder and the database, so that halls can share a folder."""
    folder = zlib.crc32(os.fsencode(os.path.realpath(config.data))) & 0xFFFFFF
    return f"daily-{day}-{folder:06x}-{mark}.db"


def newest(config: Config) -> Path | None:
    own = own_folder(config).glob("*.db")
    dailies = daily_folder(config).glob(_daily_name(config, "*", "*"))
    found = [
        file for file in (*own, *dailies) if not file.name.startswith((".", _UNSOUND, REPLACED))
    ]
    return max(filter(Path.is_file, found), key=lambda file: file.stat().st_mtime_ns, default=None)


def how_to_restore(config: Config) -> str:
    if file := newest(config):
        return f"Put it back, or give `dicehall sysop restore` the newest backup, {file}."
    return f"Put it back, or restore a backup; there is none in {daily_folder(config)}."
