"""One turn at any table whose rounds are kept: ask, commit, and only then show."""

import asyncio
import logging
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager

from door.errors import Refused, StoreFailure
from door.play.tables.saved import SavedTable
from door.play.tables.table import Views
from door.screens.exits import AskAgain, ToMenu
from door.screens.games.base import GameScreen
from door.screens.showing import show_views
from door.screens.visit import Visit
from engine.moves import IllegalMove

log = logging.getLogger(__name__)

NOT_SAVED = "The hall could not save that, so it did not happen. Nothing is lost."
_PATIENCE = 1.0  # seconds that a move may take before the caller is told why


@contextmanager
def forgiving(visit: Visit) -> Iterator[None]:
    """A request that goes wrong costs nothing: the caller gets a reason, and is asked again."""
    try:
        yield
    except AskAgain:
        pass
    except (IllegalMove, Refused) as reason:
        visit.display.warn(str(reason))
    except StoreFailure as failure:
        log.error("%s", failure)
        visit.display.warn(NOT_SAVED)


async def commit_and_show(screen: GameScreen, table: SavedTable, move: Awaitable[Views]) -> None:
    visit = screen.visit
    notice = asyncio.get_running_loop().call_later(_PATIENCE, _say_saving, visit)
    try:
        views = await move
    finally:
        notice.cancel()
    visit.hall.load.count_move()
    await show_committed(screen, table, views)


def _say_saving(visit: Visit) -> None:
    if not visit.hall.load.busy:  # or saying so would only add to the load
        visit.display.announce("One moment: the hall's records are busy.")
        visit.display.paint()
        visit.display.hush()


async def show_committed(
    screen: GameScreen, table: SavedTable, views: Views, *, at_once: bool = False
) -> None:
    visit, last = screen.visit, views[-1]
    if last.over:
        visit.rounds += 1
        visit.net += last.net
        if not visit.is_guest:
            visit.hall.publisher.changed()
    try:
        await show_views(screen, views, at_once=at_once)
    finally:
        # Only now, or the status row would give the result away while the dice are still rolling.
        visit.bankroll = table.bankroll


async def leave_table() -> None:
    raise ToMenu
