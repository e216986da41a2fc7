"""One Chromium for all these tests, which therefore share one event loop."""

import re

import pytest
import pytest_asyncio

from tests.support.hall import open_hall
from tests.support.installed import install_hall
from tests.support.web.browser import DESKTOP, PHONE, Visitor, open_chromium

_DEVICES = {"touch": PHONE, "quick finger": PHONE, "mouse": DESKTOP, "tab": DESKTOP}
# A refused password, a server that is down and axe-core's inline styles are not the page's faults.
_EXCUSED = re.compile("status of 40[013]|net::ERR_CONNECTION|WebSocket connection to|^axe-core: ")


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium():
    async with open_chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def hall(tmp_path, settings, clock):
    async with open_hall(tmp_path, settings, clock=clock) as opened:
        await opened.serve_web()
        yield opened


@pytest_asyncio.fixture(loop_scope="session")
async def installed(tmp_path):
    async with install_hall(tmp_path) as opened:
        yield opened


@pytest_asyncio.fixture(loop_scope="session")
async def visit(chromium):
    """Opens an address in a new browser, or in a tab `beside`. A console error fails the test."""
    visitors = []

    async def visit(url, by="touch", *, beside=None, **options):
        if beside:
            context = beside.page.context
        else:
            options = {"reduced_motion": "reduce", **_DEVICES[by], **options}
            context = await chromium.new_context(**options)
            await context.clock.install()
        visitors.append(visitor := Visitor(await context.new_page(), by))
        await visitor.page.goto(url)
        return visitor

    yield visit
    complaints = [complaint for visitor in visitors for complaint in visitor.complaints]
    for visitor in visitors:
        await visitor.page.context.close()
    assert [complaint for complaint in complaints if not _EXCUSED.search(complaint)] == []


@pytest.fixture
def by():
    return "touch"


@pytest_asyncio.fixture(loop_scope="session")
async def player(hall, visit, by):
    """Pip, signed up and at the menu, with the animation off."""
    visitor = await visit(hall.url, by)
    await visitor.sign_up()
    await visitor.no_delay()
    return visitor
