"""Old Hoot's table for two seats, on disk.

A spot is how many dice he and the other seat have, and the place on the `ladder` of every bid so
far. It has a row for each of his hands. A move in a row is a step: CALL, or CALL plus how far it
climbs the ladder. Every step but the last comes after its share, and the last has the rest.

Spots are sorted and compressed in pages, so that a move unpacks only the page that it needs. The
file is the index's length, the index, and then the pages.
"""

import re
import sys
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement
from mmap import mmap
from pathlib import Path

import msgspec

from engine.dice import FACES, Dice
from engine.games.dudo import WILD, Bid, raises
from engine.tables import mapped

if sys.platform != "win32":
    from mmap import MADV_DONTNEED

PATH = Path(__file__).with_name("duel.bin")
CALL = 1
SHARES = 120  # in a whole row
NO_ROW = b"\0"  # for a hand that he never brings to the spot

_SHARE = 0x80  # marks a byte as a share
_ROW = re.compile(rb"(?:[\x80-\xff].)*.", re.DOTALL)
_PAGE_BYTES = 48_000  # before compression
_LENGTH_BYTES = 4

Spots = dict[bytes, bytes]  # each spot's rows, joined


class Index(msgspec.Struct, frozen=True):
    firsts: list[bytes]  # each page's first spot
    starts: list[int]  # where each page starts after the index, and where the last one ends


@cache
def ladder(in_play: int) -> tuple[Bid, ...]:
    """Every bid, the lowest first."""
    lowest = Bid(1, WILD + 1)
    return (lowest, *raises(lowest, in_play, False))


@cache
def hands(dice: int) -> dict[Dice, int]:
    """The number of each sorted hand's row."""
    return {hand: row for row, hand in enumerate(combinations_with_replacement(FACES, dice))}


def spot(his_dice: int, other_dice: int, places: Sequence[int]) -> bytes:
    """A hand's later spots sort soon after its earlier ones, so one page serves for much of it."""
    return bytes([his_dice, other_dice, len(places) % 2, *places])


def step_of(place: int, places: Sequence[int]) -> int:
    """The step that raises to `place`, after the bids at `places`."""
    return CALL + place - _standing(places)


def place_of(step: int, places: Sequence[int]) -> int:
    return _standing(places) + step - CALL


def _standing(places: Sequence[int]) -> int:
    """The place of the last bid. An opener starts from just below the ladder."""
    return places[-1] if places else -1


def write_row(shares: dict[int, int]) -> bytes:
    *steps, last = shares
    return bytes([*(byte for step in steps for byte in (_SHARE + shares[step], step)), last])


def read_row(row: bytes) -> dict[int, int]:
    """Each step's share."""
    shares = {step: share - _SHARE for share, step in zip(row[::2], row[1::2], strict=False)}
    return {} if row == NO_ROW else {**shares, row[-1]: SHARES - sum(shares.values())}


def pack(spots: Spots) -> bytes:
    pages = list(_pages(spots))
    packed = [zlib.compress(msgspec.msgpack.encode(page), 9) for page in pages]
    starts = list(accumulate(map(len, packed), initial=0))
    index = msgspec.msgpack.encode(Index([min(page) for page in pages], starts))
    return b"".join([len(index).to_bytes(_LENGTH_BYTES), index, *packed])


def _pages(spots: Spots) -> Iterator[Spots]:
    page: Spots = {}
    size = 0
    for spot in sorted(spots):
        if size > _PAGE_BYTES:
            yield page
            page, size = {}, 0
        page[spot] = spots[spot]
        size += len(spot) + len(spots[spot])
    yield page


def load() -> mmap:
    return mapped(PATH)


def rows(spot: bytes) -> list[bytes]:
    """A row for each hand, or none at all if the table does not have the spot."""
    file = load()
    number = bisect_right(_index(file)[0].firsts, spot) - 1
    return _ROW.findall(_page(file, max(number, 0)).get(spot, b""))


@lru_cache(maxsize=1)
def _index(file: mmap) -> tuple[Index, int]:
    """The index, and where it ends."""
    end = _LENGTH_BYTES + int.from_bytes(file[:_LENGTH_BYTES])
    return msgspec.msgpack.decode(file[_LENGTH_BYTES:end], type=Index), end


@lru_cache(maxsize=4)
def _page(file: mmap, number: int) -> Spots:
    index, end = _index(file)
    page = zlib.decompress(file[end + index.starts[number] : end + index.starts[number + 1]])
    if sys.platform != "win32":
        file.madvise(MADV_DONTNEED)  # the system maps far more than the page around it
    return msgspec.msgpack.decode(page, type=Spots)
