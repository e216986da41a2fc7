"""The hall's files are removed or replaced while a server or a door has them open."""

import shutil

import pytest

from tests.support.caller import F7
from tests.support.installed import bet

TOLD = "records have been moved or lost"


def side(installed, suffix):
    return installed.data / f"dicehall.db{suffix}"


def replace_by_copy(installed):
    shutil.copy(installed.database, installed.folder / "copy.db").replace(installed.database)


def replace_folder(installed):
    """Only the database is copied, as the hall's drafts of other files come and go."""
    (copy := installed.folder / "copy").mkdir()
    for file in installed.data.glob("dicehall.db*"):
        shutil.copy(file, copy)
    installed.data.rename(installed.folder / "old")
    copy.rename(installed.data)


MISHAPS = {
    "deleted": lambda hall: hall.database.unlink(),
    "renamed": lambda hall: hall.database.rename(hall.folder / "moved.db"),
    "replaced by a copy": replace_by_copy,
    "replaced by a backup": lambda hall: (hall.folder / "old.db").replace(hall.database),
    "folder deleted": lambda hall: shutil.rmtree(hall.data, ignore_errors=True),
    "folder replaced": replace_folder,
    "wal deleted": lambda hall: side(hall, "-wal").unlink(),
    "shm deleted": lambda hall: side(hall, "-shm").unlink(),
    "written over": lambda hall: shutil.copyfile(hall.folder / "old.db", hall.database),
    "emptied": lambda hall: hall.database.write_bytes(b""),
    "wal emptied": lambda hall: side(hall, "-wal").write_bytes(b""),
}


async def playing(installed, way):
    """The process, its caller and their bankroll. old.db is a backup from before their bet."""
    if way == "door":
        door = await installed.by_door()
        process, caller = door.process, door.caller
    else:
        process = await installed.serve()
        caller = await installed.at_the_menu(process)
    installed.sysop("backup", installed.folder / "old.db")
    return process, caller, await bet(caller)


async def stop(process):
    if process.returncode is None:
        process.terminate()
    await process.wait()


@pytest.mark.parametrize("way", ["server", "door"])
@pytest.mark.parametrize("mishap", MISHAPS)
async def test_no_result_is_shown_and_what_was_shown_can_be_had_back(installed, way, mishap):
    process, caller, bankroll = await playing(installed, way)
    MISHAPS[mishap](installed)
    await caller.type("400 u\r", TOLD)
    assert "You win $400" not in caller.text and "You lose $400" not in caller.text
    assert "is saved" not in caller.text
    assert "while the hall had it open" in installed.log
    await stop(process)
    if mishap in ("written over", "emptied", "wal emptied"):
        return
    if mishap in ("wal deleted", "shm deleted", "replaced by a copy"):
        assert installed.bankrolls() == {"Pip": bankroll}
    (rescued,) = installed.data.glob("backups/rescued-*.db")
    installed.sysop("restore", rescued, "--yes")
    assert installed.bankrolls() == {"Pip": bankroll}
    installed.sysop("check")


@pytest.mark.parametrize("how", ["moved in", "written over"])
async def test_an_older_file_is_not_mixed_with_newer_changes(installed, how):
    process, caller, _ = await playing(installed, "server")
    installed.query("PRAGMA wal_checkpoint(TRUNCATE)")
    await caller.to_menu()
    await installed.at_the_menu(process, "Zed")
    MISHAPS["replaced by a backup" if how == "moved in" else how](installed)
    await caller.see(TOLD)
    await stop(process)
    assert installed.bankrolls() == {"Pip": 1000}
    installed.sysop("check")


@pytest.mark.parametrize("leaving", ["quitting", "closing"])
async def test_nobody_is_told_that_everything_is_saved(installed, leaving):
    server, caller, _ = await playing(installed, "server")
    installed.database.unlink()
    if leaving == "quitting":
        caller.send(F7)
    else:
        server.terminate()
    await caller.see(f"{TOLD}|is saved")
    assert "is saved" not in caller.text


async def test_no_second_hall_is_begun_and_a_file_put_back_is_taken_up(installed):
    server, caller, bankroll = await playing(installed, "server")
    MISHAPS["renamed"](installed)
    await caller.see(TOLD)
    door = await installed.on_pipes(installed.door_for("Zed"))
    await door.caller.see("cannot open")
    assert not installed.database.exists()
    (installed.folder / "moved.db").rename(installed.database)
    await bet(await installed.at_the_menu(server), bankroll)


async def test_checkpoints_and_a_vacuum_are_no_mishap(installed):
    server, _, bankroll = await playing(installed, "server")
    for sql in ("PRAGMA wal_checkpoint", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
        installed.query(sql)
        installed.database.touch()
        bankroll = await bet(await installed.at_the_menu(server), bankroll)
    assert "had it open" not in installed.log


async def test_another_halls_backup_can_be_restored_under_a_server(installed):
    await playing(installed, "door")
    await installed.close()
    shutil.rmtree(installed.data)
    server = await installed.serve()
    installed.sysop("restore", installed.folder / "old.db", "--yes")
    installed.query("PRAGMA wal_checkpoint")
    await bet(await installed.at_the_menu(server))
