"""A browser against a caller at a terminal."""

import asyncio

import pytest
from playwright.async_api import expect

from door.core.accounts.calls import ActiveCall
from door.core.rounds import sitting
from door.ui.input.keyboard import PAUSE_BEFORE_ENTER
from tests.support import parties
from tests.support.live import ask_for_clock

pytestmark = pytest.mark.asyncio(loop_scope="session")

MARKUP = '<img src=x onerror="alert(1)"><b>hi</b> &amp; |04'


async def take_up_challenge(hall, visit, faces):
    visitor = await visit(hall.url)
    await visitor.sign_up()
    await visitor.no_delay()
    hall.dice.line_up(faces)
    await visitor.answer(visitor.button("Lobby"))
    await visitor.answer(visitor.on_stage("1"))
    await visitor.answer(visitor.button("Accept"))
    return visitor


async def test_liar_dice_against_telnet_whose_hand_never_reaches_the_page(hall, visit):
    zed = await hall.dial()
    await zed.sign_up("Zed")
    await zed.no_delay()
    await zed.challenge("liar", 50)
    pip = await take_up_challenge(hall, visit, "61 46461 33452")
    await zed.asked("Will these dice do")
    await zed.type("y\r22345\r")
    await pip.asked("Your claim")
    assert "4, 6, 4, 6" not in str(pip.heard) and "4 6 4 6" not in str(pip.heard)
    await pip.answer(pip.button("Liar"))
    await zed.see(r"You win \$50")
    await pip.see("$950")
    assert "4, 6, 4, 6" in str(pip.heard) and "4 6 4 6" in str(pip.heard)
    assert (await hall.bankroll(), await hall.bankroll("Zed")) == (950, 1050)


async def test_names_and_chat_stay_text(hall, visit):
    zed = await hall.call("<b>Zed")
    await zed.challenge("dice21", 50)
    pip = await take_up_challenge(hall, visit, "61 664")
    await zed.asked("You have 16")
    await zed.type(f'"{MARKUP}\r', "You say")
    await pip.see(f"<b>Zed says: {MARKUP}")
    await expect(pip.page.locator("img[src=x], #spoken :not(p)")).to_have_count(0)
    await pip.answer(pip.button("Chat"))
    await expect(pip.page.locator("#entry")).to_be_focused()
    await pip.page.keyboard.insert_text("<i>héllo")
    await zed.type('"go on\r')
    await pip.see("go on")  # which must not cost the half of a line
    await pip.page.keyboard.insert_text(" there")
    await pip.answer(pip.button("Send"))
    await zed.see("Pip says: <i>héllo there")
    await pip.see("You say: <i>héllo there")


@pytest.mark.parametrize("settings", ["[tables]\nturn_seconds = 2"])
@pytest.mark.parametrize("is_cut_off", [False, True])
async def test_only_a_page_that_has_gone_silent_gets_time_to_call_back(hall, visit, is_cut_off):
    zed = await hall.call("Zed")
    await zed.challenge("dice21", 50)
    pip = await take_up_challenge(hall, visit, "16 666")
    await pip.asked("Roll or stand")
    if is_cut_off:
        await pip.page.evaluate("WebSocket.prototype.send = () => {}; 0")
    for call, player in hall.query("SELECT id, player FROM calls"):
        await ask_for_clock(hall, ActiveCall(player, call), 1)
    await zed.see("gone silent" if is_cut_off else "Pip forfeits: the clock has run out")


async def test_a_remark_on_the_keyboard_is_no_move_and_outlasts_a_turn(hall, visit):
    zed = await hall.call("Zed")
    await zed.challenge("dice21", 50)
    pip = await take_up_challenge(hall, visit, "61 664 664")
    await zed.asked("You have 16")
    await pip.type("so")
    await zed.stand()
    await pip.asked("Roll or stand")
    await pip.type(" slow\r")
    await pip.answer(pip.button("Say it"))
    await zed.see("Pip says: so slow")
    await pip.type("ss\rs\r")  # a slip, and then the move
    await pip.asked("The round is over")


async def test_a_long_line_and_an_open_chat_box_leave_the_play_in_view(hall, visit):
    zed = await hall.call("Zed")
    await zed.challenge("liar", 50)
    pip = await take_up_challenge(hall, visit, "61 46461 33452")
    await pip.page.set_viewport_size({"width": 360, "height": 640})
    await zed.asked("Will these dice do")
    await pip.answer(pip.button("Chat"))
    await pip.page.keyboard.insert_text("half a")
    await zed.type(f'"{"Well now. " * 23}The end.\r', "You say")
    await pip.see("The end.")
    await zed.type("y\r22345\r")
    await expect(pip.page.locator(".message")).to_contain_text("Zed claims 2 2")
    await expect(pip.page.locator("#entry")).to_have_value("half a")
    await expect(pip.page.locator("#entry")).to_be_focused()
    for each in await pip.page.locator(".felt .dice, .message").all():
        await expect(each).to_be_in_viewport(ratio=0.95)
    await pip.answer(pip.button("Send"))
    await pip.asked("Your claim")
    await zed.type(f'"{"Go on, do. " * 21}Call me.\r', "You say: Go on")
    await pip.see("Call me.")
    for each in await pip.page.locator(".felt .dice").all():
        await expect(each).to_be_in_viewport(ratio=0.95)


async def test_a_challenge_s_stake_leads_on_and_outlasts_choosing_a_match(hall, player):
    await player.answer(player.button("Lobby"))
    await player.answer(player.button("Challenge"))
    leading = player.page.locator("#prompt .primary:visible")
    await expect(leading).to_have_count(0)
    await player.answer(player.button("Liar"))
    await expect(leading).to_have_text("Bet")
    await player.press(player.chip("$25"))
    await player.answer(player.button("Match"))
    await expect(player.page.locator("#entry")).to_have_value("25")
    await player.answer(leading)
    await player.answer(leading)
    await player.see("Best of 3, for $25")


async def test_at_a_table_of_several_a_tap_shows_a_card_and_the_dice_stay_held(hall, player):
    host = await hall.tables.caller("Zed")
    round_id = await parties.open_table(hall, host, "yahtsee", 3)
    await hall.store.write(sitting.add_character, host, round_id, 0, hall.dice)
    await player.answer(player.button("Lobby"))
    await player.answer(player.on_stage("1"))
    await asyncio.sleep(PAUSE_BEFORE_ENTER)
    await player.answer(player.button("Sit down"))
    await player.settle("Hold which|Waiting for Zed")
    if "Zed" in player.prompt:
        await parties.move(hall, [host], round_id, "score c")
    await player.settle("Hold which")
    await expect(player.page.locator(".seat-list [aria-current]")).to_contain_text("You")
    await player.press(player.button("Hold die 2"))
    for name in ("Puddle", "Zed"):
        await player.press(player.button(f"Show the card of {name}"))
        await expect(player.page.locator(".card thead").first).to_contain_text(name)
    await expect(player.button("Hold die 2")).to_have_attribute("aria-pressed", "true")
    await player.answer(player.button("Roll"))
    await player.see("roll 2 of 3")
    assert hall.query("SELECT record LIKE '%reroll 1345%' FROM rounds") == [(1,)]
