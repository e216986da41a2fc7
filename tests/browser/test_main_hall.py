"""The main hall on a phone."""

import pytest
from playwright.async_api import expect

from engine.games import GAMES

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_every_game_and_room_is_in_sight_under_the_spotlight(player):
    buttons = await player.page.locator("#stage button").all()
    assert len(buttons) == 1 + len(GAMES) + 11
    for button in buttons:
        await expect(button).to_be_in_viewport(ratio=1)


async def test_a_tap_anywhere_on_the_spotlight_goes_there(player):
    await expect(player.page.get_by_role("button", name="Poker Dice")).to_have_count(1)
    title = await player.page.locator(".spotlight h2").bounding_box()
    await player.page.touchscreen.tap(title["x"] + 5, title["y"] + 5)
    await player.asked("Your bet")
    assert player.shown["page"]["title"] == "Poker Dice"
