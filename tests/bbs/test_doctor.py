import asyncio
import os
import subprocess
import sys

import pytest

from engine import tables
from engine.games import GAMES
from tests.support.hall_parts.processes import require_program
from tests.support.hall_parts.sysop import run
from tests.support.ports import free_ports
from tests.support.releases import unpack_sample


@pytest.fixture
def doctor(installed):
    installed.configure('[hall]\ndata = "data"\n[bulletins]\nfolder = "www"\n[backups]\n')
    assert run("sysop", "setup", "generic", *installed.options).status == 0
    return lambda: run("sysop", "doctor", "--config", installed.folder / "config.toml")


async def use(installed):
    """One call, and the backup that it starts."""
    call = await installed.by_door()
    await installed.logged("Today's backup is")
    call.cut()
    await call.status()


def forget_the_door(installed):
    (installed.folder / "door.sh").unlink()
    (installed.data / "hosts.json").unlink()


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("hall_is", ["new", "used", "run by a script", "used with no launcher"])
async def test_a_sound_hall_passes_and_is_left_as_it_was(installed, doctor, hall_is):
    door = installed.folder / "door.sh"
    if hall_is in ("used", "used with no launcher"):
        await use(installed)
    if hall_is == "used with no launcher":
        forget_the_door(installed)
    elif hall_is == "run by a script":
        door.write_text(door.read_text().replace("`", "").replace('"$@"', '"$1"'))
    before = contents(installed.folder)
    status, out, _ = await asyncio.to_thread(doctor)
    assert status == 0, out
    assert "ok     Test call" in out
    is_used = hall_is.startswith("used")
    assert ("A caller could play" in out, "There is no database" in out) == (is_used, not is_used)
    assert contents(installed.folder) == before


def rewrite(file, old, new):
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


FAULTS = {
    "money.start must be": lambda hall: hall.configure("[money]\nstart = -1"),
    "Every game is closed": lambda hall: hall.configure(
        f'[hall]\ndata = "data"\nclosed_games = {list(GAMES)}'
    ),
    "is not a folder": lambda hall: hall.configure('[hall]\ndata = "door.sh/data"'),
    "sysop restore": lambda hall: hall.database.write_bytes(b"not a database" * 500),
    "chmod ug+rx": lambda hall: (hall.folder / "door.sh").chmod(0o644),
    "door.sh: No such file": lambda hall: (hall.folder / "door.sh").unlink(),
    "Windows line ends": lambda hall: rewrite(hall.folder / "door.sh", "\n", "\r\n"),
    "which is gone": lambda hall: rewrite(hall.folder / "door.sh", sys.executable, "/gone/python"),
    "No module named dor": lambda hall: rewrite(hall.folder / "door.sh", "-m door", "-m dor"),
}


@pytest.mark.parametrize("said", FAULTS)
def test_a_fault_is_named_with_its_remedy(installed, doctor, said):
    FAULTS[said](installed)
    status, out, _ = doctor()
    assert status == 1
    assert said in out and "To mend: " in out


def test_a_damaged_table_is_named(doctor, monkeypatch):
    checksums = tables._checksums()
    damaged = next(iter(checksums))
    monkeypatch.setattr(
        tables, "_checksums", lambda: checksums | {"absent.bin": checksums[damaged]}
    )
    status, out, _ = doctor()
    assert status == 1 and "absent.bin" in out


def test_missing_art_is_only_a_note(installed, doctor):
    installed.configure('[hall]\ndata = "data"\nopening_art = "absent.ans"')
    status, out, _ = doctor()
    assert status == 0 and "absent.ans" in out


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a folder away")
def test_root_is_told_what_the_boards_user_cannot_use(installed, doctor):
    os.chown(installed.data, 65534, 65534)
    installed.folder.chmod(0o700)
    status, out, _ = doctor()
    assert status == 1 and "who owns the data folder, cannot enter" in out


def test_a_bulletin_that_cannot_be_written_is_only_a_note(installed, doctor):
    (installed.folder / "www/index.html").write_text("<h1>The Attic</h1>")
    status, out, _ = doctor()
    assert status == 0 and "www/index.html is not one of the hall's bulletins" in out


async def serving(installed, *flags):
    server = await installed.start(installed.command("serve", *flags), stdout=subprocess.PIPE)
    assert b"Listening" in await server.stdout.readline()
    return server


BOARD = '[[boards]]\ntag = "ATTIC"\naddresses = ["127.0.0.1"]'
WAYS = {
    "telnet on port {}": "[server]\nport = {}",
    "rlogin on port {}": "[server]\nrlogin_port = {}\n" + BOARD,
    "SSH on port {}": "[server]\nssh_port = {}",
    "the web on port {}": "[server]\nweb_port = {}",
    "a node on port {}": '[[nodes]]\nport = {}\nfolder = "node1"',
}


@pytest.mark.parametrize("way", WAYS)
async def test_a_way_in_that_needs_the_server_is_a_fault_until_it_runs(installed, doctor, way):
    port = free_ports(1)[0]
    installed.configure(f'[hall]\ndata = "data"\n{WAYS[way].format(port)}')
    status, out, _ = await asyncio.to_thread(doctor)
    assert status == 1 and f"not running, so nobody can come in by {way.format(port)}" in out
    await serving(installed, *["--port", 0] * ("telnet" not in way))
    logged = installed.log
    status, out, _ = await asyncio.to_thread(doctor)
    assert status == 0 and "ok     Server\n" in out
    assert "Refused" not in installed.log.removeprefix(logged)


async def test_a_caller_at_the_door_does_not_pass_for_the_server(installed, doctor):
    installed.configure(f'[hall]\ndata = "data"\n[server]\nssh_port = {free_ports(1)[0]}')
    await installed.by_door()
    status, out, _ = await asyncio.to_thread(doctor)
    assert status == 1 and "does not answer for SSH there. Connection refused" in out


async def test_with_no_door_the_server_is_needed_even_at_the_defaults(installed, doctor):
    forget_the_door(installed)
    server = await serving(installed, "--port", 0)
    assert (await asyncio.to_thread(doctor)).status == 0
    server.kill()
    await server.wait()
    status, out, _ = await asyncio.to_thread(doctor)
    assert status == 1 and "The server is not running, and no door is set up" in out


async def test_an_rlogin_port_with_no_board_listed_is_a_fault(installed, doctor):
    installed.configure(f'[hall]\ndata = "data"\n[server]\nrlogin_port = {free_ports(1)[0]}')
    await serving(installed, "--port", 0)
    status, out, _ = await asyncio.to_thread(doctor)
    assert status == 1 and "No board is listed" in out


@pytest.mark.parametrize("loss", ["missing", "empty"])
async def test_a_lost_database_is_a_fault_and_its_backup_is_named(installed, doctor, loss):
    await use(installed)
    installed.database.unlink()
    if loss == "empty":
        installed.database.touch()
    before = contents(installed.folder)
    status, out, _ = await asyncio.to_thread(doctor)
    [backup] = installed.data.glob("backups/*.db")
    assert status == 1 and f"is {loss}" in out and str(backup) in out and "Test call" not in out
    assert str(backup) in run("sysop", "setup", "generic", *installed.options).err
    assert contents(installed.folder) == before  # the bulletins too, which still show the players


def test_the_test_call_starts_no_backup_and_leaves_nothing(installed, doctor, monkeypatch):
    unpack_sample("1.0.0", installed.data)
    installed.configure('[hall]\ndata = "data"\n[backups]\nfolder = "safe"')
    (spare := installed.folder / "tmp").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(spare))
    trace, door = installed.folder / "started", installed.folder / "door.sh"
    # Which waits for every process that the door starts.
    rewrite(door, "exec ", f"exec {require_program('strace')} -f -e trace=execve -s 99 -o {trace} ")
    status, out, _ = doctor()
    assert status == 0 and trace.read_text().count("execve(") == 1, out
    assert not (installed.folder / "safe").exists() and not list(spare.iterdir())


async def test_books_that_do_not_balance_keep_no_caller_out(installed, doctor):
    await use(installed)
    installed.query("UPDATE players SET bankroll = 5")
    assert (await asyncio.to_thread(doctor)).status == 0
