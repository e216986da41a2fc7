"""The page's one menu, and the choices that a phone folds away."""

import pytest
from playwright.async_api import expect

from tests.support.caller import F5
from tests.support.every_game import latest_round

pytestmark = pytest.mark.asyncio(loop_scope="session")


def menu(visitor):
    return visitor.page.get_by_role("dialog", name="More")


async def at_dice21(hall, visitor):
    hall.dice.line_up("61 664 111")
    await visitor.open("dice21")
    await visitor.bet()


@pytest.mark.parametrize("by", ["touch", "mouse", "tab"])
async def test_it_holds_what_is_seldom_wanted_and_closes_after_a_choice(player):
    bar = player.page.get_by_role("navigation", name="Hall")
    await expect(bar).to_match_aria_snapshot('- button "Menu"\n- button "Help"')
    await expect(player.page.get_by_role("button", name="Sound")).to_have_count(0)
    await player.press(player.button("More"))
    for name in ("Options", "Sound off", "Demo on", "Quit", "Sign out"):
        await expect(menu(player).get_by_role("button", name=name)).to_be_visible()
    await player.press(player.button("Options"))
    await player.asked("Change which")
    await expect(menu(player)).to_be_hidden()


@pytest.mark.parametrize("by", ["mouse"])
async def test_its_keys_do_not_reach_the_game(hall, player):
    await at_dice21(hall, player)
    before = player.actions
    await player.press(player.button("More"))
    await player.type("rs/\x1b")
    await expect(menu(player)).to_be_hidden()
    await expect(player.button("More")).to_be_focused()
    await player.press(player.button("More"))
    await player.type(F5)
    await player.see("Dice 21 rules")
    await expect(menu(player)).to_be_hidden()
    assert player.actions == before


async def test_the_tap_that_puts_it_away_makes_no_move(hall, player):
    await at_dice21(hall, player)
    before, box = latest_round(hall).moves, await player.button("Stand").bounding_box()
    await player.press(player.button("More"))
    await player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    await expect(menu(player)).to_be_hidden()
    await player.answer(player.button("Roll"))
    assert list(latest_round(hall).moves) == [*before, "roll"]


async def test_all_of_it_can_be_reached_at_a_high_zoom(hall, visit):
    visitor = await visit(hall.url, viewport={"width": 320, "height": 256})
    await visitor.sign_up()
    await visitor.press(visitor.button("Sign out"))
    await expect(visitor.button("Play as a guest")).to_be_visible()


async def test_folded_choices_open_with_a_tap_and_close_with_the_next_move(player):
    await player.open("barbudi")
    half = player.page.get_by_role("button", name="Half")
    await expect(half).to_be_hidden()
    await player.press(player.button("Other choices"))
    await player.press(half)
    await player.answer(player.page.locator("#send"))
    await expect(half).to_be_hidden()
    assert player.actions[-1] == "send 500"


@pytest.mark.parametrize("settings", ["time = { idle_seconds = 8, idle_warning_seconds = 4 }"])
@pytest.mark.parametrize("where", [".message", "#open-more"])
async def test_a_tap_anywhere_clears_the_idle_warning(player, where):
    await player.see("Still there?")
    box = await player.page.locator(where).first.bounding_box()
    await player.page.touchscreen.tap(box["x"] + 5, box["y"] + 5)
    await expect(player.page.locator("#stage")).not_to_contain_text("Still there?")
    assert "bye" not in [each["type"] for each in player.heard]
