"""Opening the tables that ship in the package, and refusing one that is not as it was built."""

import os
import zlib
from mmap import ACCESS_READ, mmap
from pathlib import Path

import msgspec

from engine.drafts import write_whole

PACKAGE = Path(__file__).parent
CHECKSUMS = PACKAGE / "checksums.json"  # each table's size and CRC-32, by its path in the package

_CHUNK = 1 << 15
_mapped: dict[Path, tuple[mmap, tuple[int, ...]]] = {}
_trusted: dict[Path, mmap] = {}  # found unchanged since the last `notice_changes`


class DamagedTable(Exception):
    def __init__(self, file: Path, fault: str) -> None:
        super().__init__(f"{file} {fault}. Install Dice Hall again to mend it.")


def mapped(file: Path) -> mmap:
    """Mapped, so that a call holds only the pages it uses and all processes share them."""
    table = _trusted.get(file)
    if table is None:
        if not _is_unchanged(file):
            _mapped.pop(file, None)
            _mapped[file] = _open(file)
        table = _trusted[file] = _mapped[file][0]
    return table


def notice_changes() -> None:
    """Have each table looked at before its next use: to read one that was cut kills a process."""
    _trusted.clear()


def faults() -> list[str]:
    """A line for each table that cannot be used."""
    found = []
    try:
        names = list(_checksums())
    except DamagedTable as damage:
        return [str(damage)]
    for name in names:
        try:
            _open(PACKAGE / name)[0].close()
        except DamagedTable as damage:
            found.append(str(damage))
    return found


def note_rebuilt(file: Path, content: bytes) -> None:
    """Trust this content from now on, if `file` is one of the package's own tables."""
    sums = _checksums()
    for name in sums:
        if (PACKAGE / name).resolve() == file.resolve():
            sums[name] = len(content), zlib.crc32(content)
            write_whole(CHECKSUMS, msgspec.json.format(msgspec.json.encode(sums)) + b"\n")


def _is_unchanged(file: Path) -> bool:
    try:
        return file in _mapped and _stamp(file.stat()) == _mapped[file][1]
    except OSError:
        return False


def _open(file: Path) -> tuple[mmap, tuple[int, ...]]:
    try:
        with file.open("rb", buffering=0) as stream:
            found, crc = os.fstat(stream.fileno()), 0
            # Read, since to touch every page of the map would count against a door's memory.
            while chunk := stream.read(_CHUNK):
                crc = zlib.crc32(chunk, crc)
            # A file outside the package is its user's own, and has no checksum here.
            if file.is_relative_to(PACKAGE):
                right = _checksums().get(file.relative_to(PACKAGE).as_posix())
                if (found.st_size, crc) != right:
                    raise DamagedTable(file, "is damaged")
            return mmap(stream.fileno(), 0, access=ACCESS_READ), _stamp(found)
    except OSError as error:
        raise DamagedTable(file, f"cannot be read: {error.strerror}") from None


def _checksums() -> dict[str, tuple[int, int]]:
    try:
        return msgspec.json.decode(CHECKSUMS.read_bytes(), type=dict[str, tuple[int, int]])
    except (OSError, ValueError):
        raise DamagedTable(CHECKSUMS, "is missing or damaged") from None


def _stamp(found: os.stat_result) -> tuple[int, ...]:
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
