"""Dudo by touch."""

import json

import pytest
from playwright.async_api import expect

from tests.support.dudo import make_the_house_rash
from tests.support.every_game import latest_round

pytestmark = pytest.mark.asyncio(loop_scope="session")

HANDS = "15523 24456 1552 24453"
BIDS_SHOWN = "buttons => buttons.map(button => `bid ${button.dataset.line}`)"


async def sit_down(hall, player, high_die="61"):
    hall.dice.line_up(f"{high_die} {HANDS}")
    await player.open("dudo")
    await player.bet()


def face(player, number):
    return player.page.locator(f"#chips button[data-face='{number}']")


async def counts_offered(player):
    """Through every page of them, from the lowest."""
    fewer, more = (player.page.locator(f".{way}[aria-disabled=false]") for way in ("fewer", "more"))
    while await fewer.count():
        await player.press(fewer)
    found = set()
    while True:
        found |= set(await player.page.locator("#choices .count").evaluate_all(BIDS_SHOWN))
        if not await more.count():
            return found
        await player.press(more)


async def bid_every_die(player):
    await player.press(face(player, 6))
    await counts_offered(player)
    await player.press(player.button("Bid 10 sixes"))


async def test_two_taps_make_a_bid_and_the_first_lights_the_dice_that_count(hall, player):
    await sit_down(hall, player)
    await player.press(player.button("fives"))
    await expect(player.page.locator(".own [data-mark=counts]")).to_have_count(3)
    await player.answer(player.button("Bid 3 fives"))
    assert latest_round(hall).moves[1] == "bid 3 5"


async def test_exactly_the_legal_bids_are_offered_and_back_brings_the_call_back(hall, player):
    await sit_down(hall, player, "16")
    offered = set()
    for number in range(1, 7):
        await player.press(face(player, number))
        offered |= await counts_offered(player)
    assert offered == set(latest_round(hall).legal_moves()) - {"liar"}
    await expect(player.button("Liar")).to_have_count(0)
    await player.press(player.button("Back"))
    await player.answer(player.button("Liar"))
    assert latest_round(hall).moves[2] == "liar"


@pytest.mark.parametrize("by", ["quick finger"])
async def test_a_face_tapped_twice_bids_nothing_and_the_opener_has_no_ones(hall, player):
    await sit_down(hall, player)
    await expect(face(player, 1)).to_be_disabled()
    await player.page.clock.run_for(1000)
    box = await face(player, 4).bounding_box()
    for _ in range(2):
        await player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    await expect(player.page.locator("#question")).to_have_text("How many fours?")
    assert await face(player, 4).bounding_box() == box
    assert player.actions[-1] == "send 5"


async def test_the_reveal_lights_the_dice_that_count_which_were_not_sent_before(hall, visit):
    player = await visit(hall.url)
    await player.sign_up()
    await sit_down(hall, player)
    assert "2, 4, 4, 5, 6" not in (heard := json.dumps(player.heard)) and "2 4 4 5 6" not in heard
    await bid_every_die(player)
    await expect(player.page.locator(".last-hand")).to_contain_text("You lose a die")
    assert "2, 4, 4, 5, 6" in json.dumps(player.heard)
    pages = [each["page"] for each in player.heard if each["type"] == "page"]
    found = [part["found"] for page in pages for part in page["parts"] if part["part"] == "Tally"]
    assert found == sorted(found) and set(found) == {0, 1, 2}
    lit = player.page.locator(".last-hand [data-mark=counts] .pips")
    assert await lit.evaluate_all("dice => dice.map(die => die.dataset.face)") == ["1", "6"]


async def test_a_double_tap_that_skips_the_reveal_does_not_call_liar_again(
    hall, visit, monkeypatch
):
    make_the_house_rash(monkeypatch)
    player = await visit(hall.url)
    await player.sign_up()
    await sit_down(hall, player, "16")
    await player.press(liar := player.button("Liar"))
    box = await liar.bounding_box()
    await player.see("LIAR!")
    await player.page.clock.pause_at(await player.page.evaluate("Date.now()") / 1000 + 60)
    await player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    await player.asked("Your bid")
    await expect(liar).to_have_attribute("data-resting", "")
    await player.page.clock.run_for(500)
    await expect(liar).to_be_enabled()
