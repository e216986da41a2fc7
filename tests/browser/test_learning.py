"""A stranger's first rounds on a phone, doing what the table says."""

import pytest
from playwright.async_api import expect

from tests.browser.test_look import OUT_OF_SIGHT

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def told(player, words):
    """The tip is up, it hides nothing, and each button that it names is there."""
    await expect(player.page.get_by_role("note").filter(has_text=words)).to_be_in_viewport()
    assert await player.page.evaluate(OUT_OF_SIGHT) == []
    for name in await player.page.locator(".tip kbd").all_text_contents():
        await expect(player.button(name)).to_be_visible()


async def tap(player, name):
    await player.answer(player.button(name))


async def hold(player, *positions):
    for position in positions:
        await player.press(player.button(f"Hold die {position}"))
    await player.answer(player.page.locator("#send"))


async def test_liar_dice(hall, player):
    hall.dice.line_up("61 33452 66662")
    await player.open("liar")
    await told(player, "You each hide five dice")
    await player.bet()
    await told(player, "Only you see your dice")
    await tap(player, "Keep them")
    await told(player, "Say what you hold")
    await tap(player, "Honest")
    await told(player, "Doubt the claim")
    await tap(player, "Hint")
    await told(player, "Hint")
    before = hall.query("SELECT record FROM rounds")
    await tap(player, "Take the hint")
    assert hall.query("SELECT record FROM rounds") != before
    await expect(player.button("Take the hint")).to_have_count(0)


async def test_craps(hall, player):
    hall.dice.line_up("33 12 42")
    await player.open("craps")
    await told(player, "Start with Pass")
    await player.bet(on="1")
    await told(player, "Pass wins if the first roll")
    await tap(player, "Roll")
    await told(player, "Your point is 6")
    await player.bet(on="4")
    await told(player, "The wide field lasts one roll")
    await tap(player, "Roll")
    await tap(player, "Roll")
    await player.see("came again before a 7: Wide field won $5 and Pass won $5.")


async def test_yahtsee(hall, player):
    hall.dice.line_up("66562 61 3 12345")
    await player.open("yahtsee")
    await told(player, "Fill the thirteen boxes")
    await tap(player, "Roll")
    await told(player, "Aim for matching dice")
    await hold(player, 1, 2, 4)
    await told(player, "use your last re-roll")
    await tap(player, "Hint")
    await tap(player, "Yes")
    await told(player, "Keep 6 6 6 6, re-roll the rest")
    await tap(player, "Take the hint")
    await told(player, "Now tap a box")
    await player.answer(player.on_stage("x"))
    await tap(player, "Roll")
    await told(player, "bonus of 35")


async def test_no_hint_of_a_whole_card_hides_its_dice(player):
    await player.open("yahtsee")
    await tap(player, "Roll")
    await tap(player, "Hint")
    await tap(player, "Yes")
    while True:
        await told(player, "Hint")
        await tap(player, "Take the hint")
        if "Play again" in player.prompt:
            break
        if player.question["any_key"]:
            await tap(player, "Roll")
        await tap(player, "Hint")
