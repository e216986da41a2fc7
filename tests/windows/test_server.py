"""`serve` and `play` on Windows."""

import asyncio
import re
import signal
import subprocess

import aiohttp

from tests.support.caller import Caller
from tests.support.installed import bet
from tests.support.league.boards import write_config
from tests.support.league.mosquitto import Mosquitto
from tests.support.wine.hall import next_number


async def test_a_server_and_a_door_share_a_hall_and_ctrl_c_closes_it(wine):
    server = await wine.serve()
    zed = wine.keep(await Caller.dial(server.telnet))
    await zed.sign_up("Zed")
    door = await wine.by_door("Pip")
    bankrolls = {"Zed": await bet(zed), "Pip": await bet(door.caller)}
    on = await wine.sysop("who")
    assert "Zed" in on and "Pip" in on

    door.process.kill()
    await door.status()
    assert "Pip" not in await wine.sysop("who")
    status, _, told = await wine.run("serve", "--port", server.telnet)
    assert status == 2 and "Cannot listen" in told and "Unknown error" not in told

    server.send_signal(signal.SIGINT)
    await zed.see("The hall is closing")
    assert await asyncio.wait_for(server.wait(), 60) == 0
    assert await wine.bankrolls() == bankrolls
    assert "ERROR" not in wine.log


async def test_in_a_league_the_caller_past_the_selectors_limit_is_told_so(wine):
    with Mosquitto(wine.folder / "broker") as broker:
        write_config(wine.folder, "attic", "connections_per_address = 1000", broker=broker.url)
        server = await wine.serve()
        pip = await wine.at_the_menu(server)
        writers, full = [], 0
        for _ in range(530):
            reader, writer = await asyncio.open_connection("127.0.0.1", server.telnet)
            writers.append(writer)
            full += b"The hall is full" in await asyncio.wait_for(reader.read(100), 60)
        assert full == 530 - 487
        await bet(pip)
        for writer in writers:
            writer.close()
        async with broker.client() as client, asyncio.timeout(60):
            await client.subscribe("#")
            assert "attic" in (await anext(client.messages)).topic.value
    assert "ERROR" not in wine.log


async def test_a_browser_gets_the_page_and_a_call(wine):
    command = wine.command("serve", "--port", 0, "--web-port", 0)
    server = await wine.start(command, stdout=subprocess.PIPE)
    _, port = [await next_number(server) for _ in range(2)]
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as browser, asyncio.timeout(60):
        assert "<html" in await (await browser.get("/")).text()
        assert (await browser.get("/icons/192.png")).content_type == "image/png"
        async with browser.ws_connect("/play") as call:
            while "Dice Hall" not in await call.receive_str():
                pass
    assert "ERROR" not in wine.log


async def test_play_on_pipes(wine):
    status, shown, _ = await wine.call(*wine.command("play", "*"), keys=b"925 4\r/quit\r")
    assert status == 0
    assert "After 1 round" in shown


async def test_play_at_a_console_takes_single_keys_and_draws_in_unicode(wine):
    """Wine's console does not follow escape sequences, so the layout cannot be read."""
    child = await wine.on_console(wine.command("play", "*"))
    caller = child.caller
    for words, keys in [("Under/Over", "0"), ("Your bet", "/quit\r"), ("Come again", " ")]:
        await caller.until(lambda words=words: words in _written(caller), words)
        caller.send(keys)
    assert await child.status() == 0
    assert "╔" in _written(caller)


def _written(caller):
    """Without the console's own line breaks and escape sequences. It sends a space as a move."""
    text = caller.raw.decode(errors="replace").replace("\x1b[1C", " ").replace("\x1b[C", " ")
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|[\r\n]", "", text)
