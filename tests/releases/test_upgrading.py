"""A hall of an earlier release, with open matches and a cup under way: upgraded, lost, restored."""

import shutil

import pytest

from tests.support.backups import dailies, first_call
from tests.support.caller import Caller
from tests.support.hall_parts import database
from tests.support.installed import install_hall
from tests.support.releases import PASSWORD, release_command, unpack_sample
from tests.support.tour import step

# A restore ends the calls and the sign-ins, stops the turn clocks, and times moves afresh.
ENDED = {"days_called", "calls", "signals", "notices", "sessions", "turn_clocks", "stopped_clocks"}
# Their players have moved to the seats, which `test_seats.py` follows.
ROUNDS = """SELECT id, game, kind, state, record, revision, held, net, score, level, unaided, day,
                   season, began, moved FROM rounds"""


@pytest.fixture
async def halls(version, tmp_path):
    """The same folder, run by that release and by today's."""
    then = unpack_sample(version, tmp_path / "data")["at"]
    async with install_hall(tmp_path, then) as new, install_hall(tmp_path, then) as old:
        source = release_command(version)[:2]
        old.program, old.options = (*source, *old.program), ("--data", old.data)
        new.configure("[backups]")
        yield old, new


def tables_in(file):
    names = database.query(file, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {name: database.query(file, f"SELECT * FROM {name}") for (name,) in names}


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
async def test_the_upgrade_leaves_a_copy_that_the_old_release_restores(halls):
    old, new = halls
    before = old.bankrolls()
    (new.data / "ssh_host_rsa_key").write_text("a private key" * 999)
    door = await new.on_pipes(new.door_for("Newcomer"))
    await door.caller.come_in()
    assert b"is being upgraded" in door.caller.raw
    door.cut()
    await door.status()
    await new.logged("Today's backup is")
    new.sysop("backup", "--keep", "1", "--yes")
    (copy,) = dailies(new, "before-upgrade-*.db")
    assert str(copy) in new.log
    old.sysop("restore", copy, "--yes")
    assert old.bankrolls() == before
    old.sysop("check")
    new.sysop("open")  # which upgrades it again
    assert "kept_files" not in tables_in(new.database)
    assert b"a private key" not in new.database.read_bytes()


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
async def test_a_backup_made_before_the_first_call_is_the_old_releases_too(halls, tmp_path):
    old, new = halls
    before = old.bankrolls()
    new.sysop("backup", tmp_path / "before.db")
    new.sysop("adjust", "Pip", "5", "why")
    old.sysop("restore", tmp_path / "before.db", "--yes")
    assert old.bankrolls() == before


@pytest.mark.parametrize("version", ["1.1.0"])
async def test_upgraded_lost_and_restored_with_nothing_missing(halls, tmp_path):
    _, hall = halls
    hall.configure('[backups]\nfolder = "safe"')
    (key := hall.data / "ssh_host_ed25519_key").write_text("the hall's own")
    released, rounds = tables_in(hall.database), hall.query(ROUNDS)
    await first_call(hall, "Newcomer")
    (backup,) = (tmp_path / "safe").glob("daily-*.db")
    kept = tables_in(backup)
    assert rounds and database.query(backup, ROUNDS)[: len(rounds)] == rounds
    released["accounts"] = [(*row, None, 0) for row in released["accounts"]]  # with no code yet
    for table in ("ledger", "live_match_rounds", "cup_places", "matches", "accounts"):
        assert released[table] and kept[table][: len(released[table])] == released[table], table

    shutil.rmtree(hall.data)
    hall.advance(8)
    hall.sysop("restore", backup, "--yes")
    restored = tables_in(hall.database)
    assert {name for name in kept if kept[name] != restored.get(name)} <= {*ENDED, "kept_files"}
    assert key.read_text() == "the hall's own"

    open_tables = "SELECT id, state, held FROM rounds WHERE kind = 'live' AND held"
    before, money = hall.query(open_tables), hall.bankrolls()
    renee = hall.keep(await Caller.dial((await hall.serve()).telnet))
    await renee.sign_in("Renée", PASSWORD)
    await step(renee, "l", "Your choice")
    await renee.see(r"Pip +Liar Dice +\$12")
    assert len(before) == 4 and hall.query(open_tables) == before and hall.bankrolls() == money
    assert hall.query("SELECT state FROM cups ORDER BY id") == [("done",), ("open",)]
    assert hall.query("SELECT * FROM cup_places") == released["cup_places"]
    hall.sysop("check")
