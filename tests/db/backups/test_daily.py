"""Each day's first call starts a backup, with no scheduled job."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from door.base.config_file import load_config
from door.db import locks
from door.db.backups import daily
from tests.support.backups import dailies, first_call
from tests.support.clock import MARCH_10_2027
from tests.support.links import until


@pytest.fixture
def start_time():
    return MARCH_10_2027


@pytest.fixture
def installed(installed):
    installed.configure("[backups]")
    return installed


async def test_a_door_makes_one_a_day_and_it_restores(installed, tmp_path):
    await first_call(installed)
    (made,) = dailies(installed)
    stamp = made.stat().st_mtime_ns
    await (await installed.by_door("Zed")).caller.leave()
    installed.advance(1)
    await first_call(installed, "Ida")
    assert [file.name[:16] for file in dailies(installed)] == [
        "daily-2027-03-10",
        "daily-2027-03-11",
    ]
    assert made.stat().st_mtime_ns == stamp and made.stat().st_mode & 0o077 == 0
    installed.sysop("restore", made, "--yes")
    assert installed.bankrolls() == {"Pip": 1000}


async def test_a_server_makes_one_each_day_too(installed):
    server = await installed.serve()
    for count in (1, 2):
        await installed.at_the_menu(server)
        await until(lambda count=count: len(dailies(installed)) == count, 60)
        installed.advance(1)
    await until(lambda: not Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text(), 60)


def backup_process(installed):
    """The one that waits for this hall's lock."""
    lock = str(installed.data / "backup.lock")
    for process in Path("/proc").glob("[0-9]*"):
        try:
            is_backup = b"backups.daily" in (process / "cmdline").read_bytes()
            if is_backup and lock in map(os.path.realpath, (process / "fd").iterdir()):
                return int(process.name)
        except OSError:
            continue
    return None


@pytest.mark.skipif(sys.platform != "linux", reason="It looks in /proc.")
async def test_neither_the_caller_nor_the_board_waits_for_it(installed):
    installed.data.mkdir()
    (installed.data / "backup.lock").touch()
    door = await installed.on_pipes(installed.door())
    async with asyncio.timeout(60):
        while not (slow := backup_process(installed)):
            await asyncio.sleep(0.001)
    os.kill(slow, signal.SIGSTOP)
    try:
        assert os.getsid(slow) != os.getsid(door.process.pid)
        await door.caller.come_in()
        await door.caller.leave()
        await door.caller.dropped()  # so it holds no end of the line
        assert await door.status() == 0
    finally:
        os.kill(slow, signal.SIGCONT)
    await until(lambda: dailies(installed), 60)


def make(hall, day, mark="abcdef"):
    target = hall.config.data / f"backups/daily-2027-03-{day:02}-{mark}.db"
    daily.back_up(load_config(hall.config_file), target)
    return target


@pytest.mark.parametrize("settings", ["[backups]"])
async def test_a_week_is_kept_apart_from_the_sysops_and_another_halls(hall):
    others = [make(hall, 1, mark="123456"), make(hall, 31)]  # the second by a clock that was fast
    hall.sysop.ok("backup")
    made = [make(hall, day) for day in range(2, 12)]
    hall.sysop.ok("backup", "--keep", "1", "--yes")
    found = set((hall.config.data / "backups").iterdir())
    assert {file for file in found if file.name.startswith("daily")} == {*others, *made[-7:]}
    assert len(found) == 2 + 7 + 1


async def test_an_unsound_one_is_kept_apart_and_displaces_nothing(installed):
    installed.configure("[backups]\ndays = 1")
    await first_call(installed)
    sound = dailies(installed)
    installed.query("UPDATE players SET bankroll = 5")
    for _ in range(2):
        installed.advance(1)
        line = await first_call(installed)
        assert "ERROR" in line and "the ledger adds up to" in line and "kept apart" in line
    assert dailies(installed) == sound
    assert [file.name[:24] for file in dailies(installed, "unsound-*")] == [
        "unsound-daily-2027-03-12"
    ]


async def test_they_can_go_to_another_disk_or_be_turned_off(installed):
    installed.configure('[backups]\nfolder = "elsewhere/hall"')
    assert str(installed.folder / "elsewhere/hall/daily-2027-03-10") in await first_call(installed)
    installed.configure("[backups]\ndays = 0")
    installed.advance(1)
    door = await installed.by_door()
    await door.caller.leave()
    await door.status()
    assert not locks.is_running(load_config(None, installed.data), "backup")
    assert not dailies(installed)


@pytest.mark.parametrize("settings", ["[backups]"])
async def test_it_never_fills_the_disk(hall, monkeypatch):
    monkeypatch.setattr(daily, "_ROOM_FOR_PLAY", 1 << 62)
    with pytest.raises(daily.Problem, match="the disk is full"):
        make(hall, 1)
    assert not list((hall.config.data / "backups").iterdir())
