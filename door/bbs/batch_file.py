"""The launchers that `sysop setup` writes on Windows."""

from collections.abc import Sequence
from pathlib import PureWindowsPath

from door.base.errors import Problem

# Marks a launcher as ours, so it must match those that earlier releases wrote.
HEADER = b"@echo off\r\nrem Starts Dice Hall. `dicehall sysop setup` rewrites this file.\r\n"


def batch_file(command: Sequence[str], folder: str, encoding: str = "oem") -> bytes:
    """Runs `command` with the file's own arguments after it. The file is to lie in `folder`."""
    line = " ".join(_quoted(word, PureWindowsPath(folder)) for word in command)
    try:
        # With delayed expansion, which a registry key can turn on, ! would be special too.
        return HEADER + f"setlocal DisableDelayedExpansion\r\n{line} %*\r\n".encode(encoding)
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
