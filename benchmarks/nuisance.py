"""What one badly behaved client costs the others, on a hall of our own. Linux only.

python -m benchmarks.nuisance [--seconds 8] [WORDS OF ONE HABIT]
"""

import asyncio
import multiprocessing
from contextlib import suppress
from functools import partial

import aiohttp
import click
import uvloop

from benchmarks.players import BET_AND_ROLL, WARM_UP, crowd, play_for, send_home
from benchmarks.rig import Served, cpu_seconds, describe_machine, report, scratch, serving
from door.server.ssh import asyncssh

_OTHERS, _PERIOD = 6, 0.2  # callers whose replies are timed, and seconds between their keys
_AS_GUEST = b"\x1b[3;4R\rguest\r"  # after a CP437 terminal's answer
_AS_PLAYER = b"\0x\0Pest\0ansi-bbs\0"
_SIZES = b"".join(b"\xff\xfa\x1f\0%c\0\x18\xff\xf0" % columns for columns in (80, 40))


async def paste(hall: Served, keys: bytes, *, a_second: int = 1000, telnet: bool = False) -> None:
    """A burst, and then a steady stream. It calls back whenever the hall hangs up."""
    while True:
        port = hall.telnet if telnet else hall.rlogin
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with suppress(OSError, asyncio.IncompleteReadError):
            writer.write(b"" if telnet else _AS_PLAYER)
            await reader.readuntil(b"\x1b[6n")
            writer.write(_AS_GUEST if telnet else b"\x1b[3;4R\r")
            await reader.readuntil(b"Pick a game")
            reading = asyncio.create_task(_read_all(reader))
            writer.write(keys * (8000 // len(keys)))
            while not (reading.done() or writer.is_closing()):
                writer.write(keys * (a_second // 10 // len(keys)))
                await asyncio.sleep(0.1)
        writer.transport.abort()


async def _read_all(reader: asyncio.StreamReader) -> None:
    with suppress(OSError):
        while await reader.read(1 << 16):
            pass


async def repeat_in_browser(hall: Served, command: str) -> None:
    async with aiohttp.ClientSession(hall.url, cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
        await http.post("/guest", raise_for_status=True)
        async with http.ws_connect("/play") as page, asyncio.TaskGroup() as tasks:
            tasks.create_task(_read_pages(page))
            while True:
                for _ in range(6):  # as many as its allowance lets through
                    await page.send_json({"type": "control", "name": command})
                await asyncio.sleep(0.1)


async def _read_pages(page: aiohttp.ClientWebSocketResponse) -> None:
    async for _ in page:
        pass


async def redial_by_telnet(hall: Served) -> None:
    while True:
        reader, writer = await asyncio.open_connection("127.0.0.1", hall.telnet)
        await reader.readuntil(b"\x1b[6n")
        writer.write(_AS_GUEST)
        await reader.readuntil(b"Pick a game")
        writer.transport.abort()


async def redial_by_ssh(hall: Served) -> None:
    none_of_ours = dict.fromkeys(("client_keys", "known_hosts", "config", "agent_path", "gss_host"))
    while True:
        line = await asyncssh.connect(
            "127.0.0.1", hall.ssh, username="x", password="", **none_of_ours
        )
        line.abort()


async def fetch_pages(hall: Served) -> None:
    async with aiohttp.ClientSession(hall.url, raise_for_status=True) as http:
        while True:
            for path in ("/", "/scores", "/session", "/healthz", "/static/main.js"):
                with suppress(aiohttp.ClientConnectionError):
                    await (await http.get(path)).read()


HABITS = {
    "does nothing": lambda hall: asyncio.Event().wait(),
    "plays Yahtsee and gives up": partial(paste, keys=b"y 0cyqy\x1bOR"),
    "opens the scores": partial(paste, keys=b"s\x1bOR"),
    "opens the Daily": partial(paste, keys=b"d\x1bOR"),
    "redraws": partial(paste, keys=b"\x0c"),
    "redraws in a browser": partial(repeat_in_browser, command="redraw"),
    "resizes its window": partial(paste, keys=_SIZES, telnet=True),
    "floods": partial(paste, keys=b"y 135\r24\rc", a_second=1_000_000, telnet=True),
    "redials by telnet": redial_by_telnet,
    "redials by SSH": redial_by_ssh,
    "fetches pages": fetch_pages,
}


def _misbehave(habit: str, hall: Served) -> None:
    async def for_ever() -> None:
        await HABITS[habit](hall)

    uvloop.run(for_ever())


async def measure(hall: Served, habits: list[str], seconds: float) -> None:
    others = await crowd(hall.rlogin, _OTHERS, BET_AND_ROLL)
    await play_for(others, _PERIOD, WARM_UP * _PERIOD)
    for habit in habits:
        # In a process of its own, or its work would be timed as the others' wait.
        pest = multiprocessing.get_context("spawn").Process(target=_misbehave, args=(habit, hall))
        pest.start()
        try:
            before = cpu_seconds(hall.pid)
            tally = await play_for(others, _PERIOD, seconds)
            used = (cpu_seconds(hall.pid) - before) / seconds
            assert pest.is_alive() and not tally.dropped, habit
        finally:
            pest.kill()
            pest.join()
        report(f"One client {habit}: slowest reply", max(tally.waits) * 1e3, 100, "ms")
        report("  keys with no reply before the next", tally.unanswered, 0)
        report("  the server's share of a core", used)
        await asyncio.sleep(1.5)  # for its call to end
    send_home(others)


@click.command()
@click.argument("words", default="")
@click.option("--seconds", default=8.0, help="Of each habit.")
def main(words: str, seconds: float) -> None:
    describe_machine()
    with scratch() as folder, serving(folder, every_way=True) as hall:
        uvloop.run(measure(hall, [habit for habit in HABITS if words in habit], seconds))


if __name__ == "__main__":
    main()
