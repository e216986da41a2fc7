"""A good round or the Daily goes to the share sheet, or else the clipboard, with a link."""

import pytest
from playwright.async_api import expect

from tests.support.skill.daily import play_daily

pytestmark = pytest.mark.asyncio(loop_scope="session")

SHEET = "navigator.share = async data => { window.shared = data; }; 0"
CLOSED_SHEET = "navigator.share = async () => { throw new DOMException('', 'AbortError'); }; 0"
NO_TLS = "navigator.clipboard.writeText = undefined"
NOTHING_ALLOWED = f"{NO_TLS}; document.execCommand = () => false; 0"


async def win_at_high_dice(hall, visitor):
    await visitor.open("high")
    hall.dice.line_up("61 66665" + " 11111" * 6)
    await visitor.bet()
    await visitor.answer(visitor.button("Stand"))
    await visitor.asked("Your bet")


async def test_the_share_sheet_gets_the_round_and_a_link(hall, player):
    await win_at_high_dice(hall, player)
    await player.page.evaluate(SHEET)
    await expect(player.page.locator("#quiet")).to_contain_text("Share")  # and not folded away
    await player.press(player.button("Share"))
    shared = await (await player.page.wait_for_function("() => window.shared")).json_value()
    assert shared["url"] == f"{hall.url}/games/high"
    assert shared["text"].startswith("High Dice at Dice Hall\nPip wins $5.\nPip's 29 spots beat")


@pytest.mark.parametrize("browser", ["0", NO_TLS])
async def test_without_one_the_daily_is_copied(hall, player, browser):
    await player.page.goto("about:blank")
    await play_daily(hall, "Pip")
    await player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await player.page.goto(f"{hall.url}/daily")
    await player.page.evaluate(browser)
    await player.press(player.button("Share"))
    await expect(player.page.locator("#notice")).to_contain_text("Copied")
    copied = (await player.page.evaluate("navigator.clipboard.readText()")).splitlines()
    assert (copied[0][:16], copied[-1]) == ("Dice Hall Daily,", f"{hall.url}/daily")


async def test_closing_the_sheet_does_nothing_and_a_refusal_shows_the_lines(hall, player):
    await win_at_high_dice(hall, player)
    await player.page.evaluate(CLOSED_SHEET)
    await player.press(player.button("Share"))
    await player.page.evaluate(f"delete navigator.share; {NOTHING_ALLOWED}")
    assert ("*" in player.actions, await player.page.text_content("#notice")) == (False, "")
    await player.answer(player.button("Share"))
    await player.see("Pip wins $5")
    assert "Select the lines" in player.prompt
