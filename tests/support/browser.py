"""Debian's Chromium, driven by Playwright."""

from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.support.hall_parts.processes import require_program

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@asynccontextmanager
async def open_chromium():
    program = require_program("chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program)
        try:
            yield browser
        finally:
            await browser.close()
