"""Finding the present caller's drop file."""

from pathlib import Path

from dropfiles.bbsdev import BBSDEV
from dropfiles.caller import BadDropFile
from dropfiles.door32 import DOOR32
from dropfiles.reader import ANY_FORMAT, FORMATS, format_named

_WRITTEN_TOGETHER = 2.0  # seconds


def find(path: Path) -> Path:
    """`path` is a drop file, named in any letter case, or the folder that holds one."""
    try:
        if path.is_dir():
            return _newest_in(path)
        if path.is_file():
            return path
        name = path.name.lower()
        alike = [f for f in path.parent.iterdir() if f.name.lower() == name and f.is_file()]
        if alike:
            return max(alike, key=_written)
    except OSError as error:
        raise BadDropFile(f"Cannot read {path}: {error.strerror}.") from None
    raise BadDropFile(f"There is no drop file or folder at {path}.")


def drop_files_in(folder: Path) -> list[Path]:
    """In order of how much they say about a caller."""
    named = [(format_named(file.name), file) for file in sorted(folder.iterdir())]
    return [file for form in FORMATS for its, file in named if its is form and file.is_file()]


def _newest_in(folder: Path) -> Path:
    """Older files are an earlier caller's."""
    files = sorted(drop_files_in(folder), key=_written, reverse=True)
    if not files:
        raise BadDropFile(f"{folder} holds no drop file; expected a {ANY_FORMAT}.")
    recent = [f for f in files if _written(files[0]) - _written(f) <= _WRITTEN_TOGETHER]
    best = (file for form in (DOOR32, BBSDEV) for file in recent if format_named(file.name) is form)
    return next(best, files[0])


def _written(file: Path) -> float:
    return file.stat().st_mtime
