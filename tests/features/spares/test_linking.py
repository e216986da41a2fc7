"""What links two accounts, what never does, and what the sysop can do about it."""

import pytest

from door.base.ticket import Identity
from door.features.spares import store
from door.server.ssh import asyncssh
from tests.support.spares import AWAY, HOME, call_from
from tests.support.ssh import PASSWORD, SshClients


async def are_linked(hall, one="Pip", other="Zed"):
    one, other = await hall.player(one), await hall.player(other)
    is_linked = other in await hall.store.read(store.linked_to, one)
    assert is_linked == (one in await hall.store.read(store.linked_to, other))
    return is_linked


async def link(hall, *names):
    for name in names or ("Pip", "Zed"):
        await hall.tables.hang_up(await call_from(hall, name))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (HOME, HOME),
        (HOME, f"::ffff:{HOME}"),
        (HOME, "2002:cb00:7109:5::1"),  # by 6to4
        (HOME, "64:ff9b::cb00:7109"),
        (HOME, "2001:0:4136:e378:8000:63bf:34ff:8ef6"),  # by Teredo
        ("2001:db8:1:2::1", "2001:db8:1:2:ffff::9"),
    ],
)
async def test_a_public_address_links(hall, browser_at, one, other):
    await browser_at(one).come_in("Pip")
    await browser_at(other).come_in("Zed")
    assert await are_linked(hall)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (HOME, "203.0.113.10"),
        ("2001:db8:1:2::1", "2001:db8:1:3::1"),
        ("2001:0:4136:e378::34ff:8ef6", "2001:0:4136:e378::34ff:8ef5"),  # one Teredo server
        ("64:ff9b::cb00:7109", "64:ff9b::cb00:710a"),
        *((each, each) for each in ("10.1.2.3", "172.20.0.1", "192.168.1.5", "100.72.0.1")),
        *((each, each) for each in ("127.0.0.1", "169.254.1.1", "::1", "fe80::1", "fd00::1")),
        *((each, each) for each in ("::ffff:192.168.1.5", "2002:c0a8:105::1", "")),
    ],
)
async def test_these_addresses_do_not(hall, one, other):
    await call_from(hall, "Pip", one)
    await call_from(hall, "Zed", other)
    assert not await are_linked(hall)


@pytest.mark.parametrize(
    ("listed", "is_linked"),
    [
        (f'[server]\nproxies = ["{HOME}"]', False),
        ('[[boards]]\ntag = "FAR"\naddresses = ["203.0.113.0/24"]', False),
        ('[[boards]]\ntag = "FAR"\naddresses = ["0.0.0.0/0"]\npassword = "a long secret"', True),
    ],
)
async def test_nor_does_a_proxys_or_a_boards(hall, listed, is_linked):
    hall.reopen(listed)
    await link(hall)
    assert await are_linked(hall) == is_linked


async def test_a_board_answers_for_its_own(hall):
    for name in ("Pip", "Zed"):
        await call_from(hall, name, way="rlogin", identity=Identity("BBS", name))
    assert hall.query("SELECT * FROM traces") == []


@pytest.mark.parametrize("settings", [""])
async def test_the_word_of_a_proxy_that_is_not_listed_links_nobody(hall, browser_at):
    for name in ("Pip", "Zed"):
        browser = browser_at(HOME)
        browser.http.headers["X-Forwarded-Proto"] = "http"
        await browser.come_in(name)
    assert not await are_linked(hall)


async def test_a_browser_links_after_signing_out_and_only_digests_are_kept(hall, browser_at):
    browser = browser_at(HOME)
    await browser.get("/session")
    assert not len(browser.http.cookie_jar)
    await browser.come_in("Pip")
    await browser.post("/sign-out")
    (mark,) = browser.http.cookie_jar
    browser.http.headers["X-Forwarded-For"] = AWAY
    await browser.come_in("Zed")
    assert "Linked      Zed, by a browser\n" in hall.sysop.ok("show", "Pip")
    kept = str(hall.query("SELECT * FROM traces"))
    assert mark.value not in kept and HOME not in kept


async def test_a_proven_key_links_accounts_that_are_opened_by_password(hall, browser_at, tmp_path):
    clients = SshClients(tmp_path, *await hall.serve_ssh())
    shared, other = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
    for name, key in (("Pip", shared), ("Zed", shared), ("Ida", other)):
        await browser_at("10.0.0.1").form("/sign-up", name)
        how = {"client_keys": [key], "preferred_auth": "publickey,password"}
        caller = await clients.shell(await clients.connect(name, PASSWORD, **how))
        await caller.see("Remember this key|recovery code|Pick a game")
    await clients.close()
    assert "Linked      Zed, by an SSH key\n" in hall.sysop.ok("show", "Pip")
    assert "Linked" not in hall.sysop.ok("show", "Ida")


async def test_a_link_is_forgotten_after_thirty_days(hall):
    await link(hall)
    await hall.pass_days(29)
    await link(hall, "Pip")
    assert await are_linked(hall)
    await hall.pass_days(1)
    assert not await are_linked(hall)
    assert hall.query("SELECT player FROM traces") == [(await hall.player("Pip"),)]


async def test_many_browsers_do_not_push_out_an_address(hall):
    await link(hall)
    for number in range(store.MOST_OF_A_KIND + 5):
        await call_from(hall, "Pip", "", browser=f"mark{number}")
    assert await are_linked(hall)
    assert len(hall.query("SELECT * FROM traces")) == store.MOST_OF_A_KIND + 2


async def test_the_sysop_vouches_for_a_household_and_takes_it_back(hall):
    await link(hall, "Pip", "Zed", "Ida", "Spare")
    hall.sysop.ok("vouch", "Pip", "Zed")
    assert not await are_linked(hall) and await are_linked(hall, "Pip", "Ida")
    assert "Ida, Pip, Zed" in hall.sysop.ok("vouch", "Ida", "Zed")
    shown = hall.sysop.ok("show", "Pip")
    assert "Linked      Spare, by an address\nHousehold   Zed, Ida\n" in shown
    hall.sysop.ok("unvouch", "Zed")
    assert await are_linked(hall) and not await are_linked(hall, "Pip", "Ida")
    for wrong in (("vouch", "Pip", "pip"), ("vouch", "Pip", "Nobody"), ("unvouch", "Zed")):
        assert hall.sysop.run(*wrong).status == 2


async def test_a_merge_and_a_reset_keep_links_and_a_deletion_forgets_them(hall):
    await link(hall, "Old", "Zed", "Ida")
    await call_from(hall, "Pip", AWAY)
    hall.sysop.ok("vouch", "Old", "Ida")
    hall.sysop.ok("merge", "Old", "Pip", "--yes")
    hall.sysop.ok("start-afresh", "--yes")
    assert await are_linked(hall) and not await are_linked(hall, "Pip", "Ida")
    for name in ("Pip", "Zed", "Ida"):
        hall.sysop.ok("delete", name, "--yes")
    assert hall.query("SELECT player FROM traces UNION SELECT player FROM households") == []
