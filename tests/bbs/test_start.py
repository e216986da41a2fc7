"""A door starts afresh for each caller, so what it loads before its first screen is watched."""

import ast
import hmac
import subprocess
import sys
from fnmatch import fnmatch
from importlib import import_module
from pathlib import Path

import pytest

from tests.support.hall_parts import first_screen
from tests.support.source import nodes_of

_LIBRARIES = """
    ssl _ssl _hashlib hmac hashlib json random fractions platformdirs logging.handlers
    telnetlib3 uvloop argon2 aiomqtt aiohttp asyncssh numpy anyascii wcwidth jinja2
""".split()  # noqa: SIM905
_OF_OUR_OWN = """
    door.server* door.sysop.[!o]* door.db.migrations* door.ui.presenters.html* door.tables*
    door.screens.sign_in door.features.*.screens* door.features.*.commands door.features.*.menu
    door.features.bulletins.publish door.features.league.service door.features.cup.store*
    door.features.ratings.service door.features.watching.service* door.features.main_hall.service
    engine.solvers* engine.liar* engine.dudo* engine.advisors.* engine.grade
""".split()  # noqa: SIM905
_NOT_YET = _LIBRARIES + _OF_OUR_OWN


@pytest.fixture
async def loaded(installed):
    """The modules of the day's second call, by the moment."""
    await installed.by_door("Earlier")
    words = ("door", installed.drop_file, "--node", "1", *installed.options)
    command = (sys.executable, "-P", Path(first_screen.__file__), installed.folder, *words)
    door = await installed.on_pipes(command)
    await door.caller.see("Press Enter")
    return {name: (installed.folder / name).read_text().split() for name in ("first", "waiting")}


async def test_the_first_screen_waits_only_for_what_it_needs(loaded):
    first = loaded["first"]
    assert "door.screens.opening" in first
    assert [name for name in first if any(fnmatch(name, each) for each in _NOT_YET)] == []


async def test_an_import_hides_in_a_function_only_if_the_first_screen_does_without_it(loaded):
    needless = [
        f"{file}:{node.lineno}"
        for file in (Path(__file__).parents[2] / "door").rglob("*.py")
        if file.parent.name != "cli"  # where each command loads only its own program
        for function in nodes_of(file)
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.ImportFrom) and _modules_of(node) <= set(loaded["first"])
    ]
    assert needless == []


def _modules_of(statement):
    if not hasattr(import_module(statement.module), "__path__"):
        return {statement.module}
    return {f"{statement.module}.{each.name}" for each in statement.names}


def test_each_of_our_own_that_must_wait_is_still_so_named():
    root = Path(__file__).parents[2]
    files = [file for package in ("door", "engine") for file in (root / package).rglob("*.py")]
    names = [".".join(file.relative_to(root).with_suffix("").parts) for file in files]
    assert [each for each in _OF_OUR_OWN if not any(fnmatch(name, each) for name in names)] == []


async def test_the_menu_is_loaded_while_the_caller_looks_at_the_opening(loaded):
    assert "door.features.main_hall.menu" in loaded["waiting"]


def test_the_menu_loads_no_rooms_screens():
    script = "import sys, door.call.entries as entries; entries.declared(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "door.features.cup.menu" in loaded
    screens = {name.split(".")[2] for name in loaded if fnmatch(name, "door.features.*.screens*")}
    assert screens == {"main_hall"}


def test_a_call_loads_no_screen_opponent_or_table_of_a_game_that_it_does_not_play(tmp_path):
    script = """import atexit, sys
from door.cli import main
from engine import tables
atexit.register(lambda: print(*sys.modules, *(file.name for file in tables._mapped)))
main()"""
    said = subprocess.run(
        [sys.executable, "-c", script, "play", "*", "--data", tmp_path],
        input="25\r0\rv\r/menu\rm/menu\rr/quit\r",
        capture_output=True,
        check=True,
        text=True,
    ).stdout
    loaded = said.splitlines()[-1].split()
    assert {"door.tables.games.poker", "poker.bin"} <= set(loaded) and "numpy" not in loaded
    others = {name for name in loaded if "dudo" in name or "farkle" in name}
    assert others == {"engine.games.dudo", "engine.games.farkle"}  # whose traits the menu needs


async def test_a_door_opens_the_daily_without_openssl_and_with_the_usual_seed(installed):
    door = (sys.executable, "-P", first_screen.__file__, installed.folder, "door")
    child = await installed.on_pipes((*door, installed.drop_file, *installed.options))
    await child.caller.see("Press Enter")
    modules = (installed.folder / "waiting").read_text().split()
    assert "hmac" in modules and "_hashlib" not in modules
    ((secret, day, seed),) = installed.query("SELECT secret, dailies.day, seed FROM hall, dailies")
    assert seed == hmac.digest(secret, f"daily {day}".encode(), "sha256")
