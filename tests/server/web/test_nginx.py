"""The hall behind the nginx site that set-up writes."""

import aiohttp
import pytest

from tests.support.web.nginx import BEHIND_NGINX, make_certificate, start_nginx
from tests.support.web.served import serve_web
from tests.support.web.visitor import PASSWORD, visitors


async def test_nginx_gives_tls_sockets_and_real_addresses(installed):
    trust = make_certificate(installed.folder)
    installed.configure(BEHIND_NGINX + "[limits]\nconnections_per_address = 1")
    plain, tls = await start_nginx(installed, (await serve_web(installed)).port)
    async with visitors(f"https://127.0.0.1:{tls}") as visit:
        pip = visit({"X-Forwarded-For": "192.0.2.1"}, source="127.0.0.2", ssl=trust)
        # It would cover every port of the name, and so a board's own plain pages.
        assert "Strict-Transport-Security" not in (await pip.get("/")).headers
        signed_up = await pip.post("/sign-up", username="Pip", password=PASSWORD)
        assert signed_up.cookies["__Host-dicehall"]["secure"]
        tab = await pip.open("Pick a game")
        await tab.sit_at("underover", "Your bet")
        await tab.tap("25 u\r", "You (win|lose)")
        assert installed.query("SELECT way, address FROM calls") == [("web", "127.0.0.2")]

        neighbour, stranger = (visit(source=f"127.0.0.{last}", ssl=trust) for last in (2, 3))
        assert "Too many" in (await (await neighbour.open()).bye())["words"]
        telnet = await stranger.http.ws_connect(f"{stranger.url}/telnet", protocols=["binary"])
        assert (await telnet.receive_bytes()).startswith(b"\xff")
        for foreign in ("https://elsewhere.invalid", f"http://127.0.0.1:{tls}"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await stranger.open(headers={"Origin": foreign})

        await pip.post("/sign-out")
        assert await pip.name() is None
        moved = await visit(url=f"http://127.0.0.1:{plain}").get("/scores", allow_redirects=False)
        assert (moved.status, moved.headers["Location"]) == (301, "https://127.0.0.1/scores")


@pytest.mark.parametrize(("host", "source"), [("127.0.0.1", "127.0.0.2"), ("[::1]", "::1")])
async def test_certbot_can_renew_and_callers_can_play_by_either_family(installed, host, source):
    trust = make_certificate(installed.folder)
    (challenges := installed.folder / "www/.well-known/acme-challenge").mkdir(parents=True)
    (challenges / "token").write_text("the proof")
    installed.configure(BEHIND_NGINX)
    plain, tls = await start_nginx(installed, (await serve_web(installed)).port)
    async with visitors(f"https://{host}:{tls}") as visit:
        authority = visit(url=f"http://{host}:{plain}", source=source)
        proof = await authority.get("/.well-known/acme-challenge/token", allow_redirects=False)
        assert await proof.text() == "the proof"
        await visit(source=source, ssl=trust).come_in()
        assert installed.query("SELECT address FROM calls") == [(source,)]


async def test_with_no_proxy_listed_a_stranger_shuts_out_only_themselves(installed):
    trust = make_certificate(installed.folder)
    installed.configure(
        "[limits]\nconnections_per_address = 1\nsign_ups_per_address = 1\n"
        "wrong_passwords_per_address = 1"
    )
    _, tls = await start_nginx(installed, (await serve_web(installed)).port)
    async with visitors(f"https://127.0.0.1:{tls}") as visit:
        pip = visit(source="127.0.0.2", ssl=trust)
        troll = visit({"X-Forwarded-For": "127.0.0.2"}, source="127.0.0.3", ssl=trust)
        tab = await troll.come_in("Troll")
        assert await pip.form("/sign-up") is None
        assert "Too many sign-ups" in await troll.form("/sign-up", "Spare")
        assert "is wrong" in await troll.form("/sign-in", "Pip", "a first guess")
        assert "Too many wrong" in await troll.form("/sign-in", "Pip", "a second guess")
        assert await pip.form("/sign-in") is None
        for last in range(4, 12):  # more than one address may have of any kind of connection
            await visit(source=f"127.0.0.{last}", ssl=trust).open("Your name")

        assert installed.query("SELECT address FROM calls") == [("127.0.0.3",)]
        await installed.run("sysop", "ban-address", "127.0.0.3")
        assert "your address" in (await tab.bye())["words"]
        await pip.open("Pick a game")
    assert installed.log.count('put proxies = ["127.0.0.1"] under [server]') == 1
    assert "wrong_passwords_per_address is reached for 127.0.0.3 by way of" in installed.log
