"""`door`: one caller from a BBS."""

import asyncio
import logging
import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

import dropfiles
from door.bbs.descriptors import Line, take_line
from door.config import Config, Limits, load_config
from door.errors import Problem
from door.links.hosted import HostedLink
from door.log import capture_stderr, start_log
from door.play.hall import Hall
from door.screens.answer import answer
from door.stopping import exit_within, on_stop_signal
from door.text import inert
from door.ticket import Ticket, ticket_for

log = logging.getLogger(__name__)

_APOLOGY = (
    b"\r\nSorry, the dice hall cannot open just now. Please tell the sysop.\r\n"
    b"(Sysop: the reason is in dicehall.log, or add 2>reason.txt to the command.)\r\n"
)
_SECONDS_TO_LEAVE = 1.6


class Arguments(Struct, frozen=True):
    path: Path
    config_file: Path | None
    data: Path | None
    socket: int | None
    connect: int | None
    user: str | None
    node: int | None


def run_door(arguments: Arguments) -> int:
    """Returns the exit status. Raises Problem only if there is no line to a caller."""
    try:
        line = take_line(arguments.socket, arguments.connect)
    except Problem as problem:
        with suppress(Problem):
            _settings(arguments)
        log.error("%s", problem)
        raise
    capture_stderr()
    try:
        config = _settings(arguments)
        asyncio.run(_call(config, line, _ticket(config, arguments)))
    except (Problem, dropfiles.BadDropFile) as problem:
        log.error("%s", problem)
        _apologise(line, str(problem))
        return 2
    except Exception:
        log.exception("The door failed")
        _apologise(line, "The door failed; see dicehall.log in the data folder.")
        return 1
    return 0


def _settings(arguments: Arguments) -> Config:
    """Also starts the log, which for a bad config file can only be in the default place."""
    try:
        config = load_config(arguments.config_file, arguments.data)
    except Problem:
        start_log(load_config(None, arguments.data))
        raise
    start_log(config)
    return config


def _ticket(config: Config, arguments: Arguments) -> Ticket:
    caller = dropfiles.read(dropfiles.find(arguments.path), config.limits.drop_file_bytes)
    # The host's bytes may be CP437. No name at all must not make everyone the same player.
    user = dropfiles.decode(os.fsencode(arguments.user or "")).strip() or None
    return ticket_for(caller, "door", config.door.board, config.door.charset, arguments.node, user)


class _DoorLink(HostedLink):
    """However the caller goes, the process soon follows."""

    _leaving = False

    def _end_input(self) -> None:
        super()._end_input()
        if not self._leaving:
            self._leaving = True
            exit_within(_SECONDS_TO_LEAVE, self.restore)


async def _call(config: Config, line: Line, ticket: Ticket) -> None:
    link = _DoorLink(config.limits, line.source, line.sink)
    try:
        on_stop_signal(link.hang_up)
        async with Hall.open(config) as hall:
            await answer(hall, link, ticket)
    finally:
        link.let_go()


def _apologise(line: Line, reason: str) -> None:
    async def tell_caller() -> None:
        link = HostedLink(Limits(), line.source, line.sink)
        link.write(_APOLOGY)
        await link.close()

    if line.sysop is not None:
        with suppress(OSError):
            os.write(line.sysop, os.fsencode(f"dicehall: {inert(reason)}\n"))
    asyncio.run(tell_caller())
