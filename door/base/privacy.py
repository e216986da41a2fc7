"""Keeping the files that hold secrets from other users. A file's owner and group keep access."""

import logging
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from door.base.config import Config

log = logging.getLogger(__name__)

PRIVATE = 0o660  # for a new file, less the umask
_SHARED = stat.S_ISGID | stat.S_IWGRP


def keep_private(config: Config, database: Path) -> None:
    """Mend whatever an earlier release, an editor or a copy has left open to everyone."""
    if sys.platform == "win32":
        return
    real = os.path.realpath(database)  # the side files lie beside it, and not beside a link
    files = [Path(real + side) for side in ("", "-wal", "-shm", "-journal")]
    files += [config.data / "dicehall.log", config.data / "dicehall.log.1"]
    if exposed := [file for file in files if _is_exposed(file)]:
        with suppress(OSError):
            exposed += filter(_is_exposed, (config.data / "backups").glob("*.db*"))
    for file in exposed:
        if file == files[0] or not file.is_symlink():
            close_to_others(file)
    if config.source and config.has_secrets and _is_exposed(file := Path(config.source)):
        exposed.append(file)
        if share_with_hall(file, config.data):
            close_to_others(file)
    for file in filter(_is_exposed, exposed):
        log.warning(
            "Any user can read %s. Give it to the hall's user or group, then `chmod o=` it.", file
        )


def share_new_files(config: Config) -> None:
    """In a data folder that a group shares, whoever first made a file would lock the rest out."""
    with suppress(OSError):
        if config.data.stat().st_mode & _SHARED == _SHARED:
            os.umask(os.umask(stat.S_IRWXO) & ~stat.S_IRWXG)


def close_to_others(file: Path) -> None:
    with suppress(OSError):
        file.chmod(stat.S_IMODE(file.stat().st_mode) & ~stat.S_IRWXO)


def share_with_hall(file: Path, data: Path) -> bool:
    """Give the file the data folder's group. True if the hall's users need no more to read it."""
    if sys.platform == "win32":
        return True
    try:
        own, hall = file.stat(), data.stat()
        is_owners = hall.st_uid in (0, own.st_uid)
        if is_owners and not hall.st_mode & stat.S_IWGRP:
            return True
        if not is_owners and not _is_member(hall.st_uid, hall.st_gid):
            return False
        if own.st_gid != hall.st_gid:
            os.chown(file, -1, hall.st_gid)
            # The new group may do only what it could already, as anyone could.
            file.chmod(stat.S_IMODE(own.st_mode) & ~stat.S_IWGRP)
        return bool(own.st_mode & stat.S_IRGRP)
    except OSError:
        return False


def _is_member(user: int, group: int) -> bool:
    if sys.platform == "win32":
        return False
    import pwd

    try:
        entry = pwd.getpwuid(user)
    except KeyError:
        return user == group  # a container's user, who has only numbers
    return group in os.getgrouplist(entry.pw_name, entry.pw_gid)


def _is_exposed(file: Path) -> bool:
    try:
        mode = file.stat().st_mode
    except OSError:
        return False
    return stat.S_ISREG(mode) and bool(mode & stat.S_IRWXO)
