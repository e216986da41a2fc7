"""Writing the hall's files: whole or not at all, and usable by the board whoever makes them."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from engine._drafts import Draft, write_whole

__all__ = ["Draft", "share_like", "write_whole"]


def share_like(path: Path, model: Path, also: int = 0) -> None:
    """Give `path` the owner and the permissions of `model`, as far as this user may."""
    if sys.platform == "win32":
        return
    with suppress(OSError):
        wanted = model.stat()
        if not path.is_symlink():
            path.chmod(stat.S_IMODE(wanted.st_mode) | also)
            os.lchown(path, wanted.st_uid if os.geteuid() == 0 else -1, wanted.st_gid)
