"""`door`: one caller from a BBS."""

import asyncio
import logging
import os
from contextlib import suppress
from pathlib import Path
from string import whitespace
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from door.base.config import Config, Limits
from door.base.config_file import load_config
from door.base.errors import Problem
from door.base.log import capture_stderr, start_log
from door.base.privacy import share_new_files
from door.base.stopping import exit_within, on_stop_signal
from door.base.text import inert
from door.base.ticket import Ticket, ticket_for
from door.bbs.connection import Connection, take_connection
from door.bbs.window import follow_window
from door.core.hall.hall import Hall
from door.screens.answer import answer
from door.transports.hosted import HostedLink
from door.ui.caches import trim_for_one_caller
from door.ui.profile import Evidence
from door.ui.terminal_console import TerminalConsole
from dropfiles.caller import BadDropFile
from dropfiles.find import find
from dropfiles.lines import decode
from dropfiles.reader import read

log = logging.getLogger(__name__)

_APOLOGY = (
    b"\r\nSorry, the dice hall cannot open just now. Please tell the sysop.\r\n"
    b"(Sysop: the reason is in dicehall.log, or add 2>reason.txt to the command.)\r\n"
)
_SECONDS_TO_EXIT = 1.6
_SECONDS_FOR_TYPED_AHEAD = 0.05  # to arrive, so that it does not dismiss the apology


class Arguments(Struct, frozen=True):
    path: Path
    config_file: Path | None
    data: Path | None
    socket: int | None
    connect: int | Path | None
    user: str | None
    node: int | None
    charset: Literal["auto", "cp437", "utf-8"] | None = None
    trial: Path | None = None  # a copy of the hall, for the doctor's test call


def run_door(arguments: Arguments) -> int:
    """Returns the exit status. Raises Problem only if there is no connection to a caller."""
    try:
        connection = take_connection(_inherited_socket(arguments), arguments.connect)
    except Problem as problem:
        with suppress(Problem):
            _load_config_and_start_log(arguments)
        log.error("%s", problem)
        raise
    capture_stderr()
    try:
        config = _load_config_and_start_log(arguments)
        asyncio.run(_call(config, connection, _ticket(config, arguments)))
    except (Problem, BadDropFile) as problem:
        log.error("%s", problem)
        _apologise(connection, str(problem))
        return 2
    except Exception:
        log.exception("The door failed")
        _apologise(connection, "The door failed; see dicehall.log in the data folder.")
        return 1
    return 0


def _inherited_socket(arguments: Arguments) -> int | None:
    """The command line's, or else the one that a BBSDEV.DRP names."""
    if arguments.socket is not None or arguments.connect is not None:
        return arguments.socket
    with suppress(BadDropFile):  # which is reported once there is a caller to tell
        return read(find(arguments.path), Limits().drop_file_bytes).socket
    return None


def _load_config_and_start_log(arguments: Arguments) -> Config:
    """With a bad config file, the log can only be in the default place."""
    try:
        config = load_config(arguments.config_file, arguments.data)
    except Problem:
        start_log(load_config(None, arguments.trial or arguments.data))
        raise
    if arguments.trial:  # nothing outside the copy may change
        copy = load_config(None, arguments.trial)
        hall = replace(config.hall, data=copy.hall.data)
        backups = replace(copy.backups, days=0)
        config = replace(config, hall=hall, bulletins=copy.bulletins, backups=backups, source="")
    share_new_files(config)
    start_log(config)
    return config


def _ticket(config: Config, arguments: Arguments) -> Ticket:
    caller = read(find(arguments.path), config.limits.drop_file_bytes)
    # The host's bytes may be CP437. No name at all must not make everyone the same player.
    user = decode(os.fsencode(arguments.user or "")).strip(whitespace) or None
    door = config.door
    ticket = ticket_for(caller, "door", door.board, door.charset, arguments.node, user)
    if arguments.charset:
        return replace(ticket, charset=None if arguments.charset == "auto" else arguments.charset)
    return ticket


class _DoorLink(HostedLink):
    """The process has only this caller, so it keeps its caches small, and exits once they go."""

    _exiting = False

    def write(self, data: bytes) -> None:
        super().write(data)
        trim_for_one_caller()

    def tell(self, line: str) -> None:
        """Before the call has a screen."""
        self.write(f"\r\n{line}\r\n".encode())

    def _end_input(self) -> None:
        super()._end_input()
        if not self._exiting:
            self._exiting = True
            exit_within(_SECONDS_TO_EXIT, self.restore)


async def _call(config: Config, connection: Connection, ticket: Ticket) -> None:
    link = _DoorLink(config.limits, connection.source, connection.sink)
    try:
        on_stop_signal(link.hang_up)
        follow_window(connection.sink, link.resized)
        async with Hall.open(config, tell=link.tell) as hall:
            await answer(hall, link, ticket)
    finally:
        link.close_now()


def _apologise(connection: Connection, reason: str) -> None:
    async def tell_caller() -> None:
        link = HostedLink(Limits(), connection.source, connection.sink)
        try:
            on_stop_signal(link.hang_up)
            console = TerminalConsole(link, Evidence(ansi=False))
            await asyncio.sleep(_SECONDS_FOR_TYPED_AHEAD)
            link.write(_APOLOGY)
            await console.linger()
        finally:
            await link.close()

    if connection.stderr is not None:
        with suppress(OSError):
            os.write(connection.stderr, os.fsencode(f"dicehall: {inert(reason)}\n"))
    asyncio.run(tell_caller())
