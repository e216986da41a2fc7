import asyncio
import os
import sys

import pytest

from engine import _tables
from engine.games import GAMES
from tests.support.hall_parts.sysop import run


@pytest.fixture
def doctor(installed):
    installed.configure('[hall]\ndata = "data"\n[bulletins]\nfolder = "www"\n')
    assert run("sysop", "setup", "generic", *installed.options).status == 0
    return lambda: run("sysop", "doctor", "--config", installed.folder / "config.toml")


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("hall_is", ["new", "used", "run by the sysop's own script", "no door"])
async def test_a_sound_hall_passes_and_is_left_as_it_was(installed, doctor, hall_is):
    door = installed.folder / "door.sh"
    if hall_is == "used":
        call = await installed.by_door()
        call.cut()
        await call.status()
    elif hall_is == "no door":
        door.unlink()
        (installed.data / "hosts.json").unlink()
    elif hall_is != "new":
        door.write_text(door.read_text().replace("`", "").replace('"$@"', '"$1"'))
    before = contents(installed.folder)
    status, out, _ = await asyncio.to_thread(doctor)
    assert status == 0, out
    assert "ok     Test call" in out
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
    checksums = _tables._checksums()
    damaged = next(iter(checksums))
    monkeypatch.setattr(
        _tables, "_checksums", lambda: checksums | {"absent.bin": checksums[damaged]}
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
