"""What goes wrong with a disk, a lock or the machine is told for what it is."""

import asyncio
import os
import re
import signal
import subprocess
import sys

import pytest

from door.base.config_file import load_config
from door.base.errors import StoreFailure
from door.call.asking import MAYBE_SAVED
from door.db import connect
from door.sysop import access
from tests.support.hall_parts.processes import require_program
from tests.support.installed import bet

NO_ROOM = ("sh", "-c", 'ulimit -f 0 && exec "$@"', "sh")
# Runs a command with the data folder ($0) copied to a small disk of its own, which is then filled.
ON_A_FULL_DISK = """cp -a "$0" "$0.kept" && mount -t tmpfs -o size=4m none "$0" &&
    cp -a "$0.kept/." "$0" && rm -r "$0.kept" && { cat /dev/zero >"$0/filler" 2>&-; exec "$@"; }"""


async def stopped_hall(installed, *, crashed):
    door = await installed.by_door()
    bankroll = await bet(door.caller)
    if crashed:
        door.process.kill()
    else:
        await door.caller.leave()
    await door.status()
    (installed.data / "dicehall.db-shm").unlink(missing_ok=True)
    return bankroll


@pytest.mark.parametrize("crashed", [False, True])
async def test_check_needs_no_room(installed, crashed):
    await stopped_hall(installed, crashed=crashed)
    installed.run_by = NO_ROOM
    assert b"1 player and 1 round" in installed.sysop("check")


@pytest.mark.parametrize("crashed", [False, True])
async def test_a_full_disk_can_be_backed_up_to_another(installed, crashed):
    own_mounts = (require_program("unshare"), "--map-root-user", "--mount")
    if subprocess.run([*own_mounts, "true"], capture_output=True).returncode:
        pytest.skip("this machine lets no test mount a disk")
    bankroll = await stopped_hall(installed, crashed=crashed)
    installed.run_by = (*own_mounts, "sh", "-c", ON_A_FULL_DISK, installed.data)
    installed.sysop("check")
    installed.sysop("backup", installed.folder / "safe.db")
    for words in (("sysop", "backup"), ("sysop", "adjust", "Pip", "5", "a gift")):
        status, _, complaint = await installed.run(*words)
        assert status == 2 and re.search(rf"Free .* in {installed.data}", complaint)
    installed.run_by = ()
    installed.sysop("restore", installed.folder / "safe.db", "--yes")
    assert installed.bankrolls() == {"Pip": bankroll}


async def test_after_a_failed_sync_the_change_may_have_happened(installed):
    door = await installed.by_door()
    await bet(door.caller)
    failing = ("-f", "-o", os.devnull, "-e", "inject=fsync,fdatasync:error=EIO")
    command = (require_program("strace"), *failing, "-p", door.process.pid)
    tracer = await installed.start(command, stderr=subprocess.PIPE)
    if b"attached" not in await tracer.stderr.readline():
        pytest.skip("this machine lets no test trace a process")
    await door.caller.type("400 u\r", MAYBE_SAVED)
    assert "may have happened" in installed.log
    door.process.kill()
    await door.status()
    assert installed.query("SELECT count(*) FROM rounds") == [(2,)]  # and so it had


async def test_a_backup_and_then_its_folder_are_synced(installed):
    await stopped_hall(installed, crashed=False)
    (safe := installed.folder / "safe").mkdir()
    trace = installed.folder / "trace"
    installed.run_by = (require_program("strace"), "-y", "-o", trace, "-e", "/fsync|rename")
    installed.sysop("backup", safe / "hall.db")
    steps = rf"fsync\(\d+<{safe}/\.dicehall-draft.*\nrename.*hall\.db.*\nfsync\(\d+<{safe}>\)"
    assert re.search(steps, trace.read_text())


async def test_a_stopped_process_that_holds_the_lock_is_named(installed, monkeypatch):
    await stopped_hall(installed, crashed=False)
    holding = (
        "import apsw, signal, sys; db = apsw.Connection(sys.argv[1]);"
        "db.execute('BEGIN IMMEDIATE'); print(flush=True); signal.pause()"
    )
    command = (sys.executable, "-c", holding, installed.database)
    holder = await installed.start(command, stdout=subprocess.PIPE)
    await holder.stdout.readline()
    holder.send_signal(signal.SIGSTOP)
    monkeypatch.setattr(connect, "LOCK_WAIT", 0.2)
    with pytest.raises(StoreFailure) as failure, access.writing(load_config(None, installed.data)):
        pass
    assert f"locked by process {holder.pid}, which is stopped" in str(failure.value)


async def test_a_folder_that_may_not_be_read_is_not_called_empty(installed):
    await stopped_hall(installed, crashed=False)
    if os.geteuid() == 0:
        limits = "--bounding-set=-dac_override,-dac_read_search"
        installed.run_by = (require_program("setpriv"), limits)
    installed.data.chmod(0)
    status, _, complaint = await installed.run("sysop", "players")
    installed.data.chmod(0o755)
    assert status == 2 and "Permission denied" in complaint


async def test_a_zone_is_known_on_a_machine_with_no_zone_files(installed, monkeypatch):
    monkeypatch.setenv("PYTHONTZPATH", "")
    installed.configure('hall.timezone = "America/Chicago"')
    await installed.by_door()


async def test_a_timeout_inside_a_call_is_logged(hall, pip, monkeypatch, caplog):
    async def too_slow(*arguments):
        async with asyncio.timeout(0):
            await asyncio.Event().wait()

    monkeypatch.setattr("door.features.record.service.grade_player", too_slow)
    await pip.type("r", "something went wrong")
    assert "TimeoutError" in caplog.text
