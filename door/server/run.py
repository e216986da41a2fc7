"""`serve`, from opening the hall to closing it."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct

from door.base.config import Config
from door.base.errors import Problem
from door.core.hall.hall import Hall
from door.screens.answer import answer
from door.server import process
from door.server.boards import NONE_LISTED
from door.server.process import Told
from door.server.reload import reload_settings
from door.server.server import Port, Server
from door.server.workers.pool import Workers

log = logging.getLogger(__name__)

Say = Callable[[str], None]


class Ports(Struct, frozen=True):
    """None is off, and 0 picks a free port."""

    host: str
    telnet: int
    rlogin: int | None
    ssh: int | None
    web: int | None


def run_server(config: Config, data: Path | None, ports: Ports, say: Say) -> None:
    """`data` is the folder that the command named, if it did."""
    process.run_process(config, partial(_serve, data, ports, say))


async def _serve(data: Path | None, ports: Ports, say: Say, config: Config, told: Told) -> None:
    async with Hall.open(config) as hall:
        workers = Workers(hall)
        server = Server(lambda: hall.config, partial(answer, hall), workers.hand_over)
        fingerprints = await _open_ports(hall, server, ports)
        league = asyncio.create_task(_run_league(hall)) if config.in_league else None
        process.prepare_for_a_crowd(hall)
        _announce(server.ports, fingerprints, say)
        if ports.rlogin is not None and not config.boards:
            log.warning("%s", NONE_LISTED)
            say(NONE_LISTED)
        hall.chores.start(_reload_when_told(hall, workers, data, told))
        await told.to_stop.wait()

        process.begin_closing()
        await server.stop_accepting()
        workers.stop()
        hall.dismiss(process.CLOSING)
        if league:
            league.cancel()
        await server.finish(process.FAREWELL_SECONDS)
        await workers.finish()
        if league:
            await asyncio.wait([league])


async def _open_ports(hall: Hall, server: Server, ports: Ports) -> dict[str, str]:
    """Returns the fingerprints of any SSH host keys."""
    server.start(ports.host, ports.telnet, ports.rlogin)
    fingerprints = {}
    if ports.ssh is not None:
        from door.server.ssh.entrance import SshEntrance

        entrance = SshEntrance(hall, server)
        entrance.open(ports.host, ports.ssh)
        fingerprints = entrance.fingerprints
    if ports.web is not None:
        from door.server.web.site import Site

        await Site(hall, server).open(ports.host, ports.web)
    return fingerprints


async def _reload_when_told(hall: Hall, workers: Workers, data: Path | None, told: Told) -> None:
    """Only the log is told: a SIGHUP may mean that the terminal has gone."""
    while await told.to_reload.wait():
        told.to_reload.clear()
        try:
            report = await reload_settings(hall, data)
        except Problem as problem:
            log.error("The settings were not reloaded, and stay as they were. %s", problem)
        else:
            await workers.reload_settings()
            log.info("%s", report)


async def _run_league(hall: Hall) -> None:
    from door.features.league.service import keep_in_step  # and MQTT, which few halls use

    try:
        await keep_in_step(hall.store, hall.results_changed)
    except Exception:
        log.exception("The league has stopped until the server is restarted")


def _announce(ports: list[Port], fingerprints: dict[str, str], say: Say) -> None:
    lines = [f"Listening for {port}" for port in ports]
    lines += [f"SSH host key ({kind}): {each}" for kind, each in fingerprints.items()]
    for line in lines:
        log.info("%s", line)
        say(line)
    ways = {port.way.purpose: port.directions for port in ports if port.directions}
    if len(ways) > 1:
        say("Come in by any of:")
        for directions in ways.values():
            say(f"  {directions}")
