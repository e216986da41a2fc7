"""A disk that is full, a folder that is read-only, and a database that cannot be used."""

import asyncio
import os
from contextlib import ExitStack, contextmanager

import pytest

from door.base.config_file import load_config
from door.call.asking import NOT_SAVED
from door.db import locks
from tests.support.caller import F3
from tests.support.faults.disks import limits_others, no_room
from tests.support.hall_parts.processes import require_program
from tests.support.installed import bet


@contextmanager
def read_only(*paths):
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


def heed_permissions(installed):
    if os.geteuid() == 0:
        installed.run_by = (require_program("setpriv"), "--bounding-set=-dac_override")


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


async def after_a_call(installed):
    """Leaves a database with no side files. Returns Pip's bankroll."""
    door = await installed.by_door()
    bankroll = await bet(door.caller)
    await door.caller.leave()
    assert await door.status() == 0
    return bankroll


async def refused_by_every_way_in(installed, reason):
    before = installed.database.read_bytes()
    for words in (("serve", "--port", "0"), ("play",)):
        status, _, complaint = await installed.run(*words)
        assert status == 2 and complaint.count("\n") == 1, complaint
        assert str(installed.data) in complaint and reason in complaint
    door = await installed.on_pipes(installed.door_for("Pip"), stderr=asyncio.subprocess.PIPE)
    await door.caller.see("Sorry, the dice hall cannot open")
    assert await door.status() == 2
    assert reason in (await door.process.stderr.read()).decode()
    assert installed.database.read_bytes() == before


@limits_others
@pytest.mark.parametrize("room", [0, 100, 5000], ids=["none", "part of a page", "part of a commit"])
async def test_a_full_disk_mid_round_and_then_room_again(installed, room):
    door = await installed.by_door()
    caller = door.caller
    await caller.no_delay()
    await caller.type("3", "Your bet")
    await caller.type("400\r", "Roll which")
    before = installed.query("SELECT record, held FROM rounds")
    with no_room(door.process, installed.data.joinpath("dicehall.db-wal").stat().st_size + room):
        await caller.type("0", NOT_SAVED)
        await caller.asked("Roll which")
        assert installed.query("SELECT record, held FROM rounds") == before
    result = await caller.type("0", r"You (win|lose) \$400|A push")
    door.process.kill()
    await door.status()
    assert installed.bankrolls() == {"Pip": {"win": 1400, "lose": 600, None: 1000}[result[1]]}
    installed.sysop("check")


@limits_others
async def test_a_full_disk_mid_bulletin_leaves_the_old_ones_until_there_is_room(installed):
    await after_a_call(installed)
    folder = installed.data / "bulletins"
    old = files_in(folder)
    server = await installed.serve()
    while "Cannot write" not in installed.log:  # again, if the refresh gave up on the lock first
        installed.data.joinpath("dicehall.log").write_text("")
        with ExitStack() as full:
            with locks.holding(load_config(None, installed.data), "bulletins", wait=10):
                caller = await installed.at_the_menu(server, "Newcomer")
                full.enter_context(no_room(server, 2000))  # enough for some formats, but not all
            await installed.logged("The bulletins were not refreshed")
            assert files_in(folder) == old
    await bet(caller)
    server.terminate()
    assert await server.wait() == 0
    assert b"Newcomer" in files_in(folder)["richest.html"] and files_in(folder).keys() == old.keys()
    installed.sysop("check")


async def test_a_disk_that_is_already_full_turns_a_caller_away(installed):
    bankroll = await after_a_call(installed)
    installed.run_by = ("sh", "-c", 'ulimit -f 0 && exec "$@"', "sh")
    await refused_by_every_way_in(installed, "Cannot use")
    installed.run_by = ()
    assert installed.bankrolls() == {"Pip": bankroll}
    installed.sysop("check")


@pytest.mark.parametrize("files_too", [False, True])
async def test_a_read_only_folder_is_refused_but_can_be_read(installed, files_too):
    bankroll = await after_a_call(installed)
    heed_permissions(installed)
    with read_only(installed.data, *(installed.data.iterdir() if files_too else ())):
        await refused_by_every_way_in(installed, "Cannot use")
        assert installed.bankrolls() == {"Pip": bankroll}
        installed.sysop("check")
    await bet((await installed.by_door()).caller, bankroll)


async def test_a_folder_that_turns_read_only_harms_nobody_who_is_on(installed):
    bankroll = await after_a_call(installed)
    heed_permissions(installed)
    server = await installed.serve()
    with read_only(installed.data, installed.data / "bulletins"):
        caller = await installed.at_the_menu(server, "Newcomer")
        won = await bet(caller)
        await installed.logged("The bulletins were not refreshed")
        await caller.type(F3 + "s", "(?i)high scores")
        server.terminate()
        assert await server.wait() == 0
    assert installed.bankrolls() == {"Pip": bankroll, "Newcomer": won}
    installed.sysop("check")


@pytest.mark.parametrize("kept", [0.5, 0.9, 0.0001])
async def test_a_database_cut_short_is_refused_untouched(installed, kept):
    await after_a_call(installed)
    os.truncate(installed.database, int(installed.database.stat().st_size * kept))
    await refused_by_every_way_in(installed, "dicehall.db is damaged")


@pytest.mark.parametrize("old_hall", [False, True])
async def test_a_database_cut_in_half_after_a_crash_is_refused_untouched(installed, old_hall):
    """The latest changes are then in a side file, which makes the whole look sound at first."""
    bankroll = await after_a_call(installed) if old_hall else 1000
    door = await installed.by_door()
    await bet(door.caller, bankroll)
    door.process.kill()
    await door.status()
    os.truncate(installed.database, installed.database.stat().st_size // 2)
    await refused_by_every_way_in(installed, "dicehall.db is damaged")


async def test_a_checkpoint_that_was_cut_short_is_not_damage(installed):
    bankroll = await after_a_call(installed)
    end = installed.database.stat().st_size
    door = await installed.by_door()
    bankroll = await bet(door.caller, bankroll)
    installed.query("CREATE TABLE filler AS SELECT randomblob(99999)")
    door.process.kill()
    await door.status()
    wal = installed.data / "dicehall.db-wal"
    unmerged = wal.read_bytes()
    installed.query("PRAGMA wal_checkpoint")
    os.truncate(installed.database, end + 100)
    wal.write_bytes(unmerged)
    await bet((await installed.by_door()).caller, bankroll)
    installed.sysop("check")


async def test_a_database_from_a_newer_release_is_refused_untouched(installed):
    await after_a_call(installed)
    installed.query("PRAGMA user_version = 999")
    await refused_by_every_way_in(installed, "dicehall.db is from a newer Dice Hall")
