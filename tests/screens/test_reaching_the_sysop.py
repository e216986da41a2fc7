"""A caller who cannot sign in is told how to reach the sysop."""

import aiohttp
import pytest

TOLD = r"To reach the sysop: <b>\{boss\}@dice\.example"


@pytest.fixture
def settings():
    return '[hall]\ncontact = "<b>{boss}@dice.example"'


@pytest.mark.parametrize("terminal", [{}, {"terminal": "dumb", "answers": False}])
async def test_at_the_front_desk_and_after_wrong_passwords(hall, terminal):
    await (await hall.dial()).sign_up("Pip")
    caller = await hall.dial(**terminal)
    await caller.see("Press Enter")
    await caller.type("\r", TOLD)
    await caller.type("Pip\r", "Password")
    for guess in ("first guess", "second guess"):
        await caller.type(f"{guess}\r", "is wrong")
    await caller.type("third guess\r", r"reset\s+a\s+lost\s+one\.\s+" + TOLD.replace(" ", r"\s+"))


async def test_one_who_is_banned_but_not_one_who_leaves(hall, pip):
    await pip.leave()
    assert b"To reach" not in pip.raw
    hall.sysop.ok("ban", "Pip")
    await (await hall.rlogin("Pip")).see(r"closed the hall to you\.\s+To\s+reach\s+the\s+sysop")


async def test_beside_the_pages_forms_as_text(hall):
    async with aiohttp.ClientSession() as http:
        page = await (await http.get(await hall.serve_web())).text()
    assert page.count("<p>To reach the sysop: &lt;b&gt;{boss}@dice.example</p>") == 2
