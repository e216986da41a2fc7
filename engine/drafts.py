"""Replacing a file whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Self


class Draft:
    """A new file beside `target`, which `commit` renames to it. Use it in a `with` block.

    Readers see the old file or the new, and one that has the old file open or mapped keeps it.
    A draft that is not committed is removed as the block ends.

    `mode` is subject to the umask. A `sole_writer` always uses the same name for its draft, and so
    clears away the one that a killed process left.
    """

    def __init__(
        self, target: Path, content: bytes = b"", *, mode: int = 0o666, sole_writer: bool = False
    ) -> None:
        self.target = target
        suffix = "new" if sole_writer else os.urandom(4).hex()
        self.path = target.parent / f".{target.name}.{suffix}"
        self._content, self._mode, self._sole_writer = content, mode, sole_writer

    def __enter__(self) -> Self:
        if self._sole_writer:
            self.path.unlink(missing_ok=True)
        # Exclusive, so that a link left under the draft's name is never written through.
        stream = open(self.path, "xb", opener=self._open)
        try:
            with stream:
                stream.write(self._content)
        except BaseException:
            self._discard()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self._discard()

    def commit(self) -> None:
        self.path.replace(self.target)

    def _open(self, path: str, flags: int) -> int:
        return os.open(path, flags, self._mode)

    def _discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def write_whole(target: Path, content: bytes, *, mode: int = 0o666) -> None:
    """Write a draft and commit it. An OSError names `target`, and not its draft."""
    try:
        with Draft(target, content, mode=mode) as draft:
            draft.commit()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from None
