"""A database that has gone between two calls is never replaced by a new one."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.backups import dailies, first_call
from tests.support.installed import install_hall
from tests.support.releases import release_command


def empty_and_open(file):
    file.write_bytes(b"")
    with closing(sqlite3.connect(file)) as db:
        db.execute("VACUUM")


LOSSES = {
    "emptied": lambda file: file.write_bytes(b""),
    "deleted": lambda file: file.unlink(),
    "emptied, then opened by another program": empty_and_open,
}


@pytest.mark.parametrize("loss", LOSSES)
async def test_every_way_in_refuses_and_names_the_newest_backup(installed, loss):
    installed.configure("[backups]")
    await first_call(installed)
    (newest,) = dailies(installed)
    scores = (installed.data / "bulletins/richest.txt").read_bytes()
    LOSSES[loss](installed.database)
    door = await installed.on_pipes(installed.door())
    await door.caller.see("cannot open just now")
    assert "has held a hall" in installed.log and f"newest backup, {newest}" in installed.log
    for words in (
        "serve --port 0",
        "play",
        "bulletins",
        "sysop backup",
        "sysop check",
        "sysop open",
    ):
        status, _, err = await installed.run(*words.split())
        assert status != 0 and str(newest) in err, words
    assert (installed.data / "bulletins/richest.txt").read_bytes() == scores
    installed.sysop("restore", newest, "--yes")
    await (await installed.by_door()).caller.see(r"\$1,000")
    assert installed.query("SELECT count(*) FROM ledger") == [(1,)]


async def test_with_no_backup_it_refuses_all_the_same(installed):
    door = await installed.by_door()
    door.cut()
    await door.status()
    assert "A new hall begins" in installed.log
    installed.database.unlink()
    status, _, err = await installed.run("serve", "--port", 0)
    assert status == 2 and "there is none in" in err and not installed.database.exists()


async def test_a_whole_folder_that_has_gone_is_known_by_its_own_backups(installed, tmp_path):
    installed.configure(settings := f'[backups]\nfolder = "{tmp_path}/safe"')
    await first_call(installed)
    (own,) = (tmp_path / "safe").iterdir()
    (tmp_path / "other").mkdir()
    async with install_hall(tmp_path / "other") as other:
        other.configure(settings)
        await first_call(other)
    shutil.rmtree(installed.data)
    status, _, err = await installed.run("serve", "--port", 0)
    assert status == 2 and str(own) in err


async def test_an_earlier_releases_hall_is_known_by_its_log(installed):
    today, installed.options = installed.program, ("--data", installed.data)
    installed.program = release_command("1.1.0")
    door = await installed.by_door()
    door.cut()
    await door.status()
    installed.database.write_bytes(b"")
    installed.program = today
    status, _, err = await installed.run("serve", "--port", 0)
    assert status == 2 and "has held a hall" in err
