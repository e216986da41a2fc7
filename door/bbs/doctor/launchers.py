"""Finding a hall's launchers, and what is wrong with each."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from door.base.config import Config
from door.base.config_file import load_config
from door.base.errors import Problem
from door.bbs.doctor.finding import Finding
from door.bbs.installs import installs_in
from door.bbs.launcher import DOOR, launch_in, own_program

_SET_UP_AGAIN = "Run `dicehall sysop setup HOST` again, with this hall's --config."


def launchers_of(config: Config, config_file: Path | None) -> list[Path]:
    """Beside the config file; with none given, wherever set-up has put one for this hall."""
    noted = [Path(install.config_file) for install in installs_in(config.data)]
    if config_file:
        door = config_file.absolute().with_name(DOOR)
        return [door] if os.path.lexists(door) or config_file.absolute() in noted else []
    doors = [config.data / DOOR, *(file.with_name(DOOR) for file in noted)]
    return [door for door in dict.fromkeys(doors) if os.path.lexists(door)]


def bare_door(config_file: Path | None) -> list[str]:
    settings = ["--config", str(config_file.absolute())] if config_file else []
    return [*own_program(), "door", *settings]


def findings(config: Config, door: Path) -> Iterator[Finding]:
    try:
        first_line = door.read_bytes().partition(b"\n")[0]
    except OSError as error:
        yield Finding(f"Cannot read {door}: {error.strerror}.", _SET_UP_AGAIN)
        return
    if sys.platform != "win32" and first_line.endswith(b"\r"):
        yield Finding(f"{door} has Windows line ends, so it will not start.", _SET_UP_AGAIN)
    if (launch := launch_in(door)) is None:
        return  # the sysop's own script, which only the test call can judge
    if launch.program.is_absolute() and not os.path.lexists(launch.program):
        yield Finding(f"{door} runs {launch.program}, which is gone.", _SET_UP_AGAIN)
    try:
        its_data = load_config(launch.config_file, launch.data).data
    except Problem as problem:
        yield Finding(f"{door} cannot use its settings. {problem}", _SET_UP_AGAIN)
        return
    if its_data.resolve() != config.data.resolve():
        yield Finding(
            f"{door} takes its callers to the hall in {its_data}, and not to {config.data}.",
            f"To examine that hall, add --data {its_data}. Otherwise: {_SET_UP_AGAIN}",
            stops_play=False,
        )
