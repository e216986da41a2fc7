"""Listing and removing remembered keys, and what becomes of them with their player."""

import pytest

from door.core.accounts.ssh_keys import MOST_KEYS
from tests.support.accounts import code_shown, recover
from tests.support.ssh import PASSWORD, Key, answer, sign_in


async def lands_at(ssh, key):
    caller = await ssh.openssh(key=key)
    return (await caller.see("Pick a game|Press Enter"))[0]


def add_keys(hall, *fingerprints):
    for fingerprint in fingerprints:
        hall.query("INSERT INTO ssh_keys VALUES (?, 'ssh-rsa', 'pip', 0, 0)", fingerprint)


async def test_the_options_list_remove_and_add(ssh, remembered, key):
    await remembered.type("o", "SSH keys")
    await remembered.type("k", "on this call")
    assert key.fingerprint in remembered.text
    await answer(remembered, "Remove which", "1", "Remove key 1")
    await answer(remembered, "Remove key 1", "n", "Remove which")
    await answer(remembered, "Remove which", "1", "Remove key 1")
    await answer(remembered, "Remove key 1", "y", "No key is remembered")
    assert await lands_at(ssh, key) == "Press Enter"
    await answer(remembered, "What now", "a", "on this call")
    assert await lands_at(ssh, key) == "Pick a game"


async def test_a_lost_key_can_be_removed_from_another_way_in(ssh, hall, remembered, key):
    caller = await hall.dial()
    await caller.sign_in()
    await caller.type("ok", "Remove which")
    await answer(caller, "Remove which", "1", "Remove key 1")
    await answer(caller, "Remove key 1", "y", "no longer signs you in")
    assert "add this" not in caller.text
    assert await lands_at(ssh, key) == "Press Enter"


async def test_a_recovery_code_removes_them_and_ends_their_call(ssh, hall, remembered, key):
    caller = await ssh.openssh(key=key)
    await caller.see("Pick a game")
    await caller.type("oar", "Your password")
    await caller.type(f"{PASSWORD}\r")
    await recover(hall, await code_shown(caller))
    await caller.see("recovery code has been used")
    assert await lands_at(ssh, key) == "Press Enter"


async def test_a_password_change_removes_them(ssh, hall, remembered, key):
    caller = await ssh.openssh(key=key)
    await caller.see("Pick a game")
    await caller.type("ow", "present password")
    await caller.type(f"{PASSWORD}\rnew secret\rnew secret\r", "Your SSH keys are removed")
    assert await lands_at(ssh, key) == "Press Enter"


@pytest.mark.parametrize(
    "command", [("password", "Pip"), ("delete", "Pip", "--yes"), ("remove-key", "Pip", "--all")]
)
async def test_the_sysop_removes_them(ssh, hall, remembered, key, command):
    hall.sysop.ok(*command, typed="new secret\n")
    assert await lands_at(ssh, key) == "Press Enter"
    assert hall.query("SELECT * FROM ssh_keys") == []
    hall.sysop.ok("check")


async def test_a_reset_during_the_offer_leaves_no_key(ssh, hall, account, key):
    caller = await ssh.openssh(key=key)
    await sign_in(caller, then="Remember this key")
    hall.query("UPDATE accounts SET password_hash = 'another'")
    await answer(caller, "Remember this key", "y", "changed from elsewhere")
    assert hall.query("SELECT * FROM ssh_keys") == []


async def test_they_follow_a_rename_and_a_merge(ssh, hall, remembered, key):
    await hall.call("Zed")
    hall.sysop.ok("rename", "Pip", "Pippa")
    await (await ssh.openssh(key=key)).see("(?s)Pippa.*Pick a game")
    hall.sysop.ok("merge", "Pippa", "Zed", "--yes")
    await (await ssh.openssh(key=key)).see("(?s)Zed.*Pick a game")
    hall.sysop.ok("check")


async def test_they_are_in_a_backup(hall, account, tmp_path):
    add_keys(hall, "SHA256:abc")
    hall.sysop.ok("backup", tmp_path / "copy.db")
    await hall.close()
    hall.database.unlink()
    hall.sysop.ok("restore", tmp_path / "copy.db", "--yes")
    assert "SHA256:abc" in hall.sysop.ok("keys", "Pip")


async def test_the_desk_removes_only_the_key_that_is_meant(hall, account):
    assert "has no SSH key" in hall.sysop.ok("keys", "Pip")
    add_keys(hall, "SHA256:abc", "SHA256:abd")
    for doubtful in [(), ("",), ("ab",), ("SHA256:",), ("%",), ("zz",), ("abc", "--all")]:
        assert hall.sysop.run("remove-key", "Pip", *doubtful).status == 2
    assert "SHA256:abd" in hall.sysop.ok("show", "Pip")
    hall.sysop.ok("remove-key", "pip", "SHA256:abd")
    assert hall.query("SELECT fingerprint FROM ssh_keys") == [("SHA256:abc",)]


async def test_a_player_has_only_so_many(ssh, hall, account, tmp_path):
    add_keys(hall, *(f"SHA256:{n}" for n in range(MOST_KEYS)))
    caller = await ssh.openssh(key=Key(tmp_path, "tenth"))
    await sign_in(caller, then="Remember this key")
    await answer(caller, "Remember this key", "y", "Remove one in the options")
    await caller.type("ok", f"SHA256:{MOST_KEYS - 1}")
    assert len(hall.query("SELECT * FROM ssh_keys")) == MOST_KEYS


@pytest.mark.parametrize("settings", ['sysop_menu.accounts = ["Pip"]'])
async def test_the_sysops_menu_lists_and_removes_them(ssh, hall, remembered, key):
    hall.sysop.ok("grant", "Pip", "--yes")
    sysop = await ssh.openssh(key=key)
    await sysop.see("! sysop")
    await sysop.type("!", "Your order")
    await sysop.type("p", "Which player")
    await sysop.type("Pip\r", "Remove SSH keys")
    assert key.fingerprint in sysop.text
    await answer(sysop, "Do what", "s", "Go ahead")
    await answer(sysop, "Go ahead", "y", "no longer")
    assert await lands_at(ssh, key) == "Press Enter"


async def test_they_outlast_a_fresh_start(ssh, hall, remembered, key):
    hall.sysop.ok("start-afresh", "--yes")
    assert await lands_at(ssh, key) == "Pick a game"
