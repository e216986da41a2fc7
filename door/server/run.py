"""`serve`, from opening the hall to closing it."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from door.config import Config
from door.play.hall import Hall
from door.screens.answer import answer
from door.server.garbage import collecting_garbage
from door.server.limits import raise_descriptor_limit
from door.server.server import Server
from door.stopping import exit_within, on_stop_signal

log = logging.getLogger(__name__)

_CLOSING = "The hall is closing now. Everything is saved; please call again soon."


def run_server(
    config: Config, host: str, port: int, rlogin_port: int | None, say: Callable[[str], None]
) -> None:
    raise_descriptor_limit(config.limits.connections + len(config.nodes))
    with asyncio.Runner(loop_factory=partial(_fastest_loop, config.in_league)) as runner:
        runner.run(_serve(config, host, port, rlogin_port, say))


async def _serve(
    config: Config, host: str, port: int, rlogin_port: int | None, say: Callable[[str], None]
) -> None:
    stopping = asyncio.Event()
    on_stop_signal(stopping.set, heed_nohup=True)
    async with Hall.open(config) as hall:
        server = Server(config, partial(answer, hall))
        server.start(host, port, rlogin_port)
        league = asyncio.create_task(_run_league(hall)) if config.in_league else None
        with collecting_garbage():
            for each in server.ports:
                log.info("Listening for %s", each)
                say(f"Listening for {each}")
            await stopping.wait()

            log.info("Closing")
            exit_within(4.5)
            await server.stop_accepting()
            hall.dismiss(_CLOSING)
            if league:
                league.cancel()
            await server.finish(3)
            if league:
                await asyncio.wait([league])


async def _run_league(hall: Hall) -> None:
    try:
        await hall.keep_league()
    except Exception:
        log.exception("The league has stopped until the server is restarted")


def _fastest_loop(in_league: bool) -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        # On Windows the league needs a selector, which holds far fewer callers than the default.
        return asyncio.SelectorEventLoop() if in_league else asyncio.new_event_loop()
    return uvloop.new_event_loop()
