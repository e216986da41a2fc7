"""The lowest versions that pyproject.toml allows, for scripts/try-lowest."""

import sys
import tomllib
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

_SETTINGS = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
_PROJECT, _BUILDERS = _SETTINGS["project"], _SETTINGS["build-system"]["requires"]


def untried_floors() -> Iterator[str]:
    """A resolver passes over a floor that was never released, or that another library forbids."""
    listed = [*_BUILDERS, *_PROJECT["dependencies"], *_PROJECT["optional-dependencies"]["tables"]]
    for wanted in map(Requirement, listed):
        floors = [Version(each.version) for each in wanted.specifier if each.operator == ">="]
        is_needed = wanted.marker is None or wanted.marker.evaluate()
        if is_needed and Version(installed := version(wanted.name)) not in floors:
            yield f"pyproject.toml has {wanted}, but the lowest that installs is {installed}."


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["python"]:
            print(_PROJECT["requires-python"].removeprefix(">="))
        case ["builder"]:
            print(*_BUILDERS)
        case ["check"]:
            sys.exit("\n".join(untried_floors()) or 0)
        case _:
            sys.exit("Give python, builder or check.")
