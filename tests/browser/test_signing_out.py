"""Once a sign-in has ended, nothing of the player is left in any tab, or in the history."""

import re

import pytest
from playwright.async_api import expect

from tests.support.web.browser import PASSWORD

pytestmark = pytest.mark.asyncio(loop_scope="session")

ALL_THAT_IT_HOLDS = """() => [
    document.title, document.body.textContent, ...Object.values(sessionStorage),
    ...[...document.querySelectorAll("[aria-label]")].map(each => each.ariaLabel),
    ...[...document.querySelectorAll("input")].map(input => input.value),
].join(" ")"""
NOTE_RETURN = """() => addEventListener("pageshow", event => {
    window.onReturn = {isFromCache: event.persisted, text: document.body.textContent};
})"""
PRIVATE = re.compile(rf"Pip|\$|{PASSWORD}|Hold die|Yahtsee|Your recovery code:")


async def is_clean(visitor):
    await expect(visitor.page.locator("#sign-in")).to_be_visible()
    assert PRIVATE.findall(await visitor.page.evaluate(ALL_THAT_IT_HOLDS)) == []


async def roll(visitor):
    await visitor.open("yahtsee")
    await visitor.answer(visitor.button("Roll"))
    assert PRIVATE.findall(await visitor.page.evaluate(ALL_THAT_IT_HOLDS))


async def quit_the_hall(visitor):
    await visitor.press(visitor.button("Quit"))
    await expect(visitor.button("Come back in")).to_be_visible()
    await visitor.see("Pip")


async def go_back(visitor, pages):
    """Returns the text that the page had when it was first shown again."""
    await visitor.page.evaluate(f"history.go(-{pages})")
    returned = await (await visitor.page.wait_for_function("() => window.onReturn")).json_value()
    assert returned["isFromCache"]
    return returned["text"]


async def test_the_forms_are_empty(hall, visit):
    visitor = await visit(hall.url)
    await visitor.submit("sign-in")
    await expect(visitor.page.locator("#sign-in .error")).to_contain_text("Nobody")
    await visitor.sign_up()
    assert PASSWORD not in await visitor.page.evaluate(ALL_THAT_IT_HOLDS)
    await roll(visitor)
    await visitor.press(visitor.button("Sign out"))
    await is_clean(visitor)
    await expect(visitor.page.locator("#sign-in .error")).to_be_empty()


@pytest.mark.parametrize("last_did", [roll, quit_the_hall])
async def test_back_shows_the_front_door(hall, player, last_did):
    await last_did(player)
    await player.page.evaluate(NOTE_RETURN)
    await player.page.goto(f"{hall.url}/scores")
    await player.page.request.post(f"{hall.url}/sign-out")
    assert PRIVATE.findall(await go_back(player, 1)) == []
    await is_clean(player)


async def test_back_brings_one_who_is_still_signed_in_to_their_table(hall, player):
    await roll(player)
    await player.page.evaluate(NOTE_RETURN)
    await player.page.goto(f"{hall.url}/scores")
    await go_back(player, 1)
    await expect(player.page.locator("#question")).to_contain_text("2 re-rolls left")


async def test_back_does_not_bring_back_a_password_that_was_left_in_a_form(hall, visit):
    visitor = await visit(hall.url)
    await visitor.page.locator("#sign-in [name=password]").fill(PASSWORD)
    await visitor.page.evaluate(NOTE_RETURN)
    await visitor.page.goto(f"{hall.url}/scores")
    await go_back(visitor, 1)
    await is_clean(visitor)


async def test_every_other_tab_shows_the_front_door(hall, visit):
    waiting = await visit(hall.url)
    await waiting.page.locator("#sign-in [name=password]").fill(PASSWORD)
    quitter = await visit(hall.url, beside=waiting)
    await quitter.sign_up()
    await quit_the_hall(quitter)
    displaced = await visit(hall.url, beside=waiting)
    await displaced.asked("Pick a game")
    await roll(displaced)
    playing = await visit(displaced.page.url, beside=waiting)
    await playing.asked("2 re-rolls left")
    await displaced.press(displaced.button("Sign out"))
    for tab in (displaced, playing, quitter, waiting):
        await is_clean(tab)


@pytest.mark.parametrize("last_did", [roll, quit_the_hall])
@pytest.mark.parametrize("order", [("password", "Pip"), ("delete", "Pip", "--yes")])
async def test_a_sign_in_that_is_ended_elsewhere(hall, player, last_did, order):
    await last_did(player)
    hall.sysop.ok(*order, typed="a new password\n")
    if last_did is quit_the_hall:
        await player.page.clock.fast_forward(15_000)
    await is_clean(player)


async def test_one_who_calls_from_elsewhere_leaves_no_dice_behind(hall, player):
    await roll(player)
    await (await hall.dial()).sign_in()
    await expect(player.page.locator("#last-words")).to_contain_text("called again")
    await expect(player.page.locator("#stage")).to_be_empty()
