"""A table's QR code, as a scanner reads it from the pixels."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image

from tests.support.web.browser import open_chromium
from tests.support.web.recorded_pages import Viewer, join_code_page

pytestmark = pytest.mark.asyncio(loop_scope="session")

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 3}


async def scanned(tab):
    picture = Image.open(BytesIO(await tab.screenshot()))
    return [found.text for found in zxingcpp.read_barcodes(picture)]


async def test_it_is_the_sysops_link_or_else_the_browsers_own(hall):
    async with open_chromium(paints=True) as chromium:
        viewer = Viewer(tab := await chromium.new_page(**SMALL_PHONE))
        await viewer.open(hall.url)
        await viewer.come_in()
        await viewer.show(join_code_page(root="https://example.org/dice/"))
        assert await scanned(tab) == ["https://example.org/dice/join/BCDF2345"]
        assert (await tab.locator(".join-code").bounding_box())["height"] < 80

        await tab.get_by_role("button", name="Enlarge the QR code").click()
        await viewer.show(join_code_page(link := "https://hall.example.net/join/BCDF2345"))
        assert (await tab.locator(".large-qr svg").bounding_box())["width"] > 280
        assert set(await scanned(tab)) == {link}

        await tab.get_by_role("button", name="Close the QR code").click()
        await tab.evaluate("navigator.share = async data => { window.shared = data; }; 0")
        await tab.get_by_role("button", name="Send the link").click()
        assert await tab.evaluate("window.shared.url") == link
