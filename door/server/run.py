"""`serve`, from opening the hall to closing it."""

import asyncio
import logging
import sys
from collections.abc import Callable
from functools import partial

from door.config import Config
from door.play.hall import Hall
from door.screens.answer import answer
from door.server.announce import announce
from door.server.garbage import collecting_garbage
from door.server.limits import raise_descriptor_limit, within_select_limit
from door.server.server import Server
from door.server.warm_up import warm_up
from door.stopping import exit_within, on_stop_signal

log = logging.getLogger(__name__)

_CLOSING = "The hall is closing now. Everything is saved; please call again soon."


def run_server(
    config: Config,
    host: str,
    port: int,
    rlogin_port: int | None,
    ssh_port: int | None,
    web_port: int | None,
    say: Callable[[str], None],
) -> None:
    raise_descriptor_limit(config.limits.connections + len(config.nodes))
    loop_factory = _fastest_loop
    if sys.platform == "win32" and config.in_league:
        # Windows' usual loop cannot watch the league's socket, and this one holds far fewer.
        loop_factory, config = asyncio.SelectorEventLoop, within_select_limit(config)
    with asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(_serve(config, host, port, rlogin_port, ssh_port, web_port, say))


async def _serve(
    config: Config,
    host: str,
    port: int,
    rlogin_port: int | None,
    ssh_port: int | None,
    web_port: int | None,
    say: Callable[[str], None],
) -> None:
    stopping = asyncio.Event()
    on_stop_signal(stopping.set, heed_nohup=True)
    async with Hall.open(config) as hall:
        server = Server(config, partial(answer, hall))
        server.start(host, port, rlogin_port)
        fingerprints = {}
        if ssh_port is not None:
            from door.server.ssh.entrance import SshEntrance

            entrance = SshEntrance(hall, server)
            entrance.open(host, ssh_port)
            fingerprints = entrance.fingerprints
        if web_port is not None:
            from door.server.web.site import Site

            await Site(hall, server).open(host, web_port)
        league = asyncio.create_task(_run_league(hall)) if config.in_league else None
        warm_up(hall, browsers=web_port is not None)
        with collecting_garbage():
            announce(server.ports, fingerprints, say)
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


def _fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
