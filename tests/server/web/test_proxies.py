"""Who can reach the web port, and what a forged address gains."""

import asyncio
from ipaddress import ip_address

import pytest

from door.core.hall import passwords
from door.server.web.proxies import Proxies
from tests.support.web.served import serve_web

ONE_GUESS = "limits.wrong_passwords_per_address = 1"


def forged(number):
    return {"X-Forwarded-For": f"192.0.2.{number}", "X-Forwarded-Proto": "http"}


@pytest.mark.parametrize("settings", [ONE_GUESS])
async def test_a_header_that_an_unlisted_proxy_passes_on_buys_few_guesses(visit):
    for name in ("Pip", "Zed"):
        await visit().form("/sign-up", name)
    refusals = [await visit(forged(n)).form("/sign-in", "Pip", "a guess") for n in range(4)]
    assert ["Too many wrong" in each for each in refusals] == [False, False, True, True]
    assert await visit(forged(9)).form("/sign-in", "Zed") is None


@pytest.mark.parametrize("settings", [ONE_GUESS])
async def test_guesses_are_told_apart_by_a_proxy_that_names_only_the_address(visit):
    await visit().form("/sign-up")
    await visit({"X-Forwarded-For": "192.0.2.1"}).form("/sign-in", "Pip", "a guess")
    assert await visit({"X-Forwarded-For": "192.0.2.2"}).form("/sign-in") is None


@pytest.mark.parametrize(
    "settings", ["limits = { sign_ups_per_address = 1, connections_per_address = 1 }"]
)
async def test_nor_many_accounts_or_connections(visit, monkeypatch):
    monkeypatch.setattr(passwords, "_CEILING", 2)
    for number in range(2):
        await visit(forged(number)).come_in(f"Spare {number}")
    assert "Too many sign-ups" in await visit(forged(2)).form("/sign-up")
    assert "Too many connections" in (await (await visit(forged(2)).open()).bye())["words"]


@pytest.mark.parametrize("settings", [ONE_GUESS])
async def test_from_another_machine_it_buys_nothing(hall, visit):
    await visit(forged(1), source="127.0.0.2").come_in()
    assert hall.query("SELECT address FROM calls") == [("127.0.0.2",)]
    await visit(forged(2), source="127.0.0.2").form("/sign-in", "Pip", "a guess")
    assert "Too many wrong" in await visit(forged(3), source="127.0.0.2").form("/sign-in")


async def test_opening_telnet_to_the_world_leaves_the_web_port_behind_its_proxy(installed):
    installed.configure('[server]\nhost = "0.0.0.0"\nproxies = ["127.0.0.1"]')
    port = (await serve_web(installed)).port
    assert "telnet on 0.0.0.0" in installed.log
    with pytest.raises(ConnectionRefusedError):
        await asyncio.open_connection("127.0.0.2", port)


def test_with_a_proxy_on_another_machine_nobody_else_may_connect():
    proxies, own = Proxies(("192.0.2.7",)), ip_address("192.0.2.1")
    assert proxies.hosts_to_listen_on("0.0.0.0") == ["0.0.0.0"]
    peers = ("192.0.2.7", "192.0.2.1", "127.0.0.1", "192.0.2.8")
    assert [proxies.admit(ip_address(each), own) for each in peers] == [True, True, True, False]
    assert Proxies(()).admit(ip_address("192.0.2.8"), own)
