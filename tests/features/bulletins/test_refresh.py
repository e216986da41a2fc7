"""Keeping the folder up to date."""

import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

import pytest

from door.base.errors import Problem
from door.core import calendar, ledger
from door.db import locks
from door.features.bulletins.publish import refresh
from door.features.daily.store import daily
from tests.support.clock import DAY
from tests.support.hall_parts.sysop import run

KEYS = (
    "front",
    "cup",
    "richest",
    "yahtsee",
    "averages",
    "wins",
    "streaks",
    "daily",
    "last-daily",
    "daily-skill",
    "ratings",
    "fame",
    "news",
)
FORMATS = ("ans", "txt", "asc", "pipe", "msg", "wwiv", "html", "json")
LEAGUE = """[league]
broker = "mqtt://127.0.0.1:1883"
name = "test"
board = "attic"
secret = "a long shared phrase"
"""


def folder(hall):
    return Path(hall.config.bulletins.folder)


def files(hall):
    return {file.name: (file.stat().st_ino, file.read_bytes()) for file in folder(hall).iterdir()}


async def test_every_list_is_written_in_every_format_for_anyone_to_read(hall):
    umask = os.umask(0o077)
    try:
        refresh(hall.config, time.time())
    finally:
        os.umask(umask)
    assert set(files(hall)) == {"index.html", *(f"{k}.{form}" for k in KEYS for form in FORMATS)}
    assert all(file.stat().st_mode & 0o044 == 0o044 for file in folder(hall).iterdir())
    assert folder(hall).stat().st_mode & 0o055 == 0o055


@pytest.mark.parametrize("settings", [LEAGUE])
async def test_a_league_adds_its_lists(hall):
    await hall.tables.caller("Pip")
    refresh(hall.config, time.time())
    assert b"Pip" in files(hall)["league-richest.txt"][1]
    assert b'id="league-richest"' in files(hall)["index.html"][1]


async def test_only_what_has_changed_is_replaced(hall):
    pip = await hall.tables.caller("Pip")
    refresh(hall.config, time.time())
    before = files(hall)
    refresh(hall.config, time.time() + DAY)
    assert files(hall) == before
    await hall.store.write(ledger.pay, pip.player, 5, "sysop")
    (folder(hall) / ".richest.txt.new").write_text("left by a killed process")
    with (folder(hall) / "richest.txt").open("rb") as being_shown:
        refresh(hall.config, time.time())
        assert being_shown.read() == before["richest.txt"][1]
    changed = {name for name, file in files(hall).items() if file != before.get(name)}
    assert changed == {"index.html", *(f"{k}.{f}" for k in ("richest", "front") for f in FORMATS)}


async def test_a_full_disk_leaves_the_old_bulletins_and_nothing_else(hall):
    pip = await hall.tables.caller("Pip")
    refresh(hall.config, time.time())
    before = files(hall)
    await hall.store.write(ledger.pay, pip.player, 5, "sysop")
    room = len(before["index.html"][1]) - 100  # for every file but the last

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    command = [sys.executable, "-B", "-m", "door", "bulletins", "--config", hall.config_file]
    ran = subprocess.run(command, preexec_fn=fill_the_disk, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr == f"dicehall: Cannot write {folder(hall)}/index.html: File too large.\n"
    assert files(hall) == before


async def test_a_refresh_gives_up_on_a_lock_that_is_kept(hall):
    with locks.holding(hall.config, "bulletins"), pytest.raises(Problem, match="locked"):
        refresh(hall.config, time.time())
    assert not folder(hall).exists()


async def test_the_lock_and_the_folder_are_shared_as_the_data_is(hall):
    owner = 4321 if os.geteuid() == 0 else os.geteuid()
    for path, mode in ((hall.database, 0o660), (hall.config.data, 0o770)):
        os.chown(path, owner, -1)
        path.chmod(mode)
    refresh(hall.config, time.time())
    for path, mode in ((hall.config.data / "bulletins.lock", 0o660), (folder(hall), 0o775)):
        assert (path.stat().st_uid, path.stat().st_mode & 0o777) == (owner, mode)


async def test_best_play_is_told_only_once_the_day_is_over(hall):
    row = await hall.tables.play_round(await hall.tables.caller("Pip"), "daily")
    refresh(hall.config, time.time())
    assert b"best play scored" not in files(hall)["index.html"][1]
    best = daily.best_play_score(await hall.store.read(daily.current))
    hall.clock.advance(2)
    await hall.store.write(calendar.catch_up)
    refresh(hall.config, hall.store.clock())
    listed = json.loads(files(hall)["last-daily.json"][1])
    assert listed["note"].endswith(f"best play scored {best}.")
    assert [(line["name"], line["value"]) for line in listed["lines"]] == [("Pip", row.score)]


async def test_the_command_turns_the_calendar_then_writes_and_shows(hall, tmp_path):
    await hall.tables.caller("Pip")
    hall.query("UPDATE hall SET day = '2020-01-15'")
    outcome = run("bulletins", "--out", tmp_path / "www/dice", "--config", hall.config_file)
    assert outcome.status == 0 and str(hall.database) in outcome.err
    assert "A new season has begun." in outcome.out
    for key in KEYS:
        assert (tmp_path / f"www/dice/{key}.txt").read_text() in outcome.out
    assert not folder(hall).exists()


def test_the_command_creates_no_database(tmp_path):
    outcome = run("bulletins", "--data", tmp_path / "none", "--out", tmp_path / "out")
    assert outcome.status == 2 and "no database" in outcome.err
    assert not list(tmp_path.iterdir())
