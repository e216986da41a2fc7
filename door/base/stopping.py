"""Being told to stop, and being sure to."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable

log = logging.getLogger(__name__)


def on_stop_signal(stop: Callable[[], None], on_hup: Callable[[], None] | None = None) -> None:
    """SIGHUP is one too, unless `on_hup` is given."""
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
    else:
        handlers = {signal.SIGINT: stop, signal.SIGTERM: stop, signal.SIGHUP: on_hup or stop}
        for number, handler in handlers.items():
            loop.add_signal_handler(number, handler)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, handlers)  # a threaded host may block them


def exit_within(seconds: float, last_act: Callable[[], None] = lambda: None) -> None:
    """Whatever is stuck, a locked database say. Nothing is lost: all that was shown was saved."""

    def cut_short() -> None:
        last_act()
        log.warning("Exiting without waiting any longer for the hall to close")
        os._exit(0)

    timer = threading.Timer(seconds, cut_short)
    timer.daemon = True
    timer.start()
