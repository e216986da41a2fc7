"""Careless fingers: no tap makes a move that was not meant."""

import pytest
from playwright.async_api import expect

from tests.support.every_game import latest_round

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def stop_time(visitor):
    """However slow the machine, what follows happens within one moment."""
    now = await visitor.page.evaluate("Date.now()")
    await visitor.page.clock.pause_at(now / 1000 + 60)


async def middle_of(button):
    box = await button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def moves(hall, visitor):
    """Once the hall has dealt with everything that the page has sent."""
    pitch = sum(each.get("line", "").startswith("The pitch") for each in visitor.heard) + 1
    await visitor.page.keyboard.press("ArrowRight")
    await visitor.see(f"The pitch is {pitch}")
    return list(played.moves) if (played := latest_round(hall)) else []


async def at_dice21(hall, visitor):
    hall.dice.line_up("61 664 111")
    await visitor.open("dice21")
    await visitor.bet()
    return await moves(hall, visitor)


async def test_a_second_tap_after_a_quick_reply_is_ignored(hall, player):
    before = await at_dice21(hall, player)
    await stop_time(player)
    await player.answer(player.button("Roll"))
    await player.page.clock.fast_forward(300)
    await player.button("Roll").tap()
    assert await moves(hall, player) == [*before, "roll"]
    await player.answer(player.button("Roll"))
    assert await moves(hall, player) == [*before, "roll", "roll"]


@pytest.mark.parametrize("by", ["mouse"])
async def test_a_double_click_is_one_move(hall, player):
    before = await at_dice21(hall, player)
    await stop_time(player)
    await player.button("Roll").dblclick(delay=50)
    assert await moves(hall, player) == [*before, "roll"]


@pytest.mark.parametrize("by", ["mouse"])
async def test_a_click_that_began_on_an_older_page_is_ignored(hall, player):
    before = await at_dice21(hall, player)
    await player.think()
    await player.page.mouse.move(*await middle_of(player.button("Roll")))
    await player.page.mouse.down()
    await player.type("r")
    await player.asked("You have 17")
    await player.think()
    await player.page.mouse.up()
    assert await moves(hall, player) == [*before, "roll"]


async def test_a_tap_on_a_page_that_the_hall_has_left_behind_is_refused(hall, player):
    before = await at_dice21(hall, player)
    await player.think()
    await player.button("Roll").evaluate("""button => {
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "r", bubbles: true}));
        button.click();
    }""")
    assert await moves(hall, player) == [*before, "roll"]
    assert [each["keys"] for each in player.sent[-3:-1]] == ["r", "r"]


async def test_dice_are_held_and_let_go_faster_than_the_hall_replies(hall, player):
    hall.dice.line_up("61 12346")
    await player.open("poker")
    await player.bet()
    await player.think()
    dice, held = "#stage [aria-pressed]", player.page.locator("#stage [aria-pressed=true]")
    tap = "(dice, places) => places.forEach(place => dice[place].click())"
    await player.page.locator(dice).evaluate_all(tap, [0, 1, 2, 3, 4])
    await expect(held).to_have_count(5)
    await expect(player.page.locator("#send")).to_be_disabled()
    await player.page.locator(dice).evaluate_all(tap, [1, 2, 4, 3, 4])
    await expect(held).to_have_count(2)
    await player.answer(player.page.locator("#send"))
    assert (await moves(hall, player))[-1] == "reroll 234"


async def test_chips_add_up_as_far_as_the_limit_and_only_a_spot_bets_them(hall, player):
    await player.open("underover")
    field = player.page.locator("#entry")
    await player.press(player.on_stage("u"))
    await expect(player.page.locator("#notes")).to_contain_text("Choose an amount first")
    for name, line in (("$500", "500"), ("$5", "500"), ("Clear", ""), ("All", "all")):
        await player.press(player.page.get_by_role("button", name=name, exact=True))
        await expect(field).to_have_value(line)
    assert latest_round(hall) is None
    await player.press(player.button("$25"))
    await player.bet("$5", on="u")
    assert await moves(hall, player) == ["bet 30 under"]


async def test_a_phone_s_keyboard_types_an_amount_without_naming_its_keys(hall, player):
    await player.open("barbudi")
    field = player.page.locator("#entry")
    await expect(field).not_to_be_focused()
    await expect(field).to_have_attribute("inputmode", "numeric")
    for odd in ("-50", "0", "501", "2.5", "1e2", "²", "q15", "5\x1b5", "9" * 5000):
        await field.fill("")
        await player.page.keyboard.insert_text(odd)
        told = len(player.heard)
        await player.press(player.page.locator("#send"))
        await player.until(lambda told=told: "'tell'" in str(player.heard[told:]), "the reason")
        await expect(field).to_have_value("")
        assert latest_round(hall) is None
    await field.fill(" $25 ")
    await player.answer(player.page.locator("#send"))
    assert await moves(hall, player) == ["bet 25"]


async def test_a_tap_skips_an_animation_and_answers_nothing(hall, player):
    before = await at_dice21(hall, player)
    await player.type("/-\r" * 8)
    await player.see("1.5 seconds")
    await stop_time(player)
    await player.press(player.button("Roll"))
    await player.until(lambda: not player.question, "the animation")
    await player.think()
    await player.page.touchscreen.tap(*await middle_of(player.button("Roll")))
    await player.asked("You have 17")
    assert await moves(hall, player) == [*before, "roll"]
