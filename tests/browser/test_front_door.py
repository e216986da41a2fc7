"""Coming in, staying signed in, and leaving."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.parties import code_of, open_table
from tests.support.web.browser import PASSWORD

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def at_the_front_door(visitor):
    await expect(visitor.page.locator("#sign-in")).to_be_visible()
    await expect(visitor.page.locator("#stage")).to_be_hidden()


async def give_passwords(visitor, *passwords):
    """At the hall's own prompts, after which the page is given a new cookie."""
    field = visitor.page.locator("#entry")
    async with visitor.page.expect_response("**/claim"):
        for password in passwords:
            await expect(field).to_have_attribute("type", "password")
            await expect(field).to_be_focused()
            await expect(field).to_have_value("")
            await field.fill(password)
            await visitor.answer(visitor.page.locator("#send"))


async def test_a_stranger_is_rolling_dice_in_three_taps(hall, visit):
    visitor = await visit(hall.url)
    await visitor.as_guest()
    await visitor.open("yahtsee")
    await visitor.answer(visitor.button("Roll"))
    assert "Hold which dice" in visitor.prompt


async def test_the_first_load_is_small_and_all_our_own(hall, visit):
    visitor, requests = await visit("about:blank"), []
    visitor.page.on("request", lambda request: requests.append(request))
    await visitor.page.goto(hall.url)
    await visitor.as_guest()
    await visitor.open("poker")
    assert [each.url for each in requests if not each.url.startswith(hall.url)] == []
    files = {each.url for each in requests if each.method == "GET"}
    replies = [await visitor.page.request.get(url) for url in files]
    assert 20_000 < sum(int(each.headers["content-length"]) for each in replies) <= 120_000


async def test_the_forms_say_what_a_password_manager_should_fill(hall, visit):
    page = (await visit(hall.url)).page
    fills = "inputs => inputs.map(input => `${input.type} ${input.autocomplete}`)"
    assert await page.locator("form#sign-in input").evaluate_all(fills) == [
        "text username",
        "password current-password",
    ]
    assert await page.locator("form#sign-up input").evaluate_all(fills) == [
        "text username",
        *["password new-password"] * 2,
    ]


async def test_a_sign_in_lasts_until_signing_out(hall, visit):
    visitor = await visit(hall.url)
    await visitor.sign_up()
    await visitor.page.close()
    state = await visitor.page.context.storage_state()
    assert [cookie["expires"] > 0 for cookie in state["cookies"]] == [True, True]
    next_day = await visit(hall.url, storage_state=state)
    await next_day.see("Pip")
    await next_day.press(next_day.button("Sign out"))
    await at_the_front_door(next_day)
    await at_the_front_door(await visit(hall.url, storage_state=state))


async def test_a_refusal_is_said_and_can_be_put_right(hall, visit):
    await (await hall.dial()).sign_up()
    visitor = await visit(hall.url)
    await visitor.submit("sign-in", password="not it at all")
    await expect(visitor.page.locator("#sign-in .error")).not_to_be_empty()
    await expect(visitor.page.locator("#sign-in [name=username]")).to_have_value("Pip")
    await visitor.submit("sign-in")
    await visitor.see("Pip")
    await expect(visitor.page.locator("#sign-in [name=password]")).to_have_value("")


async def hold_back_sign_ins(visitor):
    """Returns the passwords that are sent, and an event that lets them through."""
    sent, go_on = [], asyncio.Event()

    async def hold(route):
        sent.append(route.request.post_data_json["password"])
        await go_on.wait()
        await route.continue_()

    await visitor.page.route("**/sign-in", hold)
    return sent, go_on


async def test_the_right_password_counts_while_a_wrong_one_is_being_checked(hall, visit):
    await (await hall.dial()).sign_up()
    visitor = await visit(hall.url)
    sent, go_on = await hold_back_sign_ins(visitor)
    for password in ("not it at all", "not it at all", "nor this one", PASSWORD, PASSWORD):
        await visitor.submit("sign-in", password=password)
    await expect(visitor.page.locator("#sign-in").get_by_role("status")).to_have_text("One moment…")
    go_on.set()
    await visitor.asked("Pick a game")
    assert sent == ["not it at all", PASSWORD]


async def test_an_impatient_enter_is_not_a_second_guess(hall, visit):
    await (await hall.dial()).sign_up()
    visitor = await visit(hall.url)
    sent, go_on = await hold_back_sign_ins(visitor)
    await visitor.submit("sign-in", password="not it at all")
    await visitor.type("\r\r")
    go_on.set()
    await expect(visitor.page.locator("#sign-in .error")).to_have_text("That password is wrong.")
    assert len(sent) == 1
    await visitor.type("x")
    await expect(visitor.page.locator("#sign-in .error")).to_be_empty()


async def test_two_passwords_that_differ_make_no_account(hall, visit):
    visitor = await visit(hall.url)
    await visitor.press(visitor.button("Make an account"))
    await visitor.type(f"Pip\t{PASSWORD}\t{PASSWORD}!\r")
    await expect(visitor.page.locator("#sign-up .error")).to_contain_text("not the same")
    assert hall.query("SELECT name FROM players") == []


async def test_a_new_password_is_hidden_and_signs_out_every_other_browser(hall, visit):
    lost = await visit(hall.url)
    await lost.sign_up()
    here = await visit(hall.url, "mouse")
    await here.submit("sign-in")
    await here.asked("Pick a game")
    await here.answer(here.button("Options"))
    await here.answer(here.on_stage("w"))
    await give_passwords(here, PASSWORD, "a new secret", "a new secret")
    assert "a new secret" not in str(here.heard) + await here.page.content()
    await here.page.reload()
    await here.see("Pip")
    await lost.page.clock.fast_forward(15_000)
    await at_the_front_door(lost)


async def test_a_guest_who_taps_sign_in_by_mistake_loses_nothing(hall, visit):
    guest = await visit(hall.url)
    await guest.as_guest()
    await guest.open("yahtsee")
    await guest.answer(guest.button("Roll"))
    await guest.press(guest.button("Sign in"))
    await at_the_front_door(guest)
    await guest.answer(guest.button("Play as a guest"))
    assert "2 re-rolls left" in guest.prompt


async def test_a_guest_is_told_that_an_account_starts_afresh(hall, visit):
    guest = await visit(hall.url)
    await guest.as_guest()
    await guest.see("For a new, lasting bankroll")
    await guest.press(guest.button("Sign in"))
    await guest.press(guest.button("Make an account"))
    await expect(guest.page.get_by_text("A guest's money stays behind")).to_be_visible()


async def test_a_guest_who_signs_up_stays_signed_in(hall, visit):
    guest = await visit(hall.url)
    await guest.as_guest()
    await guest.answer(guest.button("Options"))
    await guest.answer(guest.on_stage("u"))
    await guest.page.keyboard.insert_text("Quill")
    await guest.answer(guest.page.locator("#send"))
    await guest.answer(guest.button("Yes"))
    await give_passwords(guest, PASSWORD, PASSWORD)
    await expect(guest.button("Sign out")).to_be_attached()
    await guest.page.reload()
    await guest.see("Quill")


async def test_whoever_quits_stays_out_until_they_ask(hall, visit):
    visitor = await visit(hall.url)
    await visitor.sign_up()
    await visitor.press(visitor.button("Quit"))
    await expect(visitor.button("Come back in")).to_be_visible()
    await visitor.see("You leave with $1,000")
    await visitor.page.clock.fast_forward("05:00")
    await visitor.answer(visitor.button("Come back in"))
    assert "Pick a game" in visitor.prompt


@pytest.mark.parametrize("way", ["guest", "sign-up"])
async def test_a_tables_link_leads_through_the_front_door_to_a_seat(hall, visit, way):
    round_id = await open_table(hall, await hall.tables.caller("Ann"), public=False)
    visitor = await visit(f"{hall.url}/join/{await code_of(hall, round_id)}")
    if way == "guest":
        await visitor.page.get_by_label("Your nickname").fill("Zed")
        await visitor.page.keyboard.press("Enter")
    else:
        await visitor.submit(way, "Zed")
    await visitor.asked("Sit down")
    await visitor.answer(visitor.button("Sit down"))
    names = hall.query("SELECT name FROM seats JOIN players ON id = player ORDER BY seat")
    assert names == [("Ann",), ("Zed (guest)" if way == "guest" else "Zed",)]
