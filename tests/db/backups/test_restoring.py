"""What a restore keeps of the hall that it replaces, and what it says that it undoes."""

import shutil

import pytest

from door.base.errors import TurnedAway
from door.base.ticket import PublicKey
from door.core.accounts import players, sessions, ssh_keys
from door.core.rounds import clock_tending
from tests.support.hall_parts.sysop import run
from tests.support.live import DEAL, ask_for_clock

STOLEN, NEW = (PublicKey("ssh-ed25519", f"SHA256:{letter * 43}") for letter in "AB")


@pytest.fixture
async def saved(hall, tmp_path):
    """This morning's. Pip has a browser signed in, and an SSH key."""
    pip, zed, ida = [await hall.tables.caller(name) for name in ("Pip", "Zed", "Ida")]
    await hall.store.write(sessions.begin, b"cookie", pip.player, "pip")
    await hall.store.write(ssh_keys.remember, pip, "hash of Pip", STOLEN)
    await hall.tables.hang_up(pip, zed, ida)
    hall.sysop.ok("ban-address", "198.51.100.1")
    hall.sysop.ok("backup", tmp_path / "saved.db")
    return tmp_path / "saved.db"


async def password_of(hall, name):
    return (await hall.store.read(players.account, name))[1]


@pytest.mark.parametrize("then", [(), ("rename", "Pip", "Pop"), ("merge", "Pip", "Zed", "--yes")])
async def test_a_new_password_stands_and_no_old_way_in_comes_back(hall, saved, then):
    hall.sysop.ok("password", "Pip", typed="a new secret\n")
    new = await password_of(hall, "Pip")
    await hall.store.write(ssh_keys.remember, pip := await hall.tables.caller("Pip"), new, NEW)
    await hall.tables.hang_up(pip)
    if then:
        hall.sysop.ok(*then)
    hall.sysop.ok("restore", saved, "--yes")
    assert [await password_of(hall, name) for name in ("Pip", "Zed")] == [new, "hash of Zed"]
    assert await hall.store.read(sessions.find, b"cookie") is None
    assert await hall.store.read(ssh_keys.account, STOLEN) is None
    assert await hall.store.read(ssh_keys.account, NEW) == (pip.player, new)
    hall.sysop.ok("check")


async def test_whoever_has_since_taken_a_name_does_not_get_its_account(hall, saved):
    hall.sysop.ok("delete", "Pip", "--yes")
    await hall.store.write(players.sign_up, "Pip", "a stranger's hash")
    hall.sysop.ok("restore", saved, "--yes")
    assert await password_of(hall, "Pip") == "hash of Pip"


async def test_bans_and_mutes_stay_as_they_are_now(hall, saved):
    await hall.tables.hang_up(await hall.tables.caller("Troll", "BBS"))
    for order in ("ban Zed spam", "ban Troll rude", "mute Ida", "ban-address 203.0.113.0/24"):
        hall.sysop.ok(*order.split())
    hall.sysop.ok("unban-address", "198.51.100.1")
    bans = hall.sysop.ok("bans")
    hall.sysop.ok("restore", saved, "--yes")
    assert hall.sysop.ok("bans") == bans
    assert hall.query("SELECT name FROM players WHERE muted") == [("Ida",)]
    for caller in (("Zed",), ("Troll", "BBS")):  # who came after the backup
        with pytest.raises(TurnedAway):
            await hall.tables.caller(*caller)
    hall.sysop.ok("check")


async def test_it_says_what_it_would_undo_before_it_asks(hall, saved):
    await hall.tables.play(new := await hall.tables.caller("Newt"), "underover", "65", "bet 9 over")
    await hall.tables.hang_up(new)
    hall.sysop.ok("adjust", "Pip", "5", "a gift")
    hall.sysop.ok("delete", "Ida", "--yes")
    said = hall.sysop.run("restore", saved, typed="n\n").out
    assert "undoes 1 round begun since the backup, and changes 1 bankroll" in said
    assert "are removed: Newt." in said and "come back: Ida." in said and "signed out" in said


async def test_with_nothing_to_read_it_still_ends_every_sign_in_and_says_so(hall, saved):
    hall.close_store()
    hall.database.write_bytes(b"")
    assert "undoes any ban, mute or new password" in hall.sysop.ok("restore", saved, "--yes")
    assert hall.query("SELECT count(*) FROM sessions") == [(0,)]
    assert "198.51.100.1" in hall.sysop.ok("bans")


async def test_an_older_file_in_the_halls_place_does_not_undo_the_backups_bans(
    hall, saved, tmp_path
):
    hall.sysop.ok("ban", "Zed")
    hall.sysop.ok("backup", later := tmp_path / "later.db")
    hall.close_store()
    shutil.copyfile(saved, hall.database)
    hall.sysop.ok("restore", later, "--yes")
    assert "Zed" in hall.sysop.ok("bans")


async def test_a_turn_clock_in_a_backup_forfeits_nothing(hall, tmp_path):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    hall.query("UPDATE calls SET way = 'door'")
    hall.dice.line_up(DEAL)
    table = await hall.tables.sit_down(pip, zed, "dice21", 100)
    for caller in (pip, zed):
        await ask_for_clock(hall, caller, table)
    hall.sysop.ok("backup", tmp_path / "saved.db")
    await hall.tables.hang_up(pip, zed)
    hall.sysop.ok("restore", tmp_path / "saved.db", "--yes")
    hall.clock.advance(seconds=3600)
    await hall.store.write(clock_tending.tend)
    assert hall.sysop.money() == {"Pip": (900, 100), "Zed": (900, 100)}


@pytest.mark.parametrize(
    "settings", ['[hall]\nmenu_art = "hall.ans"\nopening_art = "art/hall.ans"\nlogo = "logo.png"']
)
async def test_one_backup_brings_back_the_keys_the_config_and_the_art(hall, tmp_path):
    await hall.serve_ssh()
    (tmp_path / "art").mkdir()
    for name in ("hall.ans", "art/hall.ans", "logo.png"):
        (tmp_path / name).write_bytes(b"\x1b[31m\xdb" + name.encode())
    hall.sysop.ok("backup", saved := tmp_path / "saved.db")
    new = tmp_path / "new"
    new.mkdir()
    (new / "ssh_host_rsa_key").write_text("made by a first run here")
    said = run("sysop", "restore", saved, "--yes", "--data", new).out
    for name in ("ssh_host_rsa_key", "ssh_host_ed25519_key"):
        key = (hall.config.data / name).read_bytes()
        assert (new / name).read_bytes() == key and (new / name).stat().st_mode & 0o177 == 0
        assert key[100:160] not in (new / "dicehall.db").read_bytes()
    for name in ("config.toml", "hall.ans", "art/hall.ans", "logo.png"):
        assert (new / "restored" / name).read_bytes() == (tmp_path / name).read_bytes()
        assert str(new / "restored" / name) in said
    (aside,) = new.glob("backups/replaced-*.ssh_host_rsa_key")
    assert aside.read_text() == "made by a first run here"


async def test_the_same_halls_newer_host_key_stays(hall, saved):
    (key := hall.config.data / "ssh_host_rsa_key").write_text("leaked")
    hall.sysop.ok("backup", saved, "--yes")
    key.write_text("its replacement")
    assert "Brought back" not in hall.sysop.ok("restore", saved, "--yes")
    assert key.read_text() == "its replacement"


@pytest.mark.parametrize("table", ["rounds", "calls", "switches", "accounts", "address_bans"])
async def test_over_a_damaged_database_it_does_what_it_says(hall, saved, table):
    hall.sysop.ok("ban", "Zed")
    ((page,),) = hall.query("SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
    hall.close_store()
    with hall.database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    is_promised = "stay as they are now" in hall.sysop.ok("restore", saved, "--yes")
    assert (
        is_promised
        == ("Zed" in hall.sysop.ok("bans"))
        == (table not in ("accounts", "address_bans"))
    )
