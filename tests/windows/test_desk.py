"""The sysop's desk on Windows, which will not move or remove a file that is open."""

import gzip
import json
import subprocess
from pathlib import Path

from tests.support.installed import bet

_HOLD_LOCK = """
import apsw, sys
db = apsw.Connection(sys.argv[1])
db.execute("BEGIN IMMEDIATE")
print(flush=True)
input()
"""


async def test_backup_and_restore_beside_a_running_server(wine):
    server = await wine.serve()
    pip = await wine.at_the_menu(server, "Renée")
    bankroll = await bet(pip)
    backup = wine.folder / "kept.db"
    await wine.sysop("backup", backup)
    await pip.leave()
    await pip.dropped()
    await wine.sysop("adjust", "Renée", "500", "a test")
    await wine.sysop("restore", backup, "--yes")
    pip = await wine.at_the_menu(server, "Renée")
    await pip.see(rf"\${bankroll:,}")
    await wine.sysop("check")
    assert (await wine.run("bulletins"))[0] == 0
    assert b"Ren\x82e" in (wine.data / "bulletins/richest.ans").read_bytes()
    assert "ERROR" not in wine.log


async def test_an_open_database_cannot_be_lost(wine):
    door = await wine.by_door()
    remove = "import os, sys; os.remove(sys.argv[1])"
    for side in ("", "-wal", "-shm"):
        _, _, told = await wine.call(wine.python, "-c", remove, Path(f"{wine.database}{side}"))
        assert "PermissionError" in told
    await bet(door.caller)


async def test_a_database_written_over_ends_the_call_and_a_backup_mends_it(wine):
    door = await wine.by_door()
    bankroll = await bet(door.caller)
    await wine.sysop("backup", wine.folder / "kept.db")
    wine.database.write_bytes(b"not a database" * 500)
    await door.caller.see("records have been moved or lost")
    await door.status()
    await wine.sysop("restore", wine.folder / "kept.db", "--yes")
    assert await wine.bankrolls() == {"Pip": bankroll}


async def test_an_older_file_copied_in_is_not_mixed_with_newer_changes(wine):
    door = await wine.by_door()
    await wine.sysop("backup", wine.folder / "old.db")
    await door.caller.leave()
    await door.status()
    server = await wine.serve()
    zed = await wine.at_the_menu(server, "Zed")
    wine.database.write_bytes((wine.folder / "old.db").read_bytes())
    await zed.see("records have been moved or lost")
    server.kill()
    await server.wait()
    assert (wine.data / "dicehall.db-wal.stale").stat().st_size
    assert await wine.bankrolls() == {"Pip": 1000}
    await wine.sysop("check")


async def test_the_first_releases_data_opens_and_a_lock_is_explained(wine):
    releases = Path(__file__).parents[1] / "releases"
    wine.data.mkdir()
    wine.database.write_bytes(gzip.decompress((releases / "1.0.0.db.gz").read_bytes()))
    name = json.loads(await wine.sysop("players", "--json"))[0]["name"]
    await wine.sysop("mute", name)
    assert "muted" in (await wine.sysop("show", name)).lower()

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    holder = await wine.start((wine.python, "-c", _HOLD_LOCK, wine.database), **pipes)
    await holder.stdout.readline()
    status, _, told = await wine.run("sysop", "unmute", name)
    assert status == 2
    assert told.endswith("dicehall.db is locked by another program.\n")


async def test_a_name_outside_the_code_page_and_the_solvers_tables(wine):
    server = await wine.serve()
    await bet(await wine.at_the_menu(server, "Кости"))
    assert list(await wine.bankrolls()) == ["Кости"]
    assert "Kosti" in await wine.sysop("who")
    records = (await wine.sysop("rounds")).encode("cp1252")
    _, replayed, told = await wine.call(wine.python, "-m", "door", "replay", keys=records)
    assert '"finished": true' in replayed, told

    records = b"""{"game": "liar", "faces": "611234566666", "moves": ["bet 1"]}\r
    {"game": "yahtsee", "rules": "classic", "faces": "12345", "moves": []}\r\n"""
    _, advice, told = await wine.call(wine.python, "-m", "door", "advise", keys=records)
    assert advice.count('"moves"') == 2, told
