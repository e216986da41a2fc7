"""A disk that is full, a folder that is read-only, and a database that cannot be used."""

import asyncio
import os
import resource
from contextlib import ExitStack, contextmanager

import pytest

from door.config import load_config
from door.screens.sitting import NOT_SAVED
from door.store.db import locks
from tests.support.caller import F3
from tests.support.installed import bet, installed, leave

limits_others = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")


@contextmanager
def no_room(process, beyond):
    """The process can write nothing past this offset, in any file."""
    before = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (beyond, before[1]))
    yield
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, before)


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


def heed_permissions(premises):
    if os.geteuid() == 0:
        premises.before = (installed("setpriv"), "--bounding-set=-dac_override")


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


async def after_a_call(premises):
    """Leaves a database with no side files. Returns Pip's bankroll."""
    door = await premises.by_door()
    bankroll = await bet(door.caller)
    await leave(door.caller)
    assert await door.status() == 0
    return bankroll


async def refused_by_every_way_in(premises, reason):
    before = premises.database.read_bytes()
    for words in (("serve", "--port", "0"), ("play",)):
        status, _, complaint = await premises.run(*words)
        assert status == 2 and complaint.count("\n") == 1, complaint
        assert str(premises.data) in complaint and reason in complaint
    door = await premises.on_pipes(premises.door_for("Pip"), stderr=asyncio.subprocess.PIPE)
    await door.caller.see("Sorry, the dice hall cannot open")
    assert await door.status() == 2
    assert reason in (await door.process.stderr.read()).decode()
    assert premises.database.read_bytes() == before


@limits_others
@pytest.mark.parametrize("room", [0, 100, 5000], ids=["none", "part of a page", "part of a commit"])
async def test_a_full_disk_mid_round_and_then_room_again(premises, room):
    door = await premises.by_door()
    caller = door.caller
    await caller.no_delay()
    await caller.type("3", "Your bet")
    await caller.type("400\r", "Roll which")
    before = premises.query("SELECT record, held FROM rounds")
    with no_room(door.process, premises.data.joinpath("dicehall.db-wal").stat().st_size + room):
        await caller.type("0", NOT_SAVED)
        await caller.asked("Roll which")
        assert premises.query("SELECT record, held FROM rounds") == before
    result = await caller.type("0", r"You (win|lose) \$400|A push")
    door.process.kill()
    await door.status()
    assert premises.bankrolls() == {"Pip": {"win": 1400, "lose": 600, None: 1000}[result[1]]}
    premises.sysop("check")


@limits_others
async def test_a_full_disk_mid_bulletin_leaves_the_old_ones_until_there_is_room(premises):
    await after_a_call(premises)
    folder = premises.data / "bulletins"
    old = files_in(folder)
    server = await premises.serve()
    while "Cannot write" not in premises.log:  # again, if the refresh gave up on the lock first
        premises.data.joinpath("dicehall.log").write_text("")
        with ExitStack() as full:
            with locks.holding(load_config(None, premises.data), "bulletins", wait=10):
                caller = await premises.at_the_menu(server, "Newcomer")
                full.enter_context(no_room(server, 2000))  # enough for some formats, but not all
            await premises.logged("The bulletins were not refreshed")
            assert files_in(folder) == old
    await bet(caller)
    server.terminate()
    assert await server.wait() == 0
    assert b"Newcomer" in files_in(folder)["richest.html"] and files_in(folder).keys() == old.keys()
    premises.sysop("check")


async def test_a_disk_that_is_already_full_turns_a_caller_away(premises):
    bankroll = await after_a_call(premises)
    premises.before = ("sh", "-c", 'ulimit -f 0 && exec "$@"', "sh")
    await refused_by_every_way_in(premises, "Cannot use")
    premises.before = ()
    assert premises.bankrolls() == {"Pip": bankroll}
    premises.sysop("check")


@pytest.mark.parametrize("files_too", [False, True])
async def test_a_read_only_folder_is_refused_but_can_be_read(premises, files_too):
    bankroll = await after_a_call(premises)
    heed_permissions(premises)
    with read_only(premises.data, *(premises.data.iterdir() if files_too else ())):
        await refused_by_every_way_in(premises, "Cannot use")
        assert premises.bankrolls() == {"Pip": bankroll}
        premises.sysop("check")
    await bet((await premises.by_door()).caller, bankroll)


async def test_a_folder_that_turns_read_only_harms_nobody_who_is_on(premises):
    bankroll = await after_a_call(premises)
    heed_permissions(premises)
    server = await premises.serve()
    with read_only(premises.data, premises.data / "bulletins"):
        caller = await premises.at_the_menu(server, "Newcomer")
        won = await bet(caller)
        await premises.logged("The bulletins were not refreshed")
        await caller.type(F3 + "s", "(?i)high scores")
        server.terminate()
        assert await server.wait() == 0
    assert premises.bankrolls() == {"Pip": bankroll, "Newcomer": won}
    premises.sysop("check")


@pytest.mark.parametrize("kept", [0.5, 0.9, 0.0001])
async def test_a_database_cut_short_is_refused_untouched(premises, kept):
    await after_a_call(premises)
    os.truncate(premises.database, int(premises.database.stat().st_size * kept))
    await refused_by_every_way_in(premises, "dicehall.db is damaged")


@pytest.mark.parametrize("old_hall", [False, True])
async def test_a_database_cut_in_half_after_a_crash_is_refused_untouched(premises, old_hall):
    """The latest changes are then in a side file, which makes the whole look sound at first."""
    bankroll = await after_a_call(premises) if old_hall else 1000
    door = await premises.by_door()
    await bet(door.caller, bankroll)
    door.process.kill()
    await door.status()
    os.truncate(premises.database, premises.database.stat().st_size // 2)
    await refused_by_every_way_in(premises, "dicehall.db is damaged")


async def test_a_checkpoint_that_was_cut_short_is_not_damage(premises):
    bankroll = await after_a_call(premises)
    end = premises.database.stat().st_size
    door = await premises.by_door()
    bankroll = await bet(door.caller, bankroll)
    premises.query("CREATE TABLE filler AS SELECT randomblob(99999)")
    door.process.kill()
    await door.status()
    wal = premises.data / "dicehall.db-wal"
    unmerged = wal.read_bytes()
    premises.query("PRAGMA wal_checkpoint")
    os.truncate(premises.database, end + 100)
    wal.write_bytes(unmerged)
    await bet((await premises.by_door()).caller, bankroll)
    premises.sysop("check")


async def test_a_database_from_a_newer_release_is_refused_untouched(premises):
    await after_a_call(premises)
    premises.query("PRAGMA user_version = 999")
    await refused_by_every_way_in(premises, "dicehall.db is from a newer Dice Hall")
