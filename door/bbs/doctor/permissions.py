"""Whether the hall's files can be used: by this user, and by the one who owns the data folder."""

import os
import shlex
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from door.base.config import Config
from door.bbs.doctor.finding import Finding
from door.bbs.launcher import launch_in
from door.db.existence import database_path

_READ, _RUN, _CHANGE = os.R_OK, os.R_OK | os.X_OK, os.R_OK | os.W_OK
_FILL = os.R_OK | os.W_OK | os.X_OK  # of a folder
_WORDS = {_READ: "read", _RUN: "run", _CHANGE: "write to", _FILL: "write in", os.X_OK: "enter"}
_LETTERS = {_READ: "r", _RUN: "rx", _CHANGE: "rw", _FILL: "rwx", os.X_OK: "x"}
_ROOM_NEEDED = 1 << 18  # bytes, for a new hall or a call's changes


def findings(config: Config, config_file: Path | None, doors: list[Path]) -> Iterator[Finding]:
    folder = _nearest_there(config.data)
    if not folder.is_dir():
        yield Finding(f"{folder} is not a folder.", "Move it, or change data under [hall].")
        return
    needs = {folder: _FILL}
    needs |= {Path(f"{database_path(config)}{side}"): _CHANGE for side in ("", "-wal", "-shm")}
    if config_file:
        needs[config_file.absolute()] = _READ
    for door in doors:
        needs[door] = _RUN
        if launch := launch_in(door):
            needs[launch.program] = _RUN
    wishes = {
        config.data / "dicehall.log": _CHANGE,
        _nearest_there(Path(config.bulletins.folder)): _FILL,
    }
    denials: dict[Finding, None] = {}
    for path, access in (wishes | needs).items():
        if os.path.lexists(path) and (denial := _denial(path, access, config, path in needs)):
            denials[denial] = None
    yield from denials or _room_findings(folder)


def _nearest_there(path: Path) -> Path:
    return next((each for each in (path, *path.parents) if os.path.lexists(each)), path)


def _denial(path: Path, access: int, config: Config, stops_play: bool) -> Finding | None:
    if not os.access(path, access):
        return _finding("You", path, access, stops_play)
    if sys.platform != "win32" and (owner := _other_owner(config.data)):
        name, user, groups = owner
        way = dict.fromkeys([*path.parents[::-1], *path.resolve().parents[::-1]], os.X_OK)
        for step, needed in (way | {path: access}).items():
            if not _allows(step.stat(), needed, user, groups):
                return _finding(f"{name}, who owns the data folder,", step, needed, stops_play)
    return None


def _finding(who: str, path: Path, access: int, stops_play: bool) -> Finding:
    remedy = (
        "Give it to the board's user with chown, or share it with that user's group: "
        f"chmod ug+{_LETTERS[access]} {shlex.quote(str(path))}"
    )
    if sys.platform == "win32":
        remedy = "Allow that to the board's account, under the file's Properties."
    return Finding(f"{who} cannot {_WORDS[access]} {path}.", remedy, stops_play)


def _other_owner(data: Path) -> tuple[str, int, list[int]] | None:
    """Most likely the board's user: a name, a number and groups. Root may do anything."""
    if sys.platform != "win32":
        import pwd

        with suppress(OSError):
            status = data.stat()
            if status.st_uid in (0, os.geteuid()):
                return None
            with suppress(KeyError):
                user = pwd.getpwuid(status.st_uid)
                return user.pw_name, user.pw_uid, os.getgrouplist(user.pw_name, user.pw_gid)
            return f"User {status.st_uid}", status.st_uid, [status.st_gid]
    return None


def _allows(status: os.stat_result, access: int, user: int, groups: list[int]) -> bool:
    shift = 6 if status.st_uid == user else 3 if status.st_gid in groups else 0
    return (status.st_mode >> shift) & access == access


def _room_findings(folder: Path) -> Iterator[Finding]:
    """Only a write shows a full disk or a quota."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(os.urandom(_ROOM_NEEDED))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        yield Finding(
            f"Cannot write in {folder}: {error.strerror}.",
            "Free some room on that disk, or change data under [hall].",
        )
