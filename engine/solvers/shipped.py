"""The tables that ship in the package. `engine.solvers.build` writes them."""

from functools import cache
from mmap import ACCESS_READ, mmap
from pathlib import Path

FOLDER = Path(__file__).with_name("tables")


@cache
def table(name: str) -> mmap:
    """Mapped, so that a call reads only the pages it uses and all processes share them."""
    with (FOLDER / name).open("rb") as file:
        return mmap(file.fileno(), 0, access=ACCESS_READ)
