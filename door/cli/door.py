"""`door`: the arguments for one call from a BBS."""

import gc
import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from door.base.config_file import load_config
from door.base.errors import Problem
from door.base.log import start_log
from door.sysop.options import PATH, hall_options

log = logging.getLogger(__name__)

_OWN_HASHES = ["_md5", "_sha1", "_sha3", "_blake2"]
_OWN_HASHES += ["_sha2"] if sys.version_info >= (3, 12) else ["_sha256", "_sha512"]


class _DoorCommand(click.Command):
    """Nobody reads a door's stderr, so a wrong argument is logged as well."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            rest = super().parse_args(ctx, list(args))
            if ctx.params["socket"] is not None and ctx.params["connect"] is not None:
                raise Problem("Give --socket or --connect, not both.")
        except click.UsageError as error:
            _log_mistake(args, error.format_message())
            raise
        except Problem as problem:
            _log_mistake(args, str(problem))
            raise
        return rest


def _log_mistake(args: list[str], mistake: str) -> None:
    """In the hall that the other arguments name, or else in the default one."""
    lenient = {"ignore_unknown_options": True, "allow_extra_args": True, "help_option_names": []}
    finder = click.command(context_settings=lenient)(hall_options(lambda **given: None))
    given = finder.make_context("door", list(args), resilient_parsing=True).params
    config = load_config(None, given["data"])
    with suppress(Problem):
        config = load_config(given["config_file"], given["data"])
    start_log(config)
    log.error("The door's arguments are wrong: %s", mistake)


def _port_or_path(ctx: click.Context, param: click.Parameter, given: str | None) -> object:
    if given is None:
        return None
    if re.fullmatch("[-+]?[0-9]{1,20}", given.strip()):
        return click.IntRange(1, 65535).convert(int(given), param, ctx)
    return Path(given)


@click.command(cls=_DoorCommand)
@click.argument("path", type=PATH, envvar="BBSDEV_DRP")
@click.option("--socket", type=int, metavar="FD", help="Talk over this inherited socket.")
@click.option(
    "--connect",
    callback=_port_or_path,
    metavar="PORT",
    help="Dial this port on loopback, or the Unix socket at this path.",
)
@click.option(
    "--user", metavar="NAME", envvar="DICEHALL_USER", help="The host's own name for the caller."
)
@click.option("--node", type=click.IntRange(0), metavar="N", help="The caller's node.")
@click.option(
    "--charset",
    type=click.Choice(["auto", "cp437", "utf-8"]),
    help="What to write, in place of the setting; auto asks the caller's terminal.",
)
@click.option("--trial", type=PATH, envvar="DICEHALL_TRIAL", hidden=True)
@hall_options
def door(**given: Any) -> None:
    """Take one caller from a BBS. PATH is a drop file or its folder.

    With no PATH, the variable BBSDEV_DRP names the file. DICEHALL_USER stands for --user.
    """
    with _lean_imports():
        from door.bbs.run import Arguments, run_door

    sys.exit(run_door(Arguments(**given)))


@contextmanager
def _lean_imports() -> Iterator[None]:
    """A door starts afresh for every caller: so no OpenSSL (4 MB), and no search for garbage."""
    if all(map(find_spec, _OWN_HASHES)):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]  # asyncio does without
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        if sys.modules["ssl"] is None:
            del sys.modules["ssl"]
