"""Showing a sysop's own picture in place of one of ours."""

import asyncio
import errno
import logging
import stat
from functools import lru_cache
from pathlib import Path

from door.base.log import SPARINGLY
from door.call.call import Call
from door.ui.cells import HEIGHT, Cells
from door.ui.colours import BLACK
from door.ui.page import Scene
from door.ui.parts.art import Art

log = logging.getLogger(__name__)

_LOOK_SECONDS = 2.0  # before any of the picture scrolls away or is covered
_STEP = 4  # rows that tall art scrolls by


async def show_art(call: Call, path: str, caption: str) -> bool:
    """Show the file, scrolling if it is tall. False if ours should be shown instead.

    `caption` is the prompt or message that will follow.
    """
    if not (rows := await read_art(call, path)):
        return False
    overflow = max(0, len(rows) - HEIGHT)
    for top in [*range(0, overflow, _STEP if call.animates else HEIGHT), overflow]:
        art = Art(rows[top : top + HEIGHT])
        call.display.show(Scene("", BLACK, [art], framed=False))
        if top < overflow:
            is_scrolling = top > 0 and call.animates
            seconds = call.options.chosen.delay if is_scrolling else _LOOK_SECONDS
        else:
            seconds = 0 if art.room_for(caption) else _LOOK_SECONDS
        if seconds and not await call.waiter.frame(seconds):
            call.display.show(Scene("", BLACK, [Art(rows[overflow:])], framed=False))
            break
    return True


async def read_art(call: Call, path: str) -> tuple[Cells, ...]:
    """No rows if there is nothing that this caller can be shown."""
    if not path or call.console.profile.plain:
        return ()
    try:
        return await asyncio.to_thread(_read, Path(path))
    except OSError as error:
        log.warning("Cannot read the art file %s: %s", path, error.strerror, extra=SPARINGLY)
        return ()


def _read(path: Path) -> tuple[Cells, ...]:
    found = path.stat()
    if not stat.S_ISREG(found.st_mode):  # reading a pipe might never end
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    return _parsed(path, found.st_mtime_ns)


@lru_cache(maxsize=4)
def _parsed(path: Path, changed: int) -> tuple[Cells, ...]:
    from door.ui.art.reader import read_art_file

    return read_art_file(path)
