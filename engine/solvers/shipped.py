"""The tables that ship in the package. `engine.solvers.build` writes them."""

from functools import cache
from mmap import mmap
from pathlib import Path

from engine.tables import mapped

FOLDER = Path(__file__).with_name("tables")


def table(name: str) -> mmap:
    """Raises DamagedTable unless the file is just as it was built."""
    return mapped(_path(name))


@cache
def _path(name: str) -> Path:
    return FOLDER / name
