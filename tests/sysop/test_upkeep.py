"""Backups, restores and the end of a season."""

import asyncio
import resource
import shutil
import subprocess
import sys

import pytest

from door.base.errors import CallEnded
from door.core import signals
from door.core.accounts import calls
from door.db.backups import copying as backup
from door.sysop.backups import restore
from tests.support.hall_parts.sysop import run


@pytest.fixture
async def saved(hall, tmp_path):
    """A backup in which Pip has a round open, and is on."""
    pip = await hall.tables.caller("Pip")
    await hall.tables.leave_open(pip, "liar", "bet 30")
    hall.sysop.ok("backup", file := tmp_path / "saved.db")
    await hall.tables.hang_up(pip)
    hall.sysop.ok("adjust", "Pip", "500", "since the backup")
    return file


def kept(hall):
    (file,) = (hall.config.data / "backups").glob("replaced-*.db")
    return file


async def test_a_backup_taken_during_play_is_sound(hall, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "_PAGES_A_STEP", 1)
    hall.config_file.with_name("copies").mkdir()
    table = await hall.tables.open(await hall.tables.caller("Pip"), "underover")

    def back_up():
        for _ in range(5):
            hall.sysop.ok("backup", tmp_path / "copies")

    copying = asyncio.get_running_loop().run_in_executor(None, back_up)
    for _ in range(450):
        if not copying.done():
            await table.play("bet 1 under")
            table.next_round()
    await copying
    copies = list((tmp_path / "copies").iterdir())
    assert len(copies) == 5
    for copy in copies:
        assert copy.stat().st_mode & 0o077 == 0
        shutil.copy(copy, tmp_path / "dicehall.db")
        assert run("sysop", "check", "--data", tmp_path).status == 0


async def test_a_backup_never_takes_the_databases_place(hall, saved, tmp_path):
    (tmp_path / "link.db").symlink_to(hall.database)
    for target in (
        hall.database,
        f"{hall.database}-wal",
        tmp_path / "link.db",
        tmp_path / "no/such.db",
    ):
        assert hall.sysop.run("backup", target, "--yes").status == 2
    assert hall.sysop.money() == {"Pip": (1470, 30)}


async def test_a_damaged_database_does_not_replace_a_good_backup(hall, saved):
    hall.close_store()
    good, raw = saved.read_bytes(), hall.database.read_bytes()
    hall.database.write_bytes(raw[:40960] + bytes(8192) + raw[49152:])
    outcome = hall.sysop.run("backup", saved, "--yes")
    assert outcome.status == 2 and f"{hall.database} is damaged" in outcome.err
    assert saved.read_bytes() == good and not list(saved.parent.glob(".*"))


async def test_a_restore_under_an_idle_server(hall, saved):
    zed = await hall.tables.caller("Zed")
    lost = await hall.tables.play_round(zed, "chuck")
    await hall.tables.hang_up(zed)
    heard, untouched = await hall.store.read(signals.latest), saved.read_bytes()

    assert str(hall.config.data / "backups") in hall.sysop.ok("restore", saved, typed="y\n")
    assert hall.sysop.money() == {"Pip": (970, 30)} and hall.sysop.ok("who") == "Nobody is on.\n"
    assert "$970" in (hall.config.data / "bulletins/richest.txt").read_text()
    ada = await hall.tables.caller("Ada")
    assert ada.player > zed.player and ada.call > zed.call
    assert (await hall.tables.play_round(ada, "chuck")).id > lost.id
    assert await hall.store.read(signals.since, heard)
    with pytest.raises(CallEnded):
        await hall.store.read(calls.require, zed)
    hall.sysop.ok("check")
    assert saved.read_bytes() == untouched

    await hall.tables.hang_up(ada)
    hall.sysop.ok("restore", kept(hall), "--yes")
    assert set(hall.sysop.money()) == {"Pip", "Zed"} and hall.sysop.money()["Pip"] == (1470, 30)


async def test_a_restore_refuses_while_anyone_is_on(hall, saved, monkeypatch):
    await hall.tables.caller("Zed")
    before = hall.contents()
    assert "Zed is on" in hall.sysop.run("restore", saved).err
    # As if Zed had arrived while the sysop was reading the question.
    monkeypatch.setattr(restore, "require_nobody_on", lambda config: None)
    outcome = hall.sysop.run("restore", saved, "--yes")
    assert outcome.status == 2 and "Zed is on" in outcome.err
    assert hall.contents() == before and not list(hall.config.data.glob(".*"))
    await hall.tables.caller("Ada")


async def test_a_bad_backup_is_refused(hall, saved, tmp_path):
    raw, bad, before = saved.read_bytes(), tmp_path / "bad.db", hall.contents()
    newer = raw[:60] + (99).to_bytes(4) + raw[64:]
    hole = raw[:40960] + bytes(8192) + raw[49152:]
    for content in (b"", b"text" * 100, raw[: len(raw) // 2], hole, newer):
        bad.write_bytes(content)
        outcome = hall.sysop.run("restore", bad, "--yes")
        assert outcome.status == 2 and str(bad) in outcome.err
    for file in (tmp_path / "none.db", tmp_path, hall.database):
        assert hall.sysop.run("restore", file, "--yes").status == 2
    assert hall.contents() == before
    hall.query("UPDATE players SET bankroll = 5")
    hall.sysop.run("backup", bad, "--yes")
    unsound = tmp_path / "unsound-bad.db"
    assert "the ledger adds up to" in hall.sysop.run("restore", unsound, "--yes").err


@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: raw[: len(raw) // 2],
        lambda raw: b"not a database" * 1000,
        lambda raw: raw[:40960] + bytes(len(raw) - 40960),
        lambda raw: raw[:60] + (99).to_bytes(4) + raw[64:],
    ],
)
async def test_a_damaged_database_is_replaced_and_kept(hall, saved, damage):
    hall.close_store()
    mode = hall.database.stat().st_mode
    hall.database.write_bytes(damaged := damage(hall.database.read_bytes()))
    hall.sysop.ok("restore", saved, "--yes")
    assert hall.sysop.money() == {"Pip": (970, 30)} and hall.database.stat().st_mode == mode
    assert kept(hall).read_bytes() == damaged
    hall.sysop.ok("check")


async def test_a_file_is_not_swapped_under_a_running_server(hall, saved):
    hall.query("PRAGMA user_version = 99")
    assert "Stop the server" in hall.sysop.run("restore", saved, "--yes").err
    assert hall.query("SELECT bankroll FROM players") == [(1470,)]


async def test_a_backup_starts_a_hall_in_a_new_folder(saved, tmp_path):
    assert run("sysop", "restore", saved, "--yes", "--data", tmp_path / "new/hall").status == 0
    assert "1 player and 1 round" in run("sysop", "check", "--data", tmp_path / "new/hall").out


@pytest.mark.parametrize(
    ("settings", "money"), [("", (1370, 30)), ("[money]\nreset_each_season = true", (1000, 0))]
)
async def test_ending_a_season_names_its_champions(hall, money):
    pip = await hall.tables.caller("Pip")
    await hall.tables.leave_open(pip, "liar", "bet 30")
    hall.dice.dice = lambda roll: (6, 5)
    await (await hall.tables.open(pip, "underover")).play("bet 400 over")
    hall.sysop.ok("end-season", typed="y\n")
    assert hall.sysop.money() == {"Pip": money}
    assert "$1,370" in (hall.config.data / "bulletins/fame.txt").read_text()
    hall.sysop.ok("check")


async def test_a_season_that_was_due_to_end_ends_once(hall):
    hall.query("UPDATE hall SET day = '2020-01-15'")
    hall.sysop.ok("end-season", "--yes")
    assert hall.query("SELECT count(*) FROM seasons") == [(2,)]


async def test_a_full_disk_gets_one_line_and_loses_nothing(hall, saved, tmp_path):
    before, good = hall.contents(), saved.read_bytes()

    def short_of_room(room, *arguments):
        command = [sys.executable, "-B", "-m", "door", "sysop", *arguments]
        with (tmp_path / "output").open("wb") as output:
            ran = subprocess.run(
                [*command, "--config", hall.config_file],
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
                stdout=output,
                stderr=subprocess.PIPE,
                text=True,
            )
        assert ran.returncode == 2
        assert ran.stderr.splitlines()[-1].startswith("dicehall: Cannot write")

    short_of_room(len(good) // 2, "backup", saved, "--yes")
    short_of_room(len(good) // 2, "restore", saved, "--yes")
    short_of_room(20, "players")
    assert (hall.contents(), saved.read_bytes()) == (before, good)
    assert not list(tmp_path.rglob(".*"))
