"""The guests whom release 1.1.0 kept in a file of their own come through the upgrade."""

import asyncio
import gzip
import shutil
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from door.base.config_file import load_config
from door.core import events
from door.db.opening import open_database
from door.features.scores.catalogue import gather
from door.features.scores.service import every_list
from tests.support.caller import F1, F3, UP
from tests.support.clock import Clock
from tests.support.hall import open_hall
from tests.support.hall_parts import database
from tests.support.hall_parts.processes import PATIENCE
from tests.support.installed import install_hall
from tests.support.releases import RELEASES, release_command, unpack_sample
from tests.support.web.served import serve_web
from tests.support.web.visitor import visitors

GUESTS = "SELECT bankroll, prefs FROM players {} ORDER BY id"
KILLED_ONCE_THEY_ARE_COPIED = """
import signal, sys
from pathlib import Path
from door.base.config_file import load_config
from door.db.migrations import format_4_guests
from door.db.opening import open_database
format_4_guests.log.info = lambda *words: signal.raise_signal(signal.SIGKILL)
open_database(load_config(None, Path(sys.argv[1])))
"""
CARRIED = {
    **dict.fromkeys(("sessions", "badges", "matches", "victories", "way_back"), "count(*)"),
    **dict.fromkeys(("slips", "puzzle_answers", "allowances"), "count(*)"),
    **dict.fromkeys(("ledger", "prize_money"), "sum(amount)"),
    "stats": "sum(rounds), sum(net), sum(points), sum(own2), sum(other5)",
    "tallies": "sum(choices), sum(points)",
}
ROUNDS = "SELECT kind, state, record FROM rounds {} ORDER BY id"


async def press(tab, keys, then):
    """As that release's page did."""
    await tab.socket.send_json({"type": "keys", "keys": keys, "turn": tab.turn})
    await asyncio.wait_for(tab.see(then), PATIENCE)


async def play_as_guest(visitor, stake):
    await visitor.form("/guest")
    tab = await visitor.open("Pick a game")
    await press(tab, UP * 8, r"0\.0 seconds")
    await press(tab, F1, "Pick a game")
    await press(tab, "0", "Your bet")
    await press(tab, f"{stake} u\r", "You (win|lose)")
    await press(tab, F3, "Pick a game")
    await press(tab, "y", "")
    await press(tab, " ", "Roll which")
    await asyncio.sleep(1)  # for the options to be saved
    return visitor.cookie, tab.bankroll, tab.dice


@pytest.fixture
async def hall(tmp_path):
    """Today's program, on what that release's server left as it was killed."""
    then = unpack_sample("1.1.0", tmp_path / "data")["at"]
    async with install_hall(tmp_path, then) as new, install_hall(tmp_path, then) as old:
        old.program = (*release_command("1.1.0")[:2], *old.program)
        old.options = ("--data", old.data)
        server = await serve_web(old)
        async with visitors(server.url) as visit:
            new.guests = await asyncio.gather(*(play_as_guest(visit(), each) for each in (7, 90)))
            server.kill()
            await server.wait()
        new.guests_file = new.data / "guests/dicehall.db"
        yield new


def require_whole(hall):
    assert hall.query(GUESTS.format("WHERE is_guest")) == database.query(
        hall.guests_file, GUESTS.format("")
    )
    theirs = database.query(hall.guests_file, ROUNDS.format(""))
    assert len(theirs) == 4 and hall.query(ROUNDS.format("WHERE season = 0")) == theirs
    hall.sysop("check")


async def test_they_come_once_however_many_start_and_find_all_as_it_was(hall):
    members = hall.bankrolls()
    servers = await asyncio.gather(*(serve_web(hall) for _ in range(3)))
    require_whole(hall)
    assert hall.bankrolls() == members
    async with visitors(servers[0].url) as visit:
        for cookie, bankroll, dice in hall.guests:
            tab = await visit(cookie).open("Hold which", at="games/yahtsee")
            assert (tab.bankroll, tab.dice) == (bankroll, dice)
            assert ["F1", "Sound on"] in tab.parts("Controls")[0]["keys"]
    hall.sysop("check")


async def test_an_upgrade_that_is_killed_or_finds_their_file_damaged(hall, caplog):
    config = load_config(None, hall.data)
    shutil.copytree(hall.data, damaged := hall.data.with_name("damaged"))
    killed = subprocess.run([sys.executable, "-c", KILLED_ONCE_THEY_ARE_COPIED, hall.data])
    assert killed.returncode == -signal.SIGKILL
    assert hall.query("PRAGMA user_version") == [(3,)]
    open_database(config).close()
    require_whole(hall)

    database.query(file := damaged / "guests/dicehall.db", "DROP TABLE way_back")
    with closing(open_database(load_config(None, damaged))) as db:
        assert db.execute("SELECT count(*) FROM players WHERE is_guest").get == 0
    assert f"{file} are left behind" in caplog.text
    caplog.clear()


async def test_all_that_a_guest_can_have_comes_through_and_reaches_no_list(tmp_path):
    """That release's store made the case: two seasons, and a third guest who has no cookie."""
    then = unpack_sample("1.1.0", tmp_path / "data")["at"]
    (file := tmp_path / "data/guests/dicehall.db").parent.mkdir()
    file.write_bytes(gzip.decompress((RELEASES.parent / "cases/guests-1.1.0.db.gz").read_bytes()))
    async with open_hall(tmp_path, '[hall]\ntimezone = "UTC"', clock=Clock(then)) as hall:
        for table, figure in CARRIED.items():
            sql = f"SELECT {figure} FROM {table} WHERE player IN"
            theirs = database.query(file, f"{sql} (SELECT player FROM sessions)")
            assert hall.query(f"{sql} (SELECT id FROM players WHERE is_guest)") == theirs, table
            assert theirs[0][0], table
        await hall.grade()
        scores = await hall.store.read(gather)
        assert "Guest" not in str([each.lines for each in every_list(scores)])
        hall.sysop.ok("check")
        await hall.pass_days(8)
        await hall.store.write(events.housekeeping)
        assert hall.query("SELECT id FROM players WHERE is_guest") == []
        hall.sysop.ok("check")
