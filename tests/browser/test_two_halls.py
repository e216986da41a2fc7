"""Halls that share a host name share a browser's cookies too."""

import pytest
from playwright.async_api import expect

from tests.support.installed import install_hall
from tests.support.web.nginx import BEHIND_NGINX, make_certificate, start_nginx
from tests.support.web.served import serve_web

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("apart_by", ["port", "path"])
async def test_each_keeps_its_own_player(installed, visit, tmp_path, apart_by):
    (tmp_path / "second").mkdir()
    async with install_hall(tmp_path / "second") as second:
        for hall in (installed, second):
            hall.configure(BEHIND_NGINX)
        servers = [await serve_web(hall) for hall in (installed, second)]
        urls = [server.url for server in servers]
        if apart_by == "path":
            make_certificate(installed.folder)
            _, tls = await start_nginx(installed, servers[0].port, dice=servers[1].port)
            urls = [f"https://127.0.0.1:{tls}/{path}" for path in ("", "dice/")]

        pip = await visit(urls[0], ignore_https_errors=True)
        await pip.sign_up("Pip")
        zed = await visit(urls[1], beside=pip)
        await zed.sign_up("Zed")
        for visitor, name in ((pip, "Pip"), (zed, "Zed")):
            await visitor.page.reload()
            await visitor.see(name)

        await pip.press(pip.button("Sign out"))
        await expect(pip.page.locator("#sign-in")).to_be_visible()
        await pip.as_guest()
        await zed.open("yahtsee")
        await zed.page.reload()
        await zed.see("Zed")
