"""Copying and comparing the descriptors that a host hands over, on any system but Windows."""

import errno
import fcntl
import os
import stat
import sys

assert sys.platform != "win32"

_FIRST_FREE = 3  # past the standard ones, even if the host has closed those


def copy(descriptor: int) -> int:
    return fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, _FIRST_FREE)


def copy_socket(descriptor: int) -> int:
    if not stat.S_ISSOCK(os.fstat(descriptor).st_mode):
        raise OSError(errno.ENOTSOCK, os.strerror(errno.ENOTSOCK))
    return copy(descriptor)


def may_be_same(one: int, other: int) -> bool:
    return os.path.sameopenfile(one, other)
