"""Writing the hall's files: whole or not at all, and usable by the board whoever makes them."""

import errno
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from engine.drafts import Draft


def commit_to_disk(draft: Draft, *, unless_there: bool = False) -> None:
    """Commit it so that it outlasts a power cut, which takes a sync of its folder as well."""
    _sync(draft.path, os.O_RDWR)
    if not (unless_there and _is_linked(draft)):
        draft.commit()
    sync_folder(draft.target.parent)


def _is_linked(draft: Draft) -> bool:
    """Unlike a renaming, a link leaves alone a file that is there. Some file systems have none."""
    try:
        os.link(draft.path, draft.target)
    except OSError as error:
        return isinstance(error, FileExistsError)
    return True


def sync_folder(folder: Path) -> None:
    if sys.platform == "win32":  # which cannot open a folder
        return
    try:
        _sync(folder, os.O_RDONLY)
    except OSError as error:
        # Some file systems cannot sync a folder, and a drop box cannot be opened.
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.EACCES):
            raise


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def share_like(path: Path, model: Path, also: int = 0) -> None:
    """Give `path` the owner and the permissions of `model`, as far as this user may."""
    if sys.platform == "win32":
        return
    with suppress(OSError):
        wanted = model.stat()
        if not path.is_symlink():
            path.chmod(stat.S_IMODE(wanted.st_mode) | also)
            os.lchown(path, wanted.st_uid if os.geteuid() == 0 else -1, wanted.st_gid)
