"""A note, in the data folder, of each board that has been set up to use it."""

import os
from pathlib import Path

import msgspec

from engine.drafts import write_whole

_FILE_NAME = "hosts.json"


class Install(msgspec.Struct, frozen=True):
    host: str
    tag: str
    config_file: str


def installs_in(data: Path) -> list[Install]:
    """It only feeds advice, so one that cannot be read counts as empty."""
    return _read(data / _FILE_NAME) or []


def _read(file: Path) -> list[Install] | None:
    try:
        return msgspec.json.decode(file.read_bytes(), type=list[Install])
    except (OSError, ValueError, msgspec.MsgspecError):
        return None


def note_install(data: Path, new: Install) -> None:
    """A config file has one tag, so an earlier note under another tag is out of date."""
    file = data / _FILE_NAME
    if os.path.lexists(file) and not _read(file):
        return  # some other program's
    kept = [
        old
        for old in installs_in(data)
        if old != new and (old.config_file != new.config_file or old.tag == new.tag)
    ]
    write_whole(file, msgspec.json.encode([*kept, new]) + b"\n")
