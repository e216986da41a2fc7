"""Where backups lie, and what they are called."""

import os
from datetime import datetime, tzinfo
from itertools import count
from pathlib import Path

from door.config import Config
from door.files import share_like, sync_folder
from door.store.db.failures import explained

UNSOUND = "unsound-"  # starts the name of one that `restore` would refuse
REPLACED = "replaced"  # and this, that of whatever a restore found in its way


def default_folder(config: Config) -> Path:
    return made(config, config.data / "backups")


def daily_folder(config: Config) -> Path:
    return Path(config.backups.folder or config.data / "backups")


def made(config: Config, folder: Path) -> Path:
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


def newest(config: Config) -> Path | None:
    found = [
        file
        for folder in {config.data / "backups", daily_folder(config)}
        for file in folder.glob("*.db")
        if file.is_file() and not file.name.startswith((".", UNSOUND, REPLACED))
    ]
    return max(found, key=lambda file: file.stat().st_mtime_ns, default=None)


def how_to_restore(config: Config) -> str:
    if file := newest(config):
        return f"Put it back, or give `dicehall sysop restore` the newest backup, {file}."
    return f"Put it back, or restore a backup; there is none in {daily_folder(config)}."
