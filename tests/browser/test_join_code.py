"""A table's QR code, as a scanner reads it from the pixels."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.async_api import expect

from door.features.invitations.service import invite
from tests.support import parties
from tests.support.web.browser import open_chromium
from tests.support.web.nginx import BEHIND_NGINX, make_certificate, start_nginx
from tests.support.web.recorded_pages import Viewer, join_code_page
from tests.support.web.served import serve_web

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


async def test_a_link_made_under_a_proxys_path_seats_a_stranger(installed, visit):
    installed.configure(BEHIND_NGINX)
    server = await serve_web(installed)
    make_certificate(installed.folder)
    _, tls = await start_nginx(installed, server.port, dice=server.port)
    host = await visit(root := f"https://127.0.0.1:{tls}/dice/", ignore_https_errors=True)
    await host.sign_up("Ann")
    await host.open("host")
    await host.answer(host.button("Open the table"))
    await host.see("Table code")
    ((code,),) = installed.query("SELECT code FROM parties")
    (part,) = (each for each in host.shown["page"]["parts"] if each["part"] == "JoinCode")
    assert part["link"] == f"{root}join/{code}"

    friend = await visit(part["link"], ignore_https_errors=True)
    await expect(friend.page.locator("#destination")).to_contain_text("Ann's table")
    await friend.press(friend.page.locator("#guest"))
    await friend.asked("Sit down")
    await expect(friend.page).to_have_url(f"{root}rounds/1")


async def test_an_invitation_has_a_button_over_any_screen(hall, player):
    ann = await hall.tables.caller("Ann")
    await hall.tables.offer(ann, None, "barbudi", 0)
    await player.answer(player.button("Join Ann: Barbudi"))
    await player.answer(player.button("Accept"))
    await player.type("/menu\r")
    await player.asked("Pick a game")
    await player.open("craps")
    round_id = await parties.open_table(hall, ann, public=False)
    await hall.store.write(invite, ann, round_id, await hall.player(), "<b>Come</b>")
    await player.see("Ann invites you to Poker Dice for $0. Ann says: <b>Come</b>")
    await player.page.get_by_role("link", name="See it").tap()
    await player.asked("Sit down")
