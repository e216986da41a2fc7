"""Checking the files and folders that the settings name."""

import stat
from collections.abc import Iterator
from pathlib import Path

from door.base.config import Config


def config_faults(config: Config) -> Iterator[str]:
    """Those that loading it does not find."""
    files = {
        "hall.opening_art": config.hall.opening_art,
        "hall.menu_art": config.hall.menu_art,
        "hall.farewell_art": config.hall.farewell_art,
        "hall.logo": config.hall.logo,
        "league.ca_file": config.league.ca_file,
    }
    for setting, file in files.items():
        if file and (fault := _unreadable(Path(file))):
            yield f"{setting} names {file}, and {fault}."
    folder = Path(config.bulletins.folder)
    if folder.exists() and not folder.is_dir():
        yield f"bulletins.folder names {folder}, which is not a folder."


def _unreadable(file: Path) -> str:
    try:
        if not stat.S_ISREG(file.stat().st_mode):
            return "there is no such file"
        file.open("rb").close()
    except (FileNotFoundError, NotADirectoryError):
        return "there is no such file"
    except OSError as error:
        return f"it cannot be read: {error.strerror}"
    return ""
