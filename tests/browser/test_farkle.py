"""Farkle in the page, where the dice that are picked are its own until a move is sent."""

import pytest
from playwright.async_api import expect

from tests.support import parties
from tests.support.every_game import latest_round

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def sit(hall, player, faces):
    hall.dice.line_up(f"61 {faces}")
    await player.open("farkle")
    await player.bet()
    player.sent.clear()
    return player.page.locator("#send"), player.page.locator(".outlook")


async def pick(player, positions):
    for position in positions:
        await player.press(player.button(f"Hold die {position}"))


async def test_the_risk_follows_the_picks_and_only_one_that_scores_can_be_sent(hall, player):
    send, outlook = await sit(hall, player, "414452 156")
    await expect(player.button("Hold die 6: 2, no score")).to_be_disabled()
    await expect(send).to_have_text("Keep 550, roll 1")
    await expect(outlook).to_contain_text("67% farkle, losing 550")
    place = await player.button("Hold die 1").bounding_box()
    await pick(player, "41")
    await expect(outlook).to_contain_text("Not all of those score")
    await send.tap(force=True)
    assert player.actions == [] and await player.button("Hold die 1").bounding_box() == place
    await pick(player, "3")
    await expect(outlook).to_contain_text("28% farkle, losing 400")
    await player.answer(player.button("Keep 400, roll 3"))
    await expect(player.page.get_by_role("img", name="Set aside: 4, 4, 4")).to_be_visible()
    await expect(player.page.locator("[aria-pressed=true]")).to_have_count(0)
    await player.answer(player.button("Bank 550"))
    assert latest_round(hall).moves[1:3] == ["keep 134", "bank"]


@pytest.mark.parametrize("by", ["quick finger"])
async def test_a_double_tap_rolls_once_and_the_farkle_stays_in_sight(hall, player):
    send, _ = await sit(hall, player, "213346 15346 346 111134 155234")
    await player.answer(send)
    await player.answer(send)
    assert player.actions == ["send 2", "send 1 2"]
    lane = player.page.locator(".race [data-mine]")
    await expect(lane.get_by_role("img", name="3, 4, 6")).to_be_in_viewport()
    await expect(lane).to_contain_text("250")


@pytest.mark.parametrize("by", ["mouse"])
@pytest.mark.parametrize(
    ("keys", "sent"),
    [("r", "send 1 2 3 4 5"), ("52r", "send 2 5"), ("\r1\r\x1b2\r", "send 2"), ("2b", "bank")],
)
async def test_a_keyboard_keeps_the_terminals_rules(hall, player, keys, sent):
    await sit(hall, player, "414452 155555")
    await player.think()
    await player.type(keys)
    await player.until(lambda: player.actions, "a move")
    assert player.actions == [sent]


@pytest.mark.parametrize("by", ["mouse"])
async def test_in_company_r_and_enter_send_the_dice_that_are_picked(hall, player):
    hall.dice.line_up("16 414452 15346")
    round_id, _ = await parties.at_screens(hall, 1, "farkle", 2)
    await player.page.goto(f"{hall.url}/rounds/{round_id}")
    await player.asked("Sit down")
    await player.answer(player.button("Sit down"))
    await player.asked("Roll on")
    await player.think()
    await player.type("2r\r")
    await player.asked("bank 250")
    assert latest_round(hall).moves[1:] == ["keep 2"]
