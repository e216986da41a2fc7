"""A recovery code on the page, other browsers' sign-ins, and a guest's signing up."""

import pytest
from playwright.async_api import expect

from tests.browser.test_signing_out import ALL_THAT_IT_HOLDS, is_clean
from tests.support.accounts import CODE, PASSWORD

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def code_of(visitor):
    return await visitor.page.locator("#stage code").inner_text()


@pytest.mark.parametrize("by", ["touch", "mouse"])
async def test_a_newcomer_copies_it_and_it_hides_no_game(hall, visit, by):
    visitor = await visit(hall.url, by, permissions=["clipboard-read", "clipboard-write"])
    await visitor.sign_up()
    await expect(visitor.page.locator("#stage code")).to_be_in_viewport(ratio=1)
    await visitor.press(visitor.button("Copy"))
    await expect(visitor.button("Copied")).to_be_visible()
    copied = await visitor.page.evaluate("navigator.clipboard.readText()")
    assert CODE.fullmatch(copied) and copied == await code_of(visitor)
    await visitor.open("liar")
    await expect(visitor.page.locator("#stage code")).to_have_count(0)


async def test_it_resets_a_password_and_is_not_left_behind(hall, visit):
    old = await visit(hall.url)
    await old.sign_up()
    code, visitor = await code_of(old), await visit(hall.url)
    await visitor.submit("sign-in", password="forgotten")
    await expect(visitor.page.locator("#sign-in .error")).to_contain_text("wrong")
    await visitor.press(visitor.button("I forgot my password"))
    await visitor.type(f"{code}\ta new secret\ta new secert\r")
    await expect(visitor.page.locator("#recover .error")).to_contain_text("not the same")
    await visitor.type("\b\b\bret\r")
    await visitor.asked("Pick a game")
    assert await code_of(visitor) != code
    assert code not in await visitor.page.evaluate(ALL_THAT_IT_HOLDS)
    await is_clean(old)
    assert not CODE.search(await old.page.evaluate(ALL_THAT_IT_HOLDS))


async def test_a_browser_that_was_left_open_cannot_come_back_in(hall, visit):
    there, here = await visit(hall.url), await visit(hall.url)
    await there.sign_up()
    await here.submit("sign-in")
    await here.asked("Pick a game")
    await here.type("oaey")
    await here.see("signed out of 1 other browser")
    await there.press(there.button("Come back in"))
    await is_clean(there)
    await here.page.reload()
    await here.see("Pip")


@pytest.mark.parametrize("settings", ["moderation.sign_ups = false"])
async def test_with_sign_ups_closed_the_front_door_says_so_and_offers_none(hall, visit):
    visitor = await visit(hall.url)
    await expect(visitor.page.locator("#sign-in")).to_contain_text("closed sign-ups")
    await expect(visitor.page.locator("#no-sign-ups")).to_be_visible()
    await expect(visitor.button("Make an account")).to_have_count(0)


async def test_a_guest_who_follows_a_link_to_the_lobby_signs_up_and_is_there(hall, visit):
    guest = await visit(f"{hall.url}/lobby/chat")
    await guest.press(guest.button("Play as a guest"))
    await guest.see("Talking in the lobby needs an account")
    async with guest.page.expect_response("**/claim"):
        await guest.type(f"Zed\ry{PASSWORD}\r{PASSWORD}\r")
    await guest.asked("Say:")
    await guest.press(guest.button("Copy"))
    await (await hall.call("Ida")).type('l"Hello\r')
    await guest.see("Ida")
    assert CODE.fullmatch(await code_of(guest))
    await expect(guest.page).to_have_url(f"{hall.url}/lobby/chat")
    await guest.page.reload()
    await guest.see("Zed")


async def test_a_guest_can_tap_a_members_door_and_go_back(hall, visit):
    guest = await visit(hall.url)
    await guest.as_guest()
    for opener in (guest.on_stage("d"), guest.button("Sign up")):
        await guest.answer(opener)
        await guest.see("money stays behind")
        await guest.page.go_back()
        await guest.asked("Pick a game")


async def test_one_who_comes_by_a_bookmark_is_reminded_of_their_deletion(hall, player):
    await player.type(f"oady{PASSWORD}\r")
    await player.see("Keep account")
    await player.page.goto(f"{hall.url}/games/craps")
    await player.see("is to be deleted on")
