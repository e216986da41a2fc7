"""A hall that several users share through its data folder's group."""

import os
import stat
from contextlib import suppress

from door.config import Config

_SHARED = stat.S_ISGID | stat.S_IWGRP


def share_new_files(config: Config) -> None:
    """Under the usual umask, whoever first made the database or the log would lock the rest out."""
    with suppress(OSError):
        if config.data.stat().st_mode & _SHARED == _SHARED:
            os.umask(os.umask(stat.S_IRWXO) & ~stat.S_IRWXG)
