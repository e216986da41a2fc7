"""A script written against any release's `engine` and `dropfiles` still finds what it calls."""

from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.releases.surface import parameters

LISTS = sorted(Path(__file__).parent.glob("*.names"))


def fault_in(line):
    name, bracket, released = line.removesuffix(")").partition("(")
    try:
        thing = resolve_name(name)
    except (ImportError, AttributeError):
        return f"{name} is gone"
    if not bracket:
        return None
    now = parameters(thing)
    while now and "=" in now[-1] and ", ".join(now) != released:
        now.pop()  # a later parameter with a default breaks no call
    if now is None or ", ".join(now) != released:
        return f"{name} took ({released}), and now takes {parameters(thing)}"
    return None


@pytest.mark.parametrize("names", LISTS, ids=lambda path: path.stem)
def test_every_released_name_takes_the_same_arguments(names):
    assert [fault for line in names.read_text().splitlines() if (fault := fault_in(line))] == []


def test_the_first_release_is_held():
    assert "engine.round:restore(record, watch=None)" in LISTS[0].read_text().splitlines()


@pytest.mark.parametrize(
    "line",
    [
        "engine.nowhere",
        "engine.round:Round.undo(self)",
        "engine.round:restore()",
        "engine.round:restore(text, watch=None)",
        "engine.round:restore(record, watch=None, strict=False)",
    ],
)
def test_a_change_that_would_break_a_script_is_found(line):
    assert fault_in(line)
