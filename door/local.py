"""`play`: the hall at this terminal."""

import getpass
import locale
import os
import sys
from functools import partial
from typing import Literal

from door.base.config import Config
from door.base.stopping import on_stop_signal
from door.base.ticket import Identity, Ticket
from door.core.hall.hall import Hall
from door.screens.answer import answer
from dropfiles.lines import decode

if sys.platform == "win32":
    from door.transports.threaded import WindowsLink as LocalLink
else:
    from door.transports.descriptors import TerminalLink as LocalLink


async def play_here(config: Config, letters: str) -> None:
    identity = Identity(board="console", user=_user_name(), case_matters=sys.platform != "win32")
    on_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    ansi = None if on_a_terminal else False
    ticket = Ticket(way="local", identity=identity, ansi=ansi, charset=_charset(), letters=letters)
    async with Hall.open(config, tell=partial(print, flush=True)) as hall:
        link = LocalLink(config.limits)
        try:
            on_stop_signal(link.hang_up)
            await answer(hall, link, ticket)
        finally:
            link.close_now()


def _user_name() -> str:
    try:
        return decode(os.fsencode(getpass.getuser()))
    except (KeyError, OSError, ImportError):  # a container's user may have no name
        return "Player"


def _charset() -> Literal["cp437", "utf-8", "ascii"]:
    encoding = locale.getencoding().lower().replace("-", "")
    if sys.platform == "win32" or encoding == "utf8":
        return "utf-8"
    return "cp437" if encoding.endswith("437") else "ascii"
