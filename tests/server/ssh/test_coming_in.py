"""Who an SSH caller is taken for."""

import pytest

from door.server.ssh import asyncssh
from tests.support.ssh import PASSWORD, Key, answer, sign_in, sign_up

AS_SYNCTERM = ("-c", "aes256-ctr", "-oKexAlgorithms=diffie-hellman-group14-sha256")
AS_NETRUNNER = (
    *("-c", "aes128-cbc", "-m", "hmac-sha1", "-oHostKeyAlgorithms=ssh-rsa"),
    "-oKexAlgorithms=diffie-hellman-group14-sha1",
)
BY_PASSWORD = "-oPreferredAuthentications=password"


async def is_a_stranger(caller):
    await caller.see("Press Enter")
    await caller.type("\r", "Your name")
    return b"Pick a game" not in caller.raw


@pytest.mark.parametrize("client", ["openssh", "plink"])
@pytest.mark.parametrize("has_key", [False, True])
async def test_a_stranger_is_asked_nothing_before_the_hall(ssh, hall, key, client, has_key):
    caller = await getattr(ssh, client)(user="root", key=key if has_key else None)
    assert await is_a_stranger(caller)
    assert "not private" not in caller.text
    await caller.type("guest\r", "Pick a game")
    await caller.leave(linger=True)
    assert await caller.child.status() == 0
    assert caller.child.is_as_found()


@pytest.mark.parametrize("user", ["Pip", "guest", "Олег", "a b", "x" * 500, ""])
async def test_any_user_name(ssh, account, user):
    assert await is_a_stranger(await ssh.openssh(user=user))


@pytest.mark.parametrize("client", ["openssh", "plink"])
@pytest.mark.parametrize("kind", ["ed25519", "rsa", "ecdsa"])
async def test_a_remembered_key_goes_straight_to_the_menu(ssh, hall, tmp_path, client, kind):
    key = Key(tmp_path, "key", kind)
    first = await getattr(ssh, client)(key=key)
    await sign_up(first, then="Remember this key")
    assert key.fingerprint in first.text
    await answer(first, "Remember this key", "y", "Your key is remembered")
    again = await getattr(ssh, client)(user="somebody-else", key=key)
    await again.see("(?s)Pip.*Pick a game")
    assert b"Press Enter" not in again.raw
    await first.see("called again from somewhere else")
    assert hall.sysop.ok("who").splitlines()[1].split()[:3] == ["Pip", "ssh", "127.0.0.1"]


@pytest.mark.parametrize("refusal", ["n", "\x1b"])
async def test_a_key_is_remembered_only_if_wanted(ssh, account, key, refusal):
    caller = await ssh.openssh(key=key)
    await sign_in(caller, then="Remember this key")
    await answer(caller, "Remember this key", refusal, "Pick a game")
    assert await is_a_stranger(await ssh.openssh(key=key))


async def test_a_password_typed_again_does_not_answer_the_offer(ssh, hall, key):
    caller = await ssh.openssh(key=key)
    await caller.see("Press Enter")
    await caller.type("\rPip\ry" + "yellow hat\r" * 3)
    await caller.settle("Remember this key")
    assert hall.query("SELECT * FROM ssh_keys") == []


async def test_a_guest_who_signs_up_gets_the_offer(ssh, hall, key):
    caller = await ssh.openssh(key=key)
    await caller.see("Press Enter")
    await caller.type("\rguest\r", "Pick a game")
    await caller.type("o", "Sign up")
    await caller.type(f"uPip\ry{PASSWORD}\r{PASSWORD}\r")
    await answer(caller, "Remember this key", "y", "Pick a game")
    assert key.fingerprint in hall.sysop.ok("keys", "Pip")


async def test_another_key_is_a_stranger(ssh, remembered, tmp_path):
    assert await is_a_stranger(await ssh.openssh(user="Pip", key=Key(tmp_path, "other")))


async def test_a_public_key_without_its_private_half_signs_nobody_in(ssh, hall, remembered, key):
    """OpenSSH asks whether the key would do, fails to sign, and comes in with no key."""
    key.file.write_text(key.file.with_suffix(".pub").read_text())
    caller = await ssh.openssh("-v", user="Pip", key=key)
    assert await is_a_stranger(caller)
    assert b"Server accepts key" in caller.raw
    await caller.type(f"Zed\ry{PASSWORD}\r{PASSWORD}\r", "Pick a game")  # and there is no offer


@pytest.mark.parametrize("then", ["password", "keyboard-interactive"])
async def test_a_wrong_signature_signs_nobody_in(ssh, remembered, key, then):
    [pair] = asyncssh.load_keypairs([str(key.file)])
    pair.sign = asyncssh.load_keypairs([asyncssh.generate_private_key("ssh-ed25519")])[0].sign
    connection = await ssh.connect("x", "y", client_keys=[pair], preferred_auth=f"publickey,{then}")
    assert await is_a_stranger(await ssh.shell(connection))


async def test_a_name_and_password_as_syncterm_sends_them(ssh, account):
    caller = await ssh.syncterm("pip", PASSWORD)
    await caller.see("(?s)Pip.*Pick a game")
    assert b"Press Enter" not in caller.raw and b"\xc9" in caller.raw


@pytest.mark.parametrize("limited", [AS_SYNCTERM, AS_NETRUNNER])
async def test_openssh_with_only_a_bbs_terminals_algorithms(ssh, account, limited):
    await (await ssh.openssh("-oHostKeyAlgorithms=rsa-sha2-512")).see("Press Enter")
    caller = await ssh.openssh(*limited, BY_PASSWORD, user="Pip")
    await caller.see("password:")
    await caller.type(f"{PASSWORD}\r", "Pick a game")


async def test_plink_with_a_saved_password_and_only_syncterms_cipher(ssh, account):
    # In batch mode it refuses whatever follows WARN.
    others = "ntru-curve25519,ecdh,dh-gex-sha1,dh-group18-sha512,dh-group17-sha512"
    others += ",dh-group16-sha512,dh-group15-sha512,rsa,dh-group1-sha1"
    ciphers = "aes,WARN,chacha20,aesgcm,3des,des,blowfish,arcfour"
    ssh.save_putty_session("old", {"Cipher": ciphers, "KEX": f"dh-group14-sha1,WARN,{others}"})
    caller = await ssh.plink("-load", "old", "-v", "-batch", "-pw", PASSWORD, user="Pip")
    await caller.see("Pick a game")
    assert (
        b"AES-256 SDCTR" in caller.raw
        and b"Diffie-Hellman key exchange using 2048-bit" in caller.raw
    )


async def test_plink_under_an_accounts_name_can_pass_the_password_by(ssh, account):
    caller = await ssh.plink(user="Pip")
    await caller.see("Enter for the front desk")
    caller.send("\r")
    assert await is_a_stranger(caller)
    assert b"wrong" not in caller.raw


async def test_a_password_with_an_unknown_name_makes_no_account(ssh, hall):
    assert await is_a_stranger(await ssh.syncterm("Pip", PASSWORD))
    assert hall.query("SELECT * FROM players") == []


@pytest.mark.parametrize("settings", ["limits.wrong_passwords_per_address = 1"])
async def test_wrong_passwords_share_telnets_limit(ssh, hall, account, caplog):
    caplog.set_level("INFO", "door")
    wrong = await ssh.syncterm("Pip", "open barley")
    await wrong.see("That password is wrong")
    assert await is_a_stranger(wrong)
    right = await ssh.syncterm("Pip", PASSWORD)
    await right.see("Too many wrong passwords")
    assert await is_a_stranger(right)
    await sign_in(await hall.dial(), then="Too many wrong passwords")
    assert "A wrong password for Pip" in caplog.text and "barley" not in caplog.text


@pytest.mark.parametrize(("ban", "banned"), [("ban", "Pip"), ("ban-address", "127.0.0.1")])
async def test_a_ban_covers_keys_and_passwords(ssh, hall, remembered, key, ban, banned):
    hall.sysop.ok(ban, banned)
    for caller in (await ssh.openssh(key=key), await ssh.syncterm("Pip", PASSWORD)):
        await caller.see("closed the hall to")
        assert b"Pick a game" not in caller.raw
    hall.sysop.ok(f"un{ban}", banned)
    await (await ssh.openssh(key=key)).see("Pick a game")
