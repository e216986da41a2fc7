"""The hall's private keys, in its data folder. Each is made once, and every backup holds them."""

import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from door.base.files import commit_to_disk
from engine.drafts import Draft

PUSH_KEY = "web_push_key"
PATTERNS = ("ssh_host_*_key", PUSH_KEY)
_OWNER_ALONE = 0o600


def read_or_make(file: Path, make: Callable[[], bytes]) -> bytes:
    """Or raise OSError."""
    if not os.path.lexists(file):
        _write(file, make())
    if sys.platform != "win32" and (mode := stat.S_IMODE(file.stat().st_mode)) & ~stat.S_IRWXU:
        with suppress(OSError):
            file.chmod(mode & _OWNER_ALONE)
    return file.read_bytes()


def _write(file: Path, content: bytes) -> None:
    with Draft(file, content, mode=_OWNER_ALONE) as draft:
        if sys.platform != "win32" and os.geteuid() == 0:
            # A first run by root must not shut the hall's own user out.
            with suppress(OSError):
                os.lchown(draft.path, file.parent.stat().st_uid, -1)
        commit_to_disk(draft, unless_there=True)  # of two servers that start together, one wins
