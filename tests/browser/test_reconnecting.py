"""Whatever happens to the connection, the page comes back to the same table and dice."""

import asyncio
import re
import subprocess

import pytest
from playwright.async_api import expect

from tests.support.web.browser import PATIENCE

pytestmark = pytest.mark.asyncio(loop_scope="session")

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def roll_at_yahtsee(visitor):
    await visitor.open("yahtsee")
    await visitor.answer(visitor.button("Roll"))
    return await dice(visitor)


async def dice(visitor):
    buttons = visitor.page.locator("#stage [aria-pressed]")
    await expect(buttons).to_have_count(5)
    return await buttons.evaluate_all("dice => dice.map(die => die.ariaLabel)")


async def is_back(visitor, turn):
    await visitor.until(lambda: visitor.shown["turn"] != turn and visitor.question, "a new call")
    await expect(visitor.page.locator("body")).not_to_have_attribute("data-offline", "")
    assert "2 re-rolls left" in visitor.prompt


async def serve(installed, port=0):
    command = installed.command("serve", "--port", 0, "--web-port", port)
    server = await installed.start(command, stdout=subprocess.PIPE)
    async with asyncio.timeout(PATIENCE):
        async for line in server.stdout:
            if found := re.search(r"browsers on .*:(\d+)", line.decode()):
                return server, int(found[1])
    raise AssertionError("the server opened no web port")


@pytest.mark.parametrize("way_in", ["sign_up", "as_guest"])
async def test_a_reload(hall, visit, way_in):
    visitor = await visit(hall.url)
    await getattr(visitor, way_in)()
    before, turn = await roll_at_yahtsee(visitor), visitor.shown["turn"]
    await visitor.page.reload()
    await is_back(visitor, turn)
    assert await dice(visitor) == before


async def test_a_server_that_is_stopped_or_killed_and_started_again(installed, visit):
    server, port = await serve(installed)
    visitor = await visit(f"http://127.0.0.1:{port}")
    await visitor.sign_up()
    before = await roll_at_yahtsee(visitor)
    for stop in ("terminate", "kill"):
        turn, sent = visitor.shown["turn"], len(visitor.sent)
        getattr(server, stop)()
        await server.wait()
        await expect(visitor.page.locator("#notice")).to_contain_text("Reconnecting")
        await visitor.type("a\r")  # which must not be kept for later
        server, _ = await serve(installed, port)
        await is_back(visitor, turn)
        assert (await dice(visitor), len(visitor.sent)) == (before, sent)


async def test_a_phone_that_wakes_with_a_dead_socket(player):
    before, turn = await roll_at_yahtsee(player), player.shown["turn"]
    await player.page.evaluate(SET_HIDDEN, True)
    # It still looks open, but what is sent on it goes nowhere.
    await player.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    await player.page.evaluate(SET_HIDDEN, False)
    await player.page.clock.run_for(11_000)
    await is_back(player, turn)
    assert await dice(player) == before


async def test_a_phone_that_wakes_with_a_live_socket_keeps_it(player):
    turn = player.shown["turn"]
    await player.page.evaluate(SET_HIDDEN, False)
    await player.until(lambda: player.heard[-1]["type"] == "pong", "the pong")
    await player.page.clock.fast_forward(2_500)
    assert await player.page.locator("#notice").text_content() == ""
    assert player.shown["turn"] == turn


async def test_a_second_tab_takes_over_and_the_first_does_not_fight_it(hall, visit):
    first = await visit(hall.url)
    await first.sign_up()
    before = await roll_at_yahtsee(first)
    second = await visit(first.page.url, beside=first)
    assert await dice(second) == before
    await expect(first.button("Come back in")).to_be_visible()
    await first.page.clock.fast_forward("05:00")
    await second.answer(second.page.locator("#choices").get_by_role("button", name="Score"))
    await expect(first.button("Come back in")).to_be_visible()
