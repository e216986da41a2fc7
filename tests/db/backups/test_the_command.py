"""`sysop backup`: what it may delete, where it writes, and what it leaves behind."""

import os
import signal
import subprocess
import sys

import pytest

from tests.support.hall import open_hall
from tests.support.hall_parts.database import query


@pytest.fixture
async def hall(hall):
    await hall.tables.hang_up(await hall.tables.caller("Pip"))
    return hall


def edit_a_bankroll(hall):
    hall.query("UPDATE players SET bankroll = 5")


def flip_a_bit_in_an_index(hall):
    ((page,),) = hall.query("SELECT rootpage FROM sqlite_schema WHERE name = 'players_by_name'")
    hall.close_store()
    raw = bytearray(hall.database.read_bytes())
    raw[raw.index(b"Pip", (page - 1) * 4096, page * 4096)] ^= 1
    hall.database.write_bytes(raw)


@pytest.mark.parametrize("spoil", [edit_a_bankroll, flip_a_bit_in_an_index])
async def test_only_a_backup_that_would_restore_displaces_another(hall, spoil, tmp_path):
    hall.sysop.ok("backup")
    hall.sysop.ok("backup", named := tmp_path / "named.db")
    (sound,), content = (hall.config.data / "backups").iterdir(), named.read_bytes()
    spoil(hall)
    for words in (("--keep", "2"), ("--keep", "2"), ("--keep", "1"), (named,)):
        outcome = hall.sysop.run("backup", *words, "--yes")
        assert outcome.status == 2 and "would not restore, so it is kept apart" in outcome.err
    assert list(sound.parent.glob("dicehall-*")) == [sound] and named.read_bytes() == content
    assert list(sound.parent.glob("unsound-dicehall-*"))
    hall.sysop.ok("restore", sound, "--yes")
    assert hall.sysop.money() == {"Pip": (1000, 0)}


@pytest.mark.parametrize("command", [("start-afresh",), ("purge", "1")])
async def test_nothing_is_destroyed_without_a_backup_that_would_undo_it(hall, command):
    hall.query("UPDATE players SET bankroll = 5, last_call = 1")
    assert "would not restore" in hall.sysop.run(*command, "--yes").err
    assert hall.sysop.money() == {"Pip": (5, 0)}


async def test_another_halls_backups_in_the_same_folder_are_left_alone(hall, tmp_path):
    (tmp_path / "other").mkdir()
    async with open_hall(tmp_path / "other") as other:
        other.sysop.ok("backup", f"{tmp_path}/both/")
    (theirs,) = (tmp_path / "both").iterdir()
    for _ in range(2):
        hall.sysop.ok("backup", tmp_path / "both", "--keep", "1", "--yes")
    assert theirs.exists() and len(list(theirs.parent.iterdir())) == 2


@pytest.mark.parametrize("ending", ["/", "/."])
async def test_a_name_that_ends_in_a_slash_is_a_folder(hall, tmp_path, ending):
    hall.sysop.ok("backup", f"{tmp_path}/new/folder{ending}", "--keep", "3")
    assert len(list((tmp_path / "new/folder").glob("dicehall-*.db"))) == 1
    (tmp_path / "file").write_text("mine")
    assert "is not a folder" in hall.sysop.run("backup", f"{tmp_path}/file{ending}", "--yes").err
    assert "folder" in hall.sysop.run("config", f"{tmp_path}/etc{ending}").err
    assert (tmp_path / "file").read_text() == "mine" and not (tmp_path / "etc").exists()


_SIGNALLED_BEFORE_ITS_LAST_STEP = """
import os, sys
from door.cli import main
from engine.drafts import Draft

def commit(draft, real=Draft.commit, number=int(sys.argv.pop(1))):
    os.kill(os.getpid(), number)
    real(draft)

Draft.commit = commit
main()
"""


def interrupted(hall, number, *words):
    command = [sys.executable, "-c", _SIGNALLED_BEFORE_ITS_LAST_STEP, str(int(number)), "sysop"]
    return subprocess.Popen([*command, *words, "--config", hall.config_file])


def hidden(folder):
    return list(folder.rglob(".*"))


@pytest.mark.parametrize("command", ["backup", "restore"])
async def test_what_a_killed_one_leaves_is_cleared(hall, tmp_path, command):
    hall.sysop.ok("backup", saved := tmp_path / "saved.db")
    assert interrupted(hall, signal.SIGKILL, command, saved, "--yes").wait() == -signal.SIGKILL
    assert hidden(tmp_path)
    (hall.config.data / ".dicehall.db.0123abcd-journal").write_text("as release 1.1.0 left it")
    mine = {tmp_path / name for name in (".users.db.0123abcd", ".dicehall.db.20261230")}
    for file in mine:
        file.write_text("the sysop's own")
    hall.sysop.ok("backup", saved, "--yes")
    assert set(hidden(tmp_path)) == mine


async def test_one_that_is_still_at_work_is_not(hall, tmp_path):
    slow = interrupted(hall, signal.SIGSTOP, "backup", tmp_path / "slow.db")
    try:
        os.waitpid(slow.pid, os.WUNTRACED)
        hall.sysop.ok("backup", tmp_path / "quick.db")
    finally:
        slow.send_signal(signal.SIGCONT)
    assert slow.wait() == 0 and not hidden(tmp_path)
    hall.sysop.ok("restore", tmp_path / "slow.db", "--yes")


async def test_an_unsound_one_of_an_earlier_release_takes_no_sound_ones_place(hall, tmp_path):
    (tmp_path / "safe").mkdir()
    oldest, sound, unsound = (tmp_path / f"safe/dicehall-2020010{n}-030000.db" for n in (1, 2, 3))
    for file in (oldest, sound, unsound):
        hall.sysop.ok("backup", file)
    query(unsound, "UPDATE players SET bankroll = 5")
    hall.sysop.ok("backup", tmp_path / "safe", "--keep", "2", "--yes")
    assert sound.exists() and not oldest.exists()
