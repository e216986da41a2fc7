"""Back, Forward, reloads and links, at the root of a host and under a proxy's path."""

import re

import pytest
from playwright.async_api import expect

from tests.support.caller import F3, F5
from tests.support.web.nginx import BEHIND_NGINX, make_certificate, start_nginx
from tests.support.web.served import serve_web

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def is_at(visitor, url, title):
    await expect(visitor.page).to_have_url(url)
    await expect(visitor.page).to_have_title(re.compile(rf"^{title}.* · Dice Hall"))
    await visitor.until(lambda: visitor.question, "a question")


async def go(visitor, steps):
    await visitor.page.evaluate(f"history.go({steps})")


@pytest.mark.parametrize("by", ["touch", "mouse"])
@pytest.mark.parametrize("path", ["", "dice/"])
async def test_back_forward_and_reload_behind_nginx(installed, visit, by, path):
    installed.configure(BEHIND_NGINX)
    port = (await serve_web(installed)).port
    make_certificate(installed.folder)
    _, tls = await start_nginx(installed, port, dice=port)
    root = f"https://127.0.0.1:{tls}/{path}"
    visitor = await visit(root, by, ignore_https_errors=True)
    await visitor.sign_up("Pïp 5%/6")
    await visitor.open("craps")
    await visitor.type(F3)
    await is_at(visitor, root, "Main hall")
    await visitor.open("record")
    record = f"{root}players/P%C3%AFp%205~25~2F6"
    await is_at(visitor, record, "Your record")
    await visitor.page.reload()
    await is_at(visitor, record, "Your record")
    for steps, address, title in (
        (-1, root, "Main hall"),
        (-1, f"{root}games/craps", "Craps"),
        (2, record, "Your record"),
        (-3, root, "Main hall"),
    ):
        await go(visitor, steps)
        await is_at(visitor, address, title)


async def test_closing_the_help_leaves_no_step_in_the_history(hall, player):
    await player.open("yahtsee")
    for leave in (lambda: player.type("q"), lambda: go(player, -1), lambda: player.type("q")):
        await player.type(F5)
        await is_at(player, f"{hall.url}/games/yahtsee#help", "Yahtsee rules")
        await leave()
        await is_at(player, f"{hall.url}/games/yahtsee", "Yahtsee(?! rules)")
    await go(player, -1)
    await is_at(player, f"{hall.url}/", "Main hall")


async def test_quick_presses_of_back_and_forward_end_where_the_address_says(hall, player):
    for place in ("craps", "lobby", "wall"):
        await player.open(place)
        await player.type(F3)
        await player.asked("Pick a game")
    await player.page.evaluate("""async () => {
        for (const step of [-1, -1, -1, 1, -1, -1, -1, 1, 1]) {
            history.go(step);
            await new Promise(done => addEventListener("popstate", done, {once: true}));
        }
    }""")
    await is_at(player, f"{hall.url}/lobby", "Lobby")
    await go(player, 2)
    await is_at(player, f"{hall.url}/wall", "The wall")


@pytest.mark.parametrize("address", ["wall/write", "lobby/chat"])
async def test_a_half_written_line_outlasts_a_reload(hall, player, address):
    await player.page.goto(f"{hall.url}/{address}")
    entry = player.page.locator("#entry")
    await entry.fill("half a li")
    await player.page.reload()
    await expect(entry).to_have_value("half a li")
    await player.page.reload()
    await expect(entry).to_have_value("half a li")


async def test_a_stranger_lands_after_one_tap(hall, visit):
    ann, zed = await hall.tables.caller("Ann"), await hall.tables.caller("Zed")
    await hall.tables.play_out(ann, zed, await hall.tables.sit_down(ann, zed, "poker"))
    for address, said, title in (
        ("games/liar", "Liar Dice", "Liar Dice"),
        ("players/Ann", "Ann's record", "Ann's record"),
        ("rounds/1/playback", "Ann against Zed at Poker Dice", "Poker Dice playback"),
    ):
        visitor = await visit(f"{hall.url}/{address}")
        await expect(visitor.page.locator("#front")).to_contain_text(said)
        await visitor.press(visitor.button("Play as a guest"))
        await visitor.see("Guest")
        await is_at(visitor, f"{hall.url}/{address}", title)


async def test_a_name_on_a_list_leads_to_that_players_record(hall, player):
    for name in ("Ann", "Bo", "Cy", "Zoë"):
        await hall.tables.caller(name)
    await player.page.goto(f"{hall.url}/high-scores/richest")
    for name, segment in (("Ann", "Ann"), ("Zoë", "Zo%C3%AB")):
        await player.page.get_by_role("link", name=name).tap()
        await is_at(player, f"{hall.url}/players/{segment}", f"{name}'s record")
        await go(player, -1)
        await is_at(player, f"{hall.url}/high-scores/richest", "High scores")


async def test_an_address_that_leads_nowhere_does_not_trap_back(hall, player):
    await player.open("wall")
    await player.page.goto(f"{hall.url}/players/Nobody")
    await is_at(player, f"{hall.url}/", "Main hall")
    await player.see("nothing at that address")
    await go(player, -1)
    await is_at(player, f"{hall.url}/wall", "The wall")


async def test_a_link_opened_behind_does_not_take_the_call_over(hall, player, visit):
    await player.page.context.add_init_script(
        "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"
    )
    behind = await visit(f"{hall.url}/wall", beside=player)
    await player.open("craps")
    assert behind.heard == []
    await behind.page.evaluate(
        "delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))"
    )
    await behind.asked("At the wall")


async def test_the_tab_shows_a_challenge_and_a_turn_wherever_the_caller_is(hall, player):
    page, icon = player.page, player.page.locator("link[rel=icon]")
    await player.open("craps")
    zed = await hall.call("Zed")
    await zed.challenge("dice21", 50, "Pip")
    await expect(page).to_have_title("● Your turn · Craps · Dice Hall")
    await expect(icon).to_have_attribute("href", "icons/your-turn.png")
    await page.goto(f"{hall.url}/rounds/1")
    hall.dice.line_up("61 664 664")
    await player.answer(player.button("Accept"))
    await expect(page).to_have_title("Dice 21 · Dice Hall")
    await expect(icon).to_have_attribute("href", "icons/tab.png")
    await zed.asked("You have 16")
    await zed.stand()
    await expect(page).to_have_title("● Your turn · Dice 21 · Dice Hall")


async def test_a_tab_whose_call_has_ended_still_shows_a_turn(hall, player):
    await player.type("/quit\r")
    await expect(player.button("Come back in")).to_be_visible()
    await (await hall.call("Zed")).challenge("dice21", 50, "Pip")
    await player.page.clock.fast_forward(15_000)
    await expect(player.page).to_have_title(re.compile("Your turn"))
