"""The page says at once that its line is down, and tells the truth about the last move."""

import pytest
from playwright.async_api import expect

from tests.support.web.line import line_to
from tests.support.web.served import serve_web

pytestmark = pytest.mark.asyncio(loop_scope="session")


def notice(visitor):
    return visitor.page.locator("#notice")


async def ready_to_bet(visit, url):
    visitor = await visit(url)
    await visitor.sign_up()
    await visitor.no_delay()
    await visitor.open("underover")
    await visitor.press(visitor.chip("$25"))
    return visitor


async def pass_seconds(visitor, seconds):
    """With the clock then stopped, so that no more can pass while a test waits."""
    clock = visitor.page.clock
    await clock.pause_at(await visitor.page.evaluate("Date.now()") / 1000 + 0.5)
    await clock.run_for(int(seconds * 1000) - 500)


async def test_going_offline_is_told_at_once_and_coming_back_too(player):
    await player.open("underover")
    await player.page.context.set_offline(True)
    await expect(notice(player)).to_contain_text("You are offline", timeout=1500)
    await expect(notice(player)).to_contain_text("is saved")
    await expect(player.on_stage("u")).to_have_count(0)
    await player.page.context.set_offline(False)
    await expect(notice(player)).to_be_empty()
    await expect(player.on_stage("u")).to_be_enabled()


async def test_a_silent_line_is_noticed_without_a_tap(hall, visit):
    async with line_to(hall.url) as line:
        visitor = await ready_to_bet(visit, line.url)
        line.fall_silent()
        await pass_seconds(visitor, 5.1)
        await expect(notice(visitor)).to_contain_text("not answering")
        await expect(visitor.page.locator("body")).to_have_attribute("data-offline", "")


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize(
    ("lost", "truth", "bankroll"), [("up", "was not made", 1000), ("down", "got through", 975)]
)
async def test_a_move_with_no_reply_is_doubted_and_then_settled(
    hall, visit, lost, truth, bankroll, reloads
):
    async with line_to(hall.url) as line:
        visitor = await ready_to_bet(visit, line.url)
        hall.dice.line_up("65")
        line.fall_silent(lost)
        await visitor.press(visitor.on_stage("u"))
        await pass_seconds(visitor, 2.1)
        await expect(notice(visitor)).to_contain_text("may not have got through")
        await expect(notice(visitor)).not_to_contain_text("saved")
        line.mend()
        await (visitor.page.reload() if reloads else visitor.page.clock.resume())
        await expect(notice(visitor)).to_contain_text(f"{truth}.")
        await visitor.see(f"${bankroll:,}")
        assert await hall.bankroll() == bankroll


async def test_a_server_that_has_restarted_does_not_claim_to_know(installed, visit):
    server = await serve_web(installed)
    async with line_to(server.url) as line:
        visitor = await ready_to_bet(visit, line.url)
        line.fall_silent()
        await visitor.press(visitor.on_stage("u"))
        server.kill()
        await server.wait()
        await serve_web(installed, server.port)
        line.mend()
        await expect(notice(visitor)).to_contain_text("You are back. Your last move may not have")
