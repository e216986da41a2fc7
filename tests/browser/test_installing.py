"""What a browser needs before it offers to install the hall."""

import pytest
from playwright.async_api import async_playwright

from tests.support.hall_parts.processes import require_program

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("address", ["", "games/craps"])
async def test_chromium_finds_nothing_in_the_way(hall, tmp_path, address):
    """Only the whole browser can tell, and only with a profile that it keeps."""
    url = hall.url
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch_persistent_context(
            tmp_path / "profile", executable_path=require_program("chromium")
        )
        page = await browser.new_page()
        await page.goto(f"{url}/{address}")
        tools = await browser.new_cdp_session(page)
        manifest = await tools.send("Page.getAppManifest")
        faults = await tools.send("Page.getInstallabilityErrors")
        await browser.close()
    assert (manifest["errors"], faults["installabilityErrors"]) == ([], [])
    assert manifest["manifest"]["startUrl"] == f"{url}/"
