"""A tab that is left open while the hall is upgraded."""

import shutil
import sys

import pytest
from playwright.async_api import expect

from tests.support.installed import DICEHALL
from tests.support.releases import ROOT, release_command
from tests.support.web.served import serve_web

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def at_a_table(installed, visit):
    server = await serve_web(installed)
    visitor = await visit(server.url)
    await visitor.sign_up()
    await visitor.answer(visitor.page.get_by_role("button", name="Yahtsee thirteen"))
    await visitor.answer(visitor.button("Roll"))
    return server, visitor


async def upgrade(installed, server, program):
    server.terminate()
    await server.wait()
    installed.program = program
    await serve_web(installed, server.port)


async def is_at_the_table(visitor):
    await expect(visitor.page.locator("#question")).to_contain_text("2 re-rolls left")
    await visitor.see("Pip")


async def test_it_reloads(installed, visit, tmp_path):
    later = tmp_path / "later"
    shutil.copytree(ROOT / "door", later / "door")
    with (later / "door/server/web/static/shell/sound.js").open("a") as script:
        script.write("window.isLater = true;\n")
    server, visitor = await at_a_table(installed, visit)
    await upgrade(
        installed, server, ("env", f"PYTHONPATH={later}", sys.executable, "-P", "-m", "door")
    )
    await visitor.page.wait_for_function("() => window.isLater")
    await is_at_the_table(visitor)


async def test_the_previous_releases_is_told_to_and_stays_signed_in(installed, visit):
    installed.program = release_command("1.1.0")
    (installed.folder / "config.toml").write_text("")  # with no setting that it does not know
    server, visitor = await at_a_table(installed, visit)
    await upgrade(installed, server, DICEHALL)
    await expect(visitor.page.locator("#last-words")).to_contain_text("Reload this page")
    await visitor.page.reload()
    await expect(visitor.page.locator("#question")).to_contain_text("Pick a game")
    await visitor.open("yahtsee")
    await is_at_the_table(visitor)


async def test_a_page_that_stays_old_reloads_only_once(hall, visit):
    visitor, loads = await visit(hall.url), []
    visitor.page.on("request", lambda request: loads.append(request.resource_type))
    session = {"name": None, "hall": "Dice Hall", "edition": "later"}
    await visitor.page.route("**/session", lambda route: route.fulfill(json=session))
    await visitor.page.goto(hall.url)
    await expect(visitor.page.locator("#last-words")).to_contain_text("Reload this page")
    assert loads.count("document") == 2
