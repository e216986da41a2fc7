"""The caller's key or password is found, whatever else their client holds."""

import subprocess

import pytest

from door.server.ssh import asyncssh
from tests.support.ssh import PASSWORD, Key, answer, sign_in, sign_up

AT_THE_MENU = "(?s)Pip.*Pick a game"


@pytest.fixture
def others(tmp_path):
    return [Key(tmp_path, f"other{number}") for number in range(7)]


@pytest.mark.parametrize("user", ["Pip", "anyone"])
async def test_a_remembered_key_behind_others(ssh, remembered, key, others, user):
    await ssh.hold_in_agent(*others, key)
    await (await ssh.openssh(user=user)).see(AT_THE_MENU)
    await (await ssh.openssh("-oBatchMode=yes", user=user)).see(AT_THE_MENU)
    await (await ssh.plink(user=user)).see(AT_THE_MENU)
    files = [each.file for each in (*others, key)]
    connection = await ssh.connect(user, None, client_keys=files, preferred_auth="publickey")
    await (await ssh.shell(connection)).see(AT_THE_MENU)


async def test_a_locked_key_ahead_of_it_asks_for_no_passphrase(ssh, remembered, key, others):
    locked = others[0].file
    subprocess.run(["ssh-keygen", "-qp", "-P", "", "-N", "a phrase", "-f", locked], check=True)
    caller = await ssh.openssh("-i", key.file, key=others[0])
    assert (await caller.see("passphrase|Pick a game"))[0] == "Pick a game"


async def test_the_user_name_picks_between_two_players_keys(ssh, remembered, key, others):
    zed = await ssh.openssh(key=others[0])
    await sign_up(zed, "Zed", then="Remember this key")
    await answer(zed, "Remember this key", "y", "Pick a game")
    await (await ssh.openssh(user="Pip", key=others[0])).see("(?s)Zed.*Pick a game")
    await ssh.hold_in_agent(others[1], others[0], key)
    await (await ssh.openssh(user="Pip")).see(AT_THE_MENU)


async def test_a_password_behind_keys(ssh, hall, account, others):
    await ssh.hold_in_agent(*others)
    await (await ssh.plink("-batch", "-pw", PASSWORD, user="Pip")).see(AT_THE_MENU)
    connection = await ssh.connect(
        "Pip", PASSWORD, client_keys=[others[0].file], preferred_auth="publickey,password"
    )
    await (await ssh.shell(connection)).see(AT_THE_MENU)
    caller = await ssh.openssh("-oPreferredAuthentications=publickey,password", user="Pip")
    await caller.see("password:")
    await caller.type(f"{PASSWORD}\r", AT_THE_MENU)
    assert hall.query("SELECT * FROM ssh_keys") == []
    await caller.type("ok", "add this call's key")


@pytest.mark.parametrize(
    ("client", "user", "options"),
    [
        ("openssh", "Pip", ()),
        ("openssh", "anyone", ()),
        ("openssh", "anyone", ("-oBatchMode=yes",)),
        ("plink", "anyone", ()),
    ],
)
async def test_of_keys_that_are_all_new_the_first_is_offered(
    ssh, remembered, others, client, user, options
):
    await ssh.hold_in_agent(*others)
    caller = await getattr(ssh, client)(*options, user=user)
    await sign_in(caller, then="Remember this key")
    assert others[0].fingerprint in caller.text


async def test_a_client_that_tries_only_keys_is_told_how_to_come_in(ssh, account, key):
    words = ("-oBatchMode=yes", "-i", key.file, "Pip@127.0.0.1")
    status, printed = await ssh.run("ssh", *words)
    assert status and "let it try" in printed


async def test_a_key_that_was_proven_lends_nothing_to_the_next(ssh, remembered, key, others):
    own, pips = asyncssh.load_keypairs([str(others[0].file), str(key.file)])
    pips.sign = own.sign
    connection = await ssh.connect(client_keys=[own, pips], preferred_auth="publickey,password")
    caller = await ssh.shell(connection)
    assert (await caller.see("Press Enter|Pick a game"))[0] == "Press Enter"
