"""The guests whom release 1.1.0 kept in a file of their own come through the upgrade."""

import asyncio
import shutil
from contextlib import closing

import pytest

from door.base.config_file import load_config
from door.db.migrations import format_4_guests
from door.db.opening import open_database
from tests.support.caller import F1, F3, UP
from tests.support.hall_parts import database
from tests.support.installed import install_hall
from tests.support.releases import release_command, unpack_sample
from tests.support.web.served import serve_web
from tests.support.web.visitor import visitors

GUESTS = "SELECT bankroll, prefs FROM players {} ORDER BY id"
ROUNDS = "SELECT kind, state, record FROM rounds {} ORDER BY id"


async def press(tab, keys, then):
    """As that release's page did."""
    await tab.socket.send_json({"type": "keys", "keys": keys, "turn": tab.turn})
    await tab.see(then)


async def play_as_guest(visitor, stake):
    await visitor.form("/guest")
    tab = await visitor.open("Pick a game")
    await press(tab, UP * 8, r"0\.0 seconds")
    await press(tab, F1, "Pick a game")
    await press(tab, "0", "Your bet")
    await press(tab, f"{stake} u\r", "You (win|lose)")
    await press(tab, F3, "Pick a game")
    await press(tab, "y", "")
    await press(tab, " ", "Hold which")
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


async def test_an_upgrade_that_is_cut_short_or_finds_their_file_damaged(hall, monkeypatch, caplog):
    config = load_config(None, hall.data)
    shutil.copytree(hall.data, damaged := hall.data.with_name("damaged"))

    def cut_short(tx, file):
        copy(tx, file)
        raise KeyboardInterrupt

    copy = format_4_guests._copy
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(format_4_guests, "_copy", cut_short)
        open_database(config)
    assert hall.query("PRAGMA user_version") == [(3,)]
    open_database(config).close()
    require_whole(hall)

    database.query(file := damaged / "guests/dicehall.db", "DROP TABLE way_back")
    with closing(open_database(load_config(None, damaged))) as db:
        assert db.execute("SELECT count(*) FROM players WHERE is_guest").get == 0
    assert f"{file} are left behind" in caplog.text
    caplog.clear()
