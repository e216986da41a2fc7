"""The scripts that run the door and the desk with one hall's settings."""

import re
import shlex
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path, PureWindowsPath

from msgspec import Struct

from door.base.errors import Problem
from door.bbs.entry import MARK

_SUFFIX = ".bat" if sys.platform == "win32" else ".sh"
DOOR, DESK = f"door{_SUFFIX}", f"desk{_SUFFIX}"
_PURPOSES = {"door": "Starts Dice Hall for one caller", "sysop": "Dice Hall's desk for the sysop"}
# With delayed expansion, which a registry key can turn on, ! would be special too.
_BATCH_HEADER = f"@echo off\r\nrem Starts Dice Hall. {MARK}\r\nsetlocal DisableDelayedExpansion\r\n"


class Launch(Struct, frozen=True):
    """What a launcher runs."""

    program: Path
    config_file: Path | None
    data: Path | None


def own_program() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    # -P, as a host's working folder may hold anything, even a door.py.
    return [sys.executable, "-P", "-m", "door"]


def command_for(command: str, config_file: Path, data: Path | None) -> list[str]:
    folder = ["--data", str(data)] if data else []
    return [*own_program(), command, "--config", str(config_file), *folder]


def script_for(command: str, config_file: Path, data: Path | None) -> bytes:
    """For `door` or `sysop`. The script is to lie beside the config file."""
    words = command_for(command, config_file, data)
    if sys.platform == "win32":
        return batch_file(words, str(config_file.parent))
    return f'#!/bin/sh\n# {_PURPOSES[command]}. {MARK}\nexec {shlex.join(words)} "$@"\n'.encode()


def is_ours(file: Path) -> bool:
    """Every release has marked its files in the same words."""
    first_lines = file.read_bytes().splitlines()[:2] if file.is_file() else []
    return any(MARK.encode() in line for line in first_lines)


def launch_in(launcher: Path) -> Launch | None:
    """None if it is not as set-up wrote it."""
    try:
        words = _command_in(launcher) if is_ours(launcher) else []
    except (OSError, ValueError):
        return None
    paths = {option: Path(value) for option, value in pairwise(words)}
    return Launch(Path(words[0]), paths.get("--config"), paths.get("--data")) if words else None


def _command_in(launcher: Path) -> list[str]:
    if sys.platform == "win32":
        line = launcher.read_text("oem").strip().splitlines()[-1]
        line = line.replace("%~dp0", f"{launcher.parent}\\").replace("%%", "%")
        return [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', line)]
    found = re.search("^exec (.*)", launcher.read_text("utf-8"), re.MULTILINE)
    return shlex.split(found[1]) if found else []


def batch_file(command: Sequence[str], folder: str, encoding: str = "oem") -> bytes:
    """Runs `command` with the file's own arguments after it. The file is to lie in `folder`."""
    line = " ".join(_quoted(word, PureWindowsPath(folder)) for word in command)
    try:
        return f"{_BATCH_HEADER}{line} %*\r\n".encode(encoding)
    except UnicodeEncodeError as error:
        raise Problem(
            f"A batch file cannot hold the {error.object[error.start]!a} in a folder's name. "
            "Choose folders whose names are plain English letters."
        ) from None


def _quoted(word: str, folder: PureWindowsPath) -> str:
    path = PureWindowsPath(word)
    if not path.is_absolute():
        return word
    # cmd.exe reads the file in a code page that may lack the folder's letters; %~dp0 needs none.
    start = ""
    if path.is_relative_to(folder):
        start, word = "%~dp0", str(path.relative_to(folder))
    if word.endswith("\\"):  # as a drive's root does, which would escape the quote
        word += "."
    return f'"{start}{word.replace("%", "%%")}"'
