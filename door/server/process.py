"""What every process of the server does alike: its event loop, its upkeep and its closing."""

import asyncio
import gc
import logging
import sys
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from door.base.config import Config
from door.base.stopping import exit_within, on_stop_signal
from door.core.hall.hall import Hall
from door.server.limits import raise_descriptor_limit, within_select_limit
from door.server.warm_up import warm_up

log = logging.getLogger(__name__)

CLOSING = "The hall is closing now. Everything is saved; please call again soon."
FAREWELL_SECONDS = 3.0
_CLOSING_SECONDS = 4.5
# A collection stops every caller, for a third of a second in a crowd, and finds little, as calls
# leave no cycles. So one waits until there are this many more objects. Python's own figure is 700.
_GROWTH_WHEN_CALM, _GROWTH_WHEN_BUSY = 100_000, 2_000_000
_LOOK_SECONDS = 10


class Told:
    """What the process has been told to do, by signals."""

    def __init__(self) -> None:
        self.to_stop, self.to_reload = asyncio.Event(), asyncio.Event()


def run_process(config: Config, serve: Callable[[Config, Told], Coroutine[Any, Any, None]]) -> None:
    raise_descriptor_limit(config)
    loop_factory = _fastest_loop
    if sys.platform == "win32" and config.in_league:
        # Windows' usual loop cannot watch the league's socket, and this one holds far fewer.
        loop_factory, config = asyncio.SelectorEventLoop, within_select_limit(config)

    async def main() -> None:
        told = Told()
        on_stop_signal(told.to_stop.set, on_hup=told.to_reload.set)
        await serve(config, told)

    with asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(main())


def prepare_for_a_crowd(hall: Hall) -> None:
    warm_up(hall)
    gc.collect()
    gc.freeze()
    gc.set_threshold(_GROWTH_WHEN_BUSY)
    hall.chores.every(_LOOK_SECONDS, partial(_collect_if_calm, hall))


async def _collect_if_calm(hall: Hall) -> None:
    if gc.get_count()[0] > _GROWTH_WHEN_CALM and not hall.meter.busy:
        gc.collect()


def begin_closing() -> None:
    log.info("Closing")
    exit_within(_CLOSING_SECONDS)


def _fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
