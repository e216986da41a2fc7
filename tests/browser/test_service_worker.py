"""Opening the hall while it cannot be reached; and all else that the worker must leave alone."""

import re
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from playwright.async_api import expect

from tests.support.web.notifications import worker_of
from tests.support.web.served import serve_web

pytestmark = pytest.mark.asyncio(loop_scope="session")

# A browser looks for a new script by itself, a few seconds after each visit.
RENEW = """async () => {
  const registration = await (await navigator.serviceWorker.getRegistration()).update();
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  while (newest.state !== "activated") await new Promise(done => newest.onstatechange = done);
}"""
ROUTES = """performance.getEntries().filter(each => "workerStart" in each)
    .map(each => each.workerMatchedSourceType)"""


@asynccontextmanager
async def proxy_alone(port, status):
    async def refuse(request):
        return web.Response(status=status, text="The proxy's own page")

    await (runner := web.ServerRunner(web.Server(refuse), shutdown_timeout=0.1)).setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    try:
        yield
    finally:
        await runner.cleanup()


async def stop(server):
    server.terminate()
    await server.wait()


async def test_a_hall_that_is_down_says_so_and_comes_back_to_the_same_address(installed, visit):
    installed.configure('[hall]\nname = "<b>Tom & Co"')
    server = await serve_web(installed)
    pip = await visit(server.url)
    await pip.sign_up()
    await worker_of(pip.page, f"{server.url}/")
    await pip.page.goto("about:blank")
    await stop(server)
    page, why = pip.page, pip.page.locator("#why")

    await page.goto(f"{server.url}/games/craps")
    await expect(why).to_have_text("The hall is not answering.")
    await expect(page.locator("h1")).to_have_text("<b>Tom & Co")
    assert await pip.too_wide() == []
    for status in (502, 503, 504):
        async with proxy_alone(server.port, status):
            await page.reload()
            await expect(why).to_have_text("The hall is not answering.")
            others = await visit("about:blank", beside=pip)
            for path in ("scores", "healthz", "another-hall/"):
                assert (await others.page.goto(f"{server.url}/{path}")).status == status
            others.complaints.clear()
            await others.page.close()
    pip.complaints[:] = [each for each in pip.complaints if "status of 50" not in each]

    installed.configure('[hall]\nname = "Renamed"')
    await serve_web(installed, server.port)
    await pip.see("Craps")
    assert page.url == f"{server.url}/games/craps"
    await expect(page).to_have_title(re.compile("Renamed"))
    await page.evaluate(RENEW)
    await page.context.set_offline(True)
    await page.reload()
    await expect(why).to_have_text("You are offline.")
    await expect(page.locator("h1")).to_have_text("Renamed")


async def test_offline_it_says_so_and_comes_back_when_online(player, hall):
    await player.open("yahtsee")
    await worker_of(player.page, f"{hall.url}/")
    await player.page.context.set_offline(True)
    await player.page.reload()
    await expect(player.page.locator("#why")).to_have_text("You are offline.")
    await player.page.context.set_offline(False)
    await player.see("Yahtsee")


async def test_no_request_waits_for_it_to_start(hall, chromium):
    async with await chromium.new_context() as context:  # with the real `performance`
        await (page := await context.new_page()).goto(hall.url)
        await worker_of(page, f"{hall.url}/")
        await page.goto(f"{hall.url}/games/craps?from=a-friend")
        first, *rest = await page.evaluate(ROUTES)
    assert (first, set(rest)) == ("race-network-and-fetch-handler", {"network"})


async def test_it_keeps_nothing_and_leaves_back_and_forward_quick(player, hall):
    page = player.page
    await worker_of(page, f"{hall.url}/")
    await page.reload()
    await player.see("Pip")
    assert await page.evaluate("window.kept = navigator.serviceWorker.controller !== null")
    assert (await page.goto(f"{hall.url}/nowhere/at/all")).status == 404
    player.complaints[:] = [each for each in player.complaints if "status of 404" not in each]
    await page.go_back(wait_until="commit")
    await page.wait_for_function("window.kept")
    assert await page.evaluate("caches.keys()") == []
