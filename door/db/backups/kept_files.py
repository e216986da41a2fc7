"""The files that a backup holds beside the database: the hall's keys, the config, and its art."""

import logging
from contextlib import closing
from pathlib import Path

import apsw
from msgspec import Struct

from door.base import key_files
from door.base.config import Config
from door.base.files import commit_to_disk, share_like
from door.db import backup_names
from door.db.connect import open_alone
from door.db.failures import explained
from engine.drafts import Draft

log = logging.getLogger(__name__)

LARGEST = 1 << 22  # bytes; the hall uses no file that is larger


class KeptFile(Struct, frozen=True):
    name: str  # a relative path
    content: bytes

    @property
    def is_key(self) -> bool:
        return _is_key(Path(self.name))


def in_use(config: Config) -> list[KeptFile]:
    hall = config.hall
    named = (config.source, hall.opening_art, hall.menu_art, hall.farewell_art, hall.logo)
    paths = [
        *(key for pattern in key_files.PATTERNS for key in config.data.glob(pattern)),
        *map(Path, filter(None, (*named, config.league.ca_file))),
    ]
    found = []
    for path in paths:
        try:
            if path.is_file() and path.stat().st_size <= LARGEST:
                found.append(KeptFile(_name_of(config, path), path.read_bytes()))
        except OSError as error:
            log.warning("No backup by this user can hold %s: %s.", path, error.strerror)
    return found


def _is_key(path: Path) -> bool:
    return any(map(path.match, key_files.PATTERNS))


def _name_of(config: Config, path: Path) -> str:
    """As the config names it, where it can, so that the two still fit when they are restored."""
    if _is_key(path):
        return path.name
    home = Path(config.source).parent
    return _inside(path.relative_to(home) if path.is_relative_to(home) else path)


def _inside(path: Path) -> str:
    """A name that cannot lead out of the folder that it is put in."""
    return "/".join(part for part in path.parts if part not in (path.anchor, ".."))


def put_in(copy: apsw.Connection, files: list[KeptFile]) -> None:
    with copy:
        drop(copy)
        copy.execute("CREATE TABLE kept_files (name TEXT NOT NULL, content BLOB NOT NULL) STRICT")
        rows = [(file.name, file.content) for file in files]
        copy.executemany("INSERT INTO kept_files VALUES (?, ?)", rows)


def held_in(backup: Path) -> list[KeptFile]:
    """Empty if an earlier release made it."""
    with explained(backup), closing(open_alone(backup)) as db:
        if not db.table_exists("main", "kept_files"):
            return []
        rows = db.execute("SELECT name, content FROM kept_files")
        return [KeptFile(_inside(Path(name)), content) for name, content in rows]


def drop(db: apsw.Connection) -> None:
    """Wiped, as more users may read the hall's database than its keys."""
    db.execute("PRAGMA secure_delete = ON; DROP TABLE IF EXISTS kept_files").fetchall()


def bring_back(
    config: Config, files: list[KeptFile], beside: Path, *, keeps_keys: bool
) -> list[Path]:
    """Write those that the hall lacks, and say which. No config or art in use is touched.

    A key that is in the way stays if `keeps_keys`, and otherwise moves `beside` that file.
    """
    present, written = in_use(config), []
    for file in files:
        if file in present:
            continue
        folder = config.data if file.is_key else config.data / "restored"
        target = folder / file.name
        backup_names.make_folder(config, target.parent)
        with explained(target):
            if file.is_key and target.exists():
                if keeps_keys:
                    continue
                target.replace(beside.with_suffix(f".{file.name}"))
            with Draft(target, file.content, mode=0o600, sole_writer=True) as draft:
                share_like(draft.path, config.data)  # so that root leaves it to the hall's user
                draft.path.chmod(0o600)
                commit_to_disk(draft)
        written.append(target)
    return written
