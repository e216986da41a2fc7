"""A reload, another tab or a restart, and the same table afterwards."""

import asyncio
import signal

import pytest

from door.tables import against_house
from tests.support.caller import F3, F7
from tests.support.web.served import serve_web
from tests.support.web.visitor import visitors

ANYONE = pytest.mark.parametrize("name", ["Pip", ""], ids=["account", "guest"])


async def roll_twice(tab):
    await tab.sit_at("yahtsee")
    await tab.tap(" ", "Hold which")
    await tab.tap("12\r", "Hold which")


def table_of(tab):
    return tab.page["title"], tab.dice, tab.parts("Card"), tab.page["prompt"], tab.bankroll


@ANYONE
async def test_a_reload_finds_the_same_dice_and_options(visitor, name):
    tab = await visitor.come_in(name)
    await roll_twice(tab)
    await tab.close()
    again = await visitor.open("Hold which")
    assert table_of(again) == table_of(tab)
    assert again.parts("Controls") == tab.parts("Controls")


@ANYONE
async def test_leaving_at_once_does_not_undo_a_loss(hall, visitor, name):
    await visitor.form("/sign-up" if name else "/guest", name)
    tab = await visitor.open("Pick a game")
    await tab.sit_at("underover", "Your bet")
    hall.dice.line_up("65")
    await tab.send("400 u\r", tab.turn)
    await tab.next("sound")  # the dice are still in the air
    await tab.close()
    assert (await visitor.open("Your bet")).bankroll == 600


@ANYONE
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL], ids=["stopped", "killed"])
async def test_a_restart_finds_the_same_dice(installed, name, stop):
    server = await serve_web(installed)
    async with visitors(server.url) as visit:
        visitor = visit()
        tab = await visitor.come_in(name)
        await roll_twice(tab)
        server.send_signal(stop)
        bye = await tab.bye()
        if stop == signal.SIGTERM:
            assert (bye["why"], bye["reconnect"]) == ("closing", True)
            assert b"Traceback" not in await server.stdout.read()
            assert await server.wait() == 0
        await server.wait()
        await serve_web(installed, server.port)
        assert table_of(await visitor.open("Hold which")) == table_of(tab)
    assert "ERROR" not in installed.log
    installed.sysop("check")


async def test_the_daily_is_come_back_to(visitor, tab):
    await tab.sit_at("daily")
    await tab.tap(" ", "Hold which")
    assert table_of(await visitor.open("Daily")) == table_of(tab)


async def test_a_live_table_is_come_back_to(hall, visitor, tab):
    zed = await hall.call("Zed")
    await zed.challenge("liar", 10, "Pip")
    await tab.tap("l1", "will play you")
    await tab.tap("a")
    again = await visitor.open("Zed")
    assert again.page["title"] == tab.page["title"] == "Liar Dice"
    assert again.bankroll == 990
    await again.tap(F3, "Pick a game")
    await visitor.open("Pick a game")


@pytest.mark.parametrize("keys", [F3, F7], ids=["menu", "quit"])
async def test_getting_up_from_a_table_is_remembered(visitor, tab, keys):
    await roll_twice(tab)
    await tab.send(keys)
    await tab.next("page")
    assert (await visitor.open(".")).page["title"] == "Main hall"


async def test_a_table_with_a_fault_is_not_come_back_to(visitor, tab, monkeypatch, caplog):
    monkeypatch.setattr(against_house, "sit_at_house", None)
    await tab.send("3")
    assert "something went wrong" in (await tab.bye())["words"]
    await visitor.open("Pick a game")
    caplog.clear()


@ANYONE
async def test_of_many_tabs_at_once_the_last_plays_and_the_rest_stay_away(hall, visitor, name):
    first = await visitor.come_in(name)
    await first.sit_at("underover", "Your bet")
    others = await asyncio.gather(*(visitor.open() for _ in range(5)))
    last = await visitor.open("Your bet")
    for tab in (first, *others):
        bye = await tab.bye()
        assert (bye["why"], bye["reconnect"]) == ("replaced", False)
    hall.dice.line_up("65")
    await last.tap("300 u\r", "You lose")
    assert last.bankroll == 700


async def test_a_player_has_one_purse_by_browser_and_telnet(hall, visitor, tab):
    caller = await hall.dial()
    await caller.sign_in()
    bye = await tab.bye()
    assert (bye["why"], "called again" in bye["words"]) == ("replaced", True)
    await visitor.open("Pick a game")
    await caller.see("called again")
