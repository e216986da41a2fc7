"""A real keyboard: the terminal's keys, beside the browser's own."""

import pytest
from playwright.async_api import expect

from tests.support.every_game import latest_round

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture
def by():
    return "mouse"


async def bet_made(hall, visitor):
    return (await visitor.until(lambda: latest_round(hall), "a bet")).moves[0]


async def test_keys_are_typed_ahead_and_rubbed_out(hall, player):
    await player.type("059\b0 u")
    await expect(player.page.locator("#entry")).to_have_value("50 u")
    await player.type("\r")
    assert await bet_made(hall, player) == "bet 50 under"


async def test_the_browser_keeps_its_shortcuts(player):
    await player.page.evaluate("""() => {
        window.taken = [];
        addEventListener("keydown", event => event.defaultPrevented && taken.push(event.key));
    }""")
    player.sent.clear()
    for keys in ("Control+l", "Alt+1", "Meta+q", "Control+F5", "Shift+F7", "Tab", "PageDown", "s"):
        await player.page.keyboard.press(keys)
    await player.until(lambda: player.actions, "the scores")
    assert await player.page.evaluate("taken") == ["s"]
    assert player.actions == ["s"]


@pytest.mark.parametrize("key", ["Enter", "Space"])
async def test_a_focused_button_is_pressed_once_however_long_the_key_is_held(hall, player, key):
    hall.dice.line_up("61 664 111")
    await player.open("dice21")
    await player.bet()
    await player.button("Roll").focus()
    player.sent.clear()
    for _ in range(3):
        await player.think()
        await player.page.keyboard.down(key)
    await player.page.keyboard.up(key)
    await player.asked("You have 17")
    await expect(player.button("Roll")).to_be_focused()
    assert player.actions == ["roll"]


@pytest.mark.parametrize("by_key", [False, True])
async def test_a_click_and_its_key_both_hold_a_die_and_enter_rolls(hall, player, by_key):
    hall.dice.line_up("61 12346")
    await player.open("poker")
    await player.bet()
    await expect(player.page.locator("#question")).to_contain_text("Hold which dice")
    await (player.type("1") if by_key else player.press(player.button("Hold die 1")))
    await expect(player.button("Hold die 1")).to_have_attribute("aria-pressed", "true")
    await player.type("\r")
    await player.asked("2 re-rolls left")
    assert latest_round(hall).moves[-1] == "reroll 2345"


async def test_keys_finish_a_line_that_chips_began(hall, player):
    await player.open("chuck")
    await player.press(player.button("$25"))
    await player.type(" 4\r")
    assert await bet_made(hall, player) == "bet 25 4"


async def test_the_field_edits_its_line_and_when_empty_takes_the_table_s_keys(hall, player):
    await player.open("barbudi")
    field = player.page.locator("#entry")
    await field.click()
    await player.type("99\x1b5")
    await player.page.keyboard.press("ArrowLeft")
    await player.type("2\r")
    assert await bet_made(hall, player) == "bet 25"
    await expect(field).to_have_value("")
    await field.click()
    await player.type("q")
    await player.asked("Pick a game")


@pytest.mark.parametrize("by", ["tab"])
async def test_the_focus_comes_to_the_prompt_when_its_button_goes(player):
    await player.open("dice21")
    await expect(player.page.locator("#prompt")).to_be_focused()


async def key_down(visitor, **event):
    await visitor.page.evaluate(
        """event => document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", {...event, bubbles: true}))""",
        event,
    )


async def test_only_an_enter_that_would_bet_again_needs_a_pause(hall, player):
    hall.dice.line_up("22 33 33 61 22")
    await player.page.clock.pause_at(await player.page.evaluate("Date.now()") / 1000 + 60)
    player.sent.clear()
    await player.type("55 1\r" + "\r" * 5)
    await expect(player.page.locator("#notes")).to_contain_text("too soon")
    assert player.actions[1:] == ["send 5 1", *["roll"] * 4]
    await player.think()
    await player.type("\r")
    await player.asked("Another bet")


async def test_a_russian_layout_opens_the_lobby_and_an_input_method_keeps_its_enter(player):
    await key_down(player, key="д", code="KeyL")
    await player.asked("Your choice")
    await player.answer(player.button("Chat"))
    await player.page.keyboard.insert_text("今日")
    await key_down(player, key="Enter", keyCode=229)
    await player.page.keyboard.insert_text("は")
    await player.type("\r")
    await player.asked("Your choice")
    assert player.actions[-1] == "send 今日は"


async def test_a_password_typed_for_a_name_that_was_refused_is_hidden(hall, visit):
    await (await hall.dial()).sign_up("Zed")
    guest = await visit(hall.url, "mouse")
    await guest.as_guest()
    await guest.type("ouZed\ry")
    await expect(guest.page.locator("#entry")).to_have_attribute("type", "password")
    await guest.type("open sesame\r")
    await guest.asked("That name is new")
    assert "sesame" not in str(guest.heard)
