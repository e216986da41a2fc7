"""Replacing our own files, which a board may be showing at any moment, and nobody else's."""

import os
import re
import stat
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from door.base.errors import Problem
from door.base.files import share_like
from door.features.bulletins.formats import without_sauce
from engine.drafts import Draft

_LARGEST = 1 << 20  # bytes, far more than any bulletin has
# These shapes fit every release's files. If a layout changes, add its shape and keep the old one.
_COLOUR_CODE = re.compile(rb"\x1b\[[0-9;]*m|\|[0-9]{2}|[\x01\x03].")
_SEASON = r"Season\b.*\."
_BANNER = r"(={79}\n.*\n\n.*\n={79}\n|(.{36} *░░▒▒▓▓█.*\n){5})"
_TEXT = re.compile(rf"(?={_BANNER})(.*\n  The weekly cup\b(.*\n)+|(.*\n)+ *{_SEASON}\n)")
_HTML = re.compile(
    r'<!DOCTYPE html>\n<html lang="en">\n<head>\n(<meta .*\n){2}<title>.*\n<style>\n[^<]*</style>\n'
    r'</head>\n<body>\n<header>\n<svg viewBox="0 0 40 40".*\n<h1>.*\n'
    rf"<p>{_SEASON}</p>\n</header>\n<main.*\n(.*\n)+</main>\n</body>\n</html>\n"
)
_JSON = re.compile(rf'{{\n "hall": .*\n "season": "{_SEASON}",\n "key": .*\n "title": (.*\n)+}}\n')


def replace_files(folder: Path, files: dict[str, bytes], data: Path) -> None:
    """All are drafted before any is replaced, so a full disk leaves the old set whole."""
    target = folder
    try:
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            share_like(folder, data, also=0o055)
        with ExitStack() as stack:
            drafts: list[Draft] = []
            for name, content in files.items():
                target = folder / name
                if _is_due(target, content):
                    drafts.append(stack.enter_context(Draft(target, content, sole_writer=True)))
            for draft in drafts:
                target = draft.target
                with suppress(OSError):  # not every file system has permissions
                    draft.path.chmod(0o644)
                draft.commit()
    except OSError as error:
        raise Problem(f"Cannot write {target}: {error.strerror}.") from None


def in_the_way(folder: Path, names: Iterable[str]) -> list[Path]:
    """The files that have a bulletin's name, and are someone else's."""
    return [folder / name for name in names if not _is_replaceable(name, _held_in(folder / name))]


def _is_due(file: Path, content: bytes) -> bool:
    """Boards announce a bulletin as new by its date, so a change of SAUCE date is no change."""
    old = _held_in(file)
    if old and len(old) == len(content) and without_sauce(old) == without_sauce(content):
        return False
    return _is_replaceable(file.name, old)


def _is_replaceable(name: str, held: bytes | None) -> bool:
    return held is not None and is_ours(name, held)


def _held_in(file: Path) -> bytes | None:
    """Empty if there is no file. None for what we never write, such as a link or a folder."""
    if not os.path.lexists(file):
        return b""
    with suppress(OSError):
        status = file.lstat()
        if stat.S_ISREG(status.st_mode) and status.st_size <= _LARGEST:
            return file.read_bytes()
    return None


def is_ours(name: str, content: bytes) -> bool:
    """Tells a bulletin from a sysop's own file of the same name, by what it holds."""
    if not content.strip(b"\0"):  # what a power cut leaves of one
        return True
    # An upload or a checkout may have changed the line ends.
    content = without_sauce(content).replace(b"\r\n", b"\n")
    if name.endswith((".html", ".json")):
        shape = _HTML if name.endswith(".html") else _JSON
        return bool(shape.fullmatch(content.decode(errors="replace")))
    return bool(_TEXT.fullmatch(_COLOUR_CODE.sub(b"", content).decode("cp437")))
