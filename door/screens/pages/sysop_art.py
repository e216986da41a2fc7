"""Showing a sysop's own picture in place of one of ours."""

import asyncio
import logging
from functools import lru_cache
from pathlib import Path

from door.screens.call.call import Call
from door.screens.call.places import fixed
from door.ui.canvas import Cells
from door.ui.colours import BLACK
from door.ui.drawing.boxes import MESSAGE_ROW
from door.ui.page import Scene
from door.ui.parts.pictures import Art

log = logging.getLogger(__name__)

_HEIGHT = MESSAGE_ROW + 1  # the message row is blank while there is nothing to say
_STEP = 4  # rows that tall art scrolls by


async def show_art(call: Call, path: str) -> bool:
    """Show the file, scrolling if it is tall. False if ours should be shown instead."""
    if not path or call.console.profile.plain:
        return False
    try:
        rows = await asyncio.to_thread(_read, Path(path))
    except OSError as error:
        log.warning("Cannot read the art file %s: %s", path, error.strerror)
        return False
    if not rows:
        return False
    overflow = max(0, len(rows) - _HEIGHT)
    for top in [*range(0, overflow if call.animates else 0, _STEP), overflow]:
        art = Art(rows[top : top + _HEIGHT])
        call.display.show(fixed(Scene("", BLACK, [art], framed=False)))
        if top < overflow:
            await call.waiter.frame(call.options.chosen.delay * (1 if top else 3))
    return True


def _read(path: Path) -> tuple[Cells, ...]:
    return _parsed(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _parsed(path: Path, changed: int) -> tuple[Cells, ...]:
    from door.ui.art_files import LARGEST_FILE, read_art

    with path.open("rb") as file:
        return read_art(file.read(LARGEST_FILE))
