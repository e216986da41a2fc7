"""Careless fingers: no tap makes a move that was not meant."""

import re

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
    await visitor.page.locator("#prompt").focus()  # or the arrow might scroll the table
    await visitor.page.keyboard.press("ArrowRight")
    await visitor.see(f"The pitch is {pitch}")
    return list(played.moves) if (played := latest_round(hall)) else []


async def at_dice21(hall, visitor):
    hall.dice.line_up("61 664 111")
    await visitor.open("dice21")
    await visitor.bet()
    return await moves(hall, visitor)


async def test_the_button_that_has_just_moved_rests_and_looks_it_and_no_other_does(hall, player):
    before = await at_dice21(hall, player)
    await stop_time(player)
    await player.answer(player.button("Roll"))
    await player.page.clock.fast_forward(300)
    await expect(player.button("Roll")).to_be_disabled()
    await expect(player.button("Stand")).to_be_enabled()
    await player.page.touchscreen.tap(*await middle_of(player.button("Roll")))
    assert await moves(hall, player) == [*before, "roll"]
    await player.answer(player.button("Roll"))
    await player.button("Stand").tap()
    assert (await moves(hall, player))[len(before) :][:3] == ["roll", "roll", "stand"]


@pytest.mark.parametrize("by", ["mouse"])
async def test_a_double_click_is_one_move(hall, player):
    before = await at_dice21(hall, player)
    await stop_time(player)
    await player.button("Roll").dblclick(delay=50)
    assert await moves(hall, player) == [*before, "roll"]


@pytest.mark.parametrize("by", ["mouse"])
async def test_a_click_that_began_on_another_button_is_ignored(hall, player):
    await at_dice21(hall, player)
    await player.think()
    await player.page.mouse.move(*await middle_of(player.button("Stand")))
    await player.page.mouse.down()
    await player.type("s")
    await player.asked("Your bet")
    await player.page.mouse.up()
    await moves(hall, player)
    assert player.actions[-1] == "stand"


async def test_dice_are_held_and_let_go_by_the_page_alone(hall, player):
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
    for name, line in (
        ("$500", "500"),
        ("$5", "500"),
        ("Clear", ""),
        ("Half", "500"),
        ("All", "500"),
    ):
        await player.press(player.button(name))
        await expect(field).to_have_value(line)
    assert latest_round(hall) is None
    await player.press(player.button("Clear"))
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


def held(visitor):
    return visitor.page.locator("#stage [aria-pressed=true]")


async def at_poker(hall, visitor, rerolls=""):
    hall.dice.line_up(f"61 66123 {rerolls}")
    await visitor.open("poker")
    await visitor.bet()


async def test_stand_is_taken_while_a_die_is_held(hall, player):
    await at_poker(hall, player)
    await player.press(player.button("Hold die 1"))
    await player.button("Stand").tap()
    assert (await moves(hall, player))[1] == "stand"


async def test_holds_outlast_a_roll_the_help_and_a_reload_but_not_the_round(hall, player):
    await at_poker(hall, player, "645 33 16 66666 66123")
    for die in (1, 2):
        await player.press(player.button(f"Hold die {die}"))
    await player.answer(player.page.locator("#send"))
    await expect(held(player)).to_have_count(2)
    await player.press(player.button("Hold die 3"))
    await player.answer(player.button("Help"))
    await player.type("q")
    await expect(held(player)).to_have_count(3)
    await player.page.reload()
    await expect(held(player)).to_have_count(3)
    await player.answer(player.page.locator("#send"))
    assert (await moves(hall, player))[1:] == ["reroll 345", "reroll 45"]
    await player.answer(player.button("Stand"))
    await player.bet()
    await expect(held(player)).to_have_count(0)


async def test_a_die_can_be_held_while_it_is_still_falling(hall, player):
    await player.type("/-\r" * 8)
    await player.see("1.5 seconds")
    await player.open("yahtsee")
    await player.press(player.button("Roll"))
    await player.page.locator("#stage [data-hold='2']").tap()
    await player.asked("Hold which")
    await expect(held(player)).to_have_count(1)


async def test_on_a_slow_line_chips_and_a_second_bet_all_count(hall, player):
    await player.open("craps")
    await player.page.evaluate("""() => {
        const [send, late] = [WebSocket.prototype.send, []];
        WebSocket.prototype.send = function (data) { late.push(() => send.call(this, data)); };
        window.catchUp = () => {
            WebSocket.prototype.send = send;
            late.forEach((each) => each());
        };
    }""")
    for button in (player.chip("$5"), player.on_stage("1"), player.chip("$25"), player.chip("$5")):
        await button.tap()
    await expect(player.page.locator("#entry")).to_have_value("30")
    await player.on_stage("4").tap()
    await player.page.evaluate("catchUp()")
    await player.see("$35")
    assert await moves(hall, player) == ["bet 5 pass", "bet 30 field5"]


async def test_a_double_tap_turns_the_sound_off_once_and_opens_nothing_under_the_menu(hall, player):
    before = player.actions
    await player.reveal(player.button("Sound off"))
    await stop_time(player)
    at = await middle_of(player.button("Sound off"))
    for _ in range(2):
        await player.page.touchscreen.tap(*at)
    await moves(hall, player)
    await expect(player.button("Sound on")).to_be_attached()
    assert player.actions[-1:] == before[-1:]


async def test_no_choice_has_two_buttons(player):
    await player.open("underover")
    await player.bet()
    await expect(player.page.locator("#choices button")).to_have_text([re.compile("Cancel")])
