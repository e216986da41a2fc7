"""A shipped table is cut, zeroed, missing or changed, in a copy of the package."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from door.call.asking import TABLE_DAMAGED
from engine import tables
from tests.support.caller import F2
from tests.support.clock import MARCH_10_2030
from tests.support.installed import bet

ROOT = Path(__file__).parents[2]
TABLES = [
    file.relative_to(ROOT / "engine").as_posix()
    for pattern in ("dudo/*.bin", "liar/*.bin", "solvers/tables/*")
    for file in sorted((ROOT / "engine").glob(pattern))
]
HARMS = {
    "cut": lambda held: held[: len(held) // 2],
    "emptied": lambda held: b"",
    "zeroed": lambda held: bytes(len(held)),
    "one byte": lambda held: held[:-9] + bytes([held[-9] ^ 1]) + held[-8:],
    "missing": None,
}


@pytest.fixture
def start_time():
    return MARCH_10_2030


@pytest.fixture
def engine(installed, monkeypatch):
    """The folder of the engine that the hall's processes import."""
    packages = installed.folder / "packages"
    shutil.copytree(ROOT / "engine", packages / "engine")
    monkeypatch.setenv("PYTHONPATH", f"{packages}:{ROOT}")
    return packages / "engine"


def harm(file, how):
    if HARMS[how] is None:
        file.unlink()
    else:
        file.write_bytes(HARMS[how](file.read_bytes()))


def test_every_shipped_table_has_its_checksum():
    assert sorted(json.loads(tables.CHECKSUMS.read_text())) == sorted(TABLES)
    assert tables.faults() == []


@pytest.mark.parametrize("how", HARMS)
async def test_check_names_every_damaged_file(installed, engine, how):
    await installed.by_door()
    for name in TABLES:
        harm(engine / name, how)
    status, found, _ = await installed.run("sysop", "check")
    assert status == 1
    assert [line.split()[0] for line in found.splitlines()] == [str(engine / t) for t in TABLES]


@pytest.mark.parametrize(
    ("game", "name", "how"),
    [
        ("liar", "liar/strong.bin", "one byte"),
        ("dudo", "dudo/duel.bin", "one byte"),
        ("poker", "solvers/tables/poker.bin", "zeroed"),
        ("high", "solvers/tables/high.bin", "missing"),
        ("dice21", "solvers/tables/dice21.bin", "cut"),
        ("farkle", "solvers/tables/farkle.bin", "one byte"),
    ],
)
async def test_old_hoot_takes_no_bet_until_his_table_is_mended(installed, engine, game, name, how):
    harm(engine / name, how)
    caller = await installed.at_the_menu(await installed.serve())
    bankroll = await bet(caller)
    await caller.to_menu()
    await caller.open(game, "Your bet")
    await caller.bet(300, then=TABLE_DAMAGED)
    assert installed.bankrolls() == {"Pip": bankroll} and str(engine / name) in installed.log
    shutil.copyfile(ROOT / "engine" / name, engine / name)
    await caller.bet(300)
    assert installed.query("SELECT count(*) FROM rounds WHERE game = ?", game) == [(1,)]


async def test_a_table_cut_while_it_is_in_use_keeps_the_server_and_the_stake(installed, engine):
    caller = await installed.at_the_menu(await installed.serve())
    await caller.no_delay()
    await caller.open("poker", "Your bet")
    await caller.bet(300, then="Roll which")
    harm(engine / "solvers/tables/poker.bin", "emptied")
    await caller.keep_dice(TABLE_DAMAGED)
    assert installed.query("SELECT state, held FROM rounds") == [("open", 300)]
    await caller.type(F2, "demo")
    await caller.see(TABLE_DAMAGED)


@pytest.mark.parametrize("name", ["yahtsee-classic.bin", "yahtsee-boxes.bin"])
async def test_without_its_table_yahtsee_loses_only_its_hints(installed, engine, name):
    harm(engine / "solvers/tables" / name, "cut")
    server = await installed.serve()
    await installed.at_the_menu(server)
    installed.advance(1)
    caller = await installed.at_the_menu(server)
    await bet(caller)
    assert name in installed.log
    await caller.to_menu()
    await caller.open("yahtsee")
    await caller.start_turn("Roll which")
    await caller.type("?", "Take one")
    await caller.type("y", TABLE_DAMAGED)
    assert installed.query("SELECT unaided FROM rounds WHERE game = 'yahtsee'") == [(None,)]
    assert (await installed.run("bulletins"))[0] == 0
    assert not any(b"None" in file.read_bytes() for file in installed.data.glob("bulletins/*.txt"))


async def test_a_rebuilt_table_is_trusted(installed, engine):
    sums = json.loads((engine / "checksums.json").read_text())
    sums["solvers/tables/dice21.bin"] = [1, 1]  # as if this machine's arithmetic differed
    (engine / "checksums.json").write_text(json.dumps(sums))
    await installed.by_door()
    assert (await installed.run("sysop", "check"))[0] == 1
    build = await installed.start((sys.executable, "-Pm", "engine.solvers.build", "dice21.bin"))
    assert await build.wait() == 0
    installed.sysop("check")
