"""Rules of the source's shape that the import contracts in pyproject.toml cannot state."""

import ast
import re
from pathlib import Path

from door import app
from tests.support.source import nodes_of

DOOR = Path(app.__file__).parent
_SCREENS = r"(call|tables|screens|features/\w+/(screens|at_table))\b"


def test_every_feature_is_listed():
    folders = [file.parent.name for file in DOOR.glob("features/*/__init__.py")]
    assert sorted(app.FEATURES) == sorted(f"door.features.{name}" for name in folders)


def test_screens_ask_a_service_and_never_the_store():
    screens = [f for f in DOOR.rglob("*.py") if re.match(_SCREENS, f.relative_to(DOOR).as_posix())]
    assert DOOR / "features/cup/screens/room.py" in screens
    offenders = [
        f"{file}:{node.lineno}"
        for file in screens
        for node in nodes_of(file)
        if isinstance(node, ast.Attribute)
        and re.search(r"(store\.(read|write)|\btx\.)\w*$", ast.unparse(node))
    ]
    assert offenders == []
