"""Release 1.0.0 itself, beside today's: it never writes to data that has been upgraded."""

import asyncio
import subprocess
from contextlib import ExitStack, closing

import pytest

from door.base.config_file import load_config
from door.base.errors import StoreFailure
from door.db import connect, locks, marks
from door.db import opening as opening_module
from door.db.migrations import steps
from tests.support.installed import bet, install_hall
from tests.support.releases import VERSION, release_command, unpack_sample

REFUSED = "is from a newer Dice Hall, and was left untouched"
IN_THE_WAY = "An earlier Dice Hall is still running"


@pytest.fixture(scope="module")
def program():
    return release_command("1.0.0")


@pytest.fixture
async def old(program, tmp_path):
    """The same hall as `installed`, run by release 1.0.0."""
    async with install_hall(tmp_path) as opened:
        opened.program, opened.options = program, ("--data", opened.data)
        yield opened


def stored(hall):
    files = (hall.database, hall.data / "dicehall.db-wal")
    return [file.read_bytes() if file.exists() else b"" for file in files]


def format_of(hall):
    return hall.query("PRAGMA user_version")[0][0]


COMMANDS = [
    *("serve --port 0", "play", "bulletins", "sysop players", "sysop who", "sysop rounds"),
    *("sysop show Pip", "sysop replay 1", "sysop check", "sysop backup", "sysop adjust Pip 5 why"),
    *("sysop rename Pip Pop", "sysop merge Pip Zed --yes", "sysop ban Pip", "sysop mute Pip"),
    *("sysop delete Pip --yes", "sysop end-season --yes"),
]


@pytest.mark.parametrize("is_after_a_crash", [False, True])
async def test_it_refuses_todays_data_untouched(old, installed, is_after_a_crash):
    unpack_sample(VERSION, old.data)
    if is_after_a_crash:  # which leaves the latest changes in the WAL
        door = await installed.by_door("Ida")
        door.process.kill()
        await door.status()
    before = stored(old)
    assert bool(before[1]) == is_after_a_crash
    for words in COMMANDS[:: 4 if is_after_a_crash else 1]:
        status, out, err = await old.run(*words.split())
        assert status != 0 and REFUSED in out + err, words
    door = await old.on_pipes(old.door())
    await door.caller.see("cannot open just now")
    door.cut()
    assert await door.status() == 2 and REFUSED in old.log
    assert stored(old) == before


@pytest.mark.parametrize("way", ["door", "server"])
async def test_there_is_no_upgrade_until_it_has_stopped(old, installed, way):
    if way == "door":
        process, caller = (door := await old.by_door()).process, door.caller
    else:
        caller = await old.at_the_menu(process := await old.serve())
    for words in ("serve --port 0", "sysop adjust Pip 5 why"):
        status, _, err = await installed.run(*words.split())
        assert status == 2 and IN_THE_WAY in err
    newer = await installed.on_pipes(installed.door_for("Zed"))
    await newer.caller.see("cannot open just now")
    assert IN_THE_WAY in installed.log and format_of(old) == 1
    bankroll = await bet(caller)
    process.kill()
    await process.wait()
    await (await installed.by_door("Zed")).caller.leave()
    assert format_of(old) == marks.latest_format()
    assert installed.bankrolls() == {"Pip": bankroll, "Zed": 1000}
    installed.sysop("check")


async def test_going_back_is_restoring_its_backup_with_it(old, installed, tmp_path):
    unpack_sample("1.0.0", old.data)
    before = old.bankrolls()
    old.sysop("backup", tmp_path / "before.db")
    installed.sysop("adjust", "Pip", "5", "why")
    with pytest.raises(subprocess.CalledProcessError):
        old.bankrolls()
    old.sysop("restore", tmp_path / "before.db", "--yes")
    assert old.bankrolls() == before
    old.sysop("check")


def test_one_that_starts_during_the_upgrade_undoes_it(installed, monkeypatch):
    unpack_sample("1.0.0", installed.data)
    config = load_config(None, installed.data)
    with ExitStack() as running:
        last = (
            *steps.MIGRATIONS[marks.CORE_FORMAT],
            lambda tx: running.enter_context(locks.running(config)),
        )
        monkeypatch.setitem(steps.MIGRATIONS, marks.CORE_FORMAT, last)
        with pytest.raises(StoreFailure, match=IN_THE_WAY):
            opening_module.open_database(config)
    assert format_of(installed) == 1


async def test_a_door_waits_for_an_upgrade_longer_than_for_any_other_write(installed, monkeypatch):
    unpack_sample("1.0.0", installed.data)
    monkeypatch.setattr(connect, "LOCK_WAIT", 0.01)
    with installed.locked():
        config = load_config(None, installed.data)
        opening = asyncio.ensure_future(asyncio.to_thread(opening_module.open_database, config))
        await asyncio.sleep(0.3)
    with closing(await opening) as db:
        assert connect.db_version(db) == marks.latest_format()
