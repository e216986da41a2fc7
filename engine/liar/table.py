"""The strong opponent's table on disk.

Each spot has one row of weights for each kind of hand: a call, a re-roll of one to five dice,
then a claim at each higher level. A weight is the square root of a chance, to keep small chances
in few bits. Spots are compressed in pages, so that a move unpacks only the page that it needs.

The file is the index's length, the index, and then the pages. To find a page touches no other,
which would count against a door's memory.
"""

import sys
import zlib
from functools import lru_cache
from mmap import mmap
from pathlib import Path

import msgspec

from engine.liar.levels import COUNTS, LEVELS
from engine.liar.memory import Spot, faded
from engine.tables import mapped

if sys.platform != "win32":
    from mmap import MADV_DONTNEED

PATH = Path(__file__).with_name("strong.bin")
FIRST_CLAIM = 1 + len(COUNTS)  # the column after the call and the re-rolls
CERTAIN = 255  # a sure thing, in `stands`
_LENGTH_BYTES = 4

Rows = dict[Spot, bytes]


class Table(msgspec.Struct, frozen=True):
    rules: str  # the fingerprint of what it was trained on
    stands: tuple[bytes, bytes]  # by kind, how often the opener accepts a deal; then the other seat
    pages: dict[bytes, memoryview]


class _Index(msgspec.Struct, frozen=True):
    rules: str
    stands: tuple[bytes, bytes]
    sizes: dict[bytes, int]  # of each page, in the file's order


def pack(rules: str, stands: tuple[bytes, bytes], rows: Rows) -> bytes:
    pages: dict[bytes, Rows] = {}
    for spot, weights in rows.items():
        pages.setdefault(_page_name(spot), {})[spot] = weights
    packed = {name: zlib.compress(msgspec.msgpack.encode(page), 9) for name, page in pages.items()}
    sizes = {name: len(page) for name, page in packed.items()}
    index = msgspec.msgpack.encode(_Index(rules, stands, sizes))
    return b"".join([len(index).to_bytes(_LENGTH_BYTES), index, *packed.values()])


def load() -> Table:
    return _decoded(mapped(PATH))


@lru_cache(maxsize=1)
def _decoded(file: mmap) -> Table:
    content = memoryview(file)
    start = _LENGTH_BYTES + int.from_bytes(content[:_LENGTH_BYTES])
    index = msgspec.msgpack.decode(content[_LENGTH_BYTES:start], type=_Index)
    pages = {}
    for name, size in index.sizes.items():
        pages[name] = content[start : start + size]
        start += size
    return Table(index.rules, index.stands, pages)


@lru_cache(maxsize=512)
def row(spot: Spot, kind: int) -> list[tuple[int, float]]:
    """The chance of each move: 0 is a call, 1 to 5 a re-roll, FIRST_CLAIM + level a claim."""
    columns = [*range(FIRST_CLAIM), *range(FIRST_CLAIM + spot.level + 1, FIRST_CLAIM + len(LEVELS))]
    weights = _rows(spot)[kind * len(columns) : (kind + 1) * len(columns)]
    total = sum(weight * weight for weight in weights)
    return [(column, w * w / total) for column, w in zip(columns, weights, strict=True) if w]


@lru_cache(maxsize=1024)
def _rows(spot: Spot) -> bytes:
    page = zlib.decompress(load().pages[_page_name(spot)])
    if sys.platform != "win32":
        mapped(PATH).madvise(MADV_DONTNEED)  # the system maps far more than the page around it
    return msgspec.msgpack.decode(page, type=Rows)[spot]


def _page_name(spot: Spot) -> bytes:
    return msgspec.msgpack.encode((spot.level, faded(spot.mine), faded(spot.theirs)))
