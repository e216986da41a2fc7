"""A server seldom looks for reference cycles, so an ended call must leave none."""

import asyncio
import json
import re
import signal
import subprocess
import sys
from collections import Counter
from functools import partial

import pytest

from tests.support.caller import F2, F3, F5, Caller
from tests.support.hall_parts import uncollected
from tests.support.hall_parts.processes import PATIENCE
from tests.support.parties import press_enter
from tests.support.ssh import SshClients, sign_up
from tests.support.tour import step
from tests.support.web.visitor import visitors

# From the menu: keys, and words of the screen that they lead to.
WALK = [
    ("y 12", "Roll which"),
    ("?y", "Roll which"),
    (f"{F3}525 1\r", "Another bet"),
    (f"{F3}6999\r", "Your bet"),
    (f"{F3}1{F5}", "Press Enter"),
    (f"\r{F3}{F2}", "demo"),
]
AS_ON_THE_PAGE = {"Roll which": "Hold which", "Press Enter": "There is more"}


@pytest.fixture
async def server(installed):
    """With every port open, and the collector off."""
    installed.program = (sys.executable, "-P", uncollected.__file__)
    installed.list_loopback()
    flags = ("--port", "--rlogin-port", "--ssh-port", "--web-port")
    command = installed.command("serve", *(word for flag in flags for word in (flag, 0)))
    server = await installed.start(command, stdout=subprocess.PIPE)
    printed = await asyncio.wait_for(server.stdout.readuntil(b"  ssh -p "), PATIENCE)
    found = re.findall(r"Listening for (\w+) on 127\.0\.0\.1:(\d+)", printed.decode())
    server.ports = {way: int(port) for way, port in found}
    return server


async def garbage_once_calls_are_freed(server):
    garbage = Counter()
    async with asyncio.timeout(PATIENCE):
        while True:
            server.send_signal(signal.SIGUSR1)
            while not (line := await server.stdout.readline()).startswith(b"{"):
                assert line
            report = json.loads(line)
            garbage.update(report["garbage"])
            if not report["held"]:
                return dict(garbage)
            await asyncio.sleep(0.05)


async def walk(caller):
    await caller.no_delay()
    for keys, words in WALK:
        await step(caller, keys, words)
    await caller.hang_up()


async def by_rlogin(server, installed, name):
    caller = await Caller.rlogin(server.ports["rlogin"], name)
    await caller.come_in()
    await walk(caller)


async def by_telnet(server, installed, name, is_guest=False):
    caller = await Caller.dial(server.ports["telnet"])
    if is_guest:
        await caller.see("Press Enter")
        await caller.type("\r", "Your name")
        await caller.type("guest\r", "Pick a game")
    else:
        await sign_up(caller, name)
    await walk(caller)


async def by_ssh(server, installed, name):
    clients = SshClients(installed.folder, server.ports["ssh"], [])
    connection = await clients.connect(mac_algs="hmac-sha2-256")  # UMAC makes classes for all calls
    await sign_up(caller := await clients.shell(connection), name)
    await walk(caller)
    await clients.close()


async def by_browser(server, installed, name, is_guest=False):
    async with visitors(f"http://127.0.0.1:{server.ports['browsers']}") as visit:
        tab = await visit().come_in("" if is_guest else name)
        for keys, words in WALK:
            await tab.tap(keys, AS_ON_THE_PAGE.get(words, words))


async def by_web_telnet(server, installed, name):
    async with visitors(f"http://127.0.0.1:{server.ports['browsers']}") as visit:
        socket = await visit().http.ws_connect(
            f"http://127.0.0.1:{server.ports['browsers']}/telnet"
        )
        await socket.send_bytes(b"\xff\xfd\x01\rguest\r\xff")  # and half a command
        while b"Pick a game" not in await socket.receive_bytes(timeout=PATIENCE):
            pass


async def among_friends(server, installed, name):
    """A public table of two, which somebody watches; and a claim at Liar Dice."""
    callers = [await Caller.rlogin(server.ports["rlogin"], f"{name}{each}") for each in "ABC"]
    for caller in callers:
        await caller.come_in()
        await caller.no_delay()
    host, friend, watcher = callers
    await host.type("n2ssssp", "public")
    await press_enter(host, "/join")
    ((code,),) = installed.query("SELECT code FROM parties ORDER BY id DESC LIMIT 1")
    await friend.type(f"/join {code}\r", "(?i)sit")
    await press_enter(friend, "re-rolls")
    await watcher.type(f"/join {code}\r", "(?i)watch")
    await watcher.type("w", "POKER DICE LIVE")
    await host.type(f"{F3}15\r", "dice do|Your claim")
    if "dice do" in host.text:
        await host.type("y", "Your claim")
    for caller in callers:
        await caller.hang_up()


WAYS = {
    "friends": among_friends,
    "rlogin": by_rlogin,
    "telnet": by_telnet,
    "telnet guest": partial(by_telnet, is_guest=True),
    "ssh": by_ssh,
    "/telnet": by_web_telnet,
    "browser": by_browser,
    "browser guest": partial(by_browser, is_guest=True),
}


@pytest.mark.parametrize("way", WAYS)
async def test_an_ended_call_leaves_no_cycles(server, installed, way):
    """The first call is not counted: loading and first uses leave cycles, once for a process."""
    await WAYS[way](server, installed, "Pip")
    await garbage_once_calls_are_freed(server)
    await WAYS[way](server, installed, "Zed")
    assert await garbage_once_calls_are_freed(server) == {}
