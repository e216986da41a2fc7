"""How soon a press shows: at a door, at a quiet server, and in a browser on a slow line.

python -m benchmarks.instant [--keys 60]
"""

import argparse
import asyncio
from contextlib import AsyncExitStack, suppress
from itertools import cycle
from pathlib import Path

from benchmarks.doors import open_door
from benchmarks.players import MIX, Player, Script, Tally, crowd, play_for
from benchmarks.rig import (
    DICEHALL,
    compiled,
    describe_machine,
    percentile,
    report,
    scratch,
    serving,
)
from tests.support.web.browser import PHONE, Visitor, open_chromium

_QUICK = 0.12  # seconds between keys
_LAG = 0.3  # seconds, there and back
_TAPS = 60

# For each tap, whether what it changes had changed by the next frame, and how long that took.
_WATCH = """() => {
    const state = () => document.querySelector("#entry").value
        + document.querySelectorAll("[aria-pressed=true]").length;
    let before;
    window.taps = [];
    addEventListener("click", (event) => {
        before = state();
        requestAnimationFrame(() =>
            taps.push([state() !== before, performance.now() - event.timeStamp]));
    }, {capture: true});
}"""


def repeating() -> Script:
    """The same key again and again: rolls at Craps, with nothing staked."""
    for key in cycle("\r"):
        yield key, True


SCRIPTS = [*MIX.items(), ("5", repeating)]


async def key_by_key(players: list[Player], keys: int) -> Tally:
    """One caller at a time, each at a game of their own, with the usual animation."""
    whole = Tally()
    for player in players:
        tally = await play_for([player], _QUICK, keys * _QUICK)
        whole.waits += tally.waits
        whole.unanswered += tally.unanswered
    return whole


async def at_doors(folder: Path, keys: int) -> Tally:
    async with AsyncExitStack() as stack:
        players = [Player(script()) for _, script in SCRIPTS]
        for number, (player, (game, _)) in enumerate(zip(players, SCRIPTS, strict=True)):
            await open_door(stack, folder, f"Caller{number}", player)
            await player.sit_down(game)
        return await key_by_key(players, keys)


async def at_server(port: int, keys: int) -> Tally:
    players = []
    for number, (game, script) in enumerate(SCRIPTS):
        players += await crowd(port, 1, {game: script}, first=number)
    return await key_by_key(players, keys)


async def slow_line(port: int) -> asyncio.Server:
    """A relay to the web port, which holds everything back for half the lag each way."""

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        later = asyncio.get_running_loop().call_later
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                later(_LAG / 2, writer.write, data)
        later(_LAG, writer.close)

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_hall, to_hall = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(relay(reader, to_hall), relay(from_hall, writer))

    return await asyncio.start_server(connect, "127.0.0.1", 0)


async def in_browser(port: int) -> None:
    relay = await slow_line(port)
    async with open_chromium(paints=True) as chromium:
        visitor = Visitor(await (await chromium.new_context(**PHONE)).new_page(), "touch")
        page = visitor.page
        await page.goto(f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}/")
        await visitor.button("Play as a guest").tap()
        await visitor.on_stage("2").tap()
        await page.evaluate(_WATCH)
        await _time_taps("a chip", page, page.locator("#chips [data-amount='1']"))
        await page.locator("#send").tap()
        await visitor.asked("Hold which")
        await _time_taps("a die", page, page.locator("#stage [data-hold='3']"))
    await asyncio.sleep(3 * _LAG)  # for the relay to see its lines close


async def _time_taps(what: str, page, button) -> None:
    await button.wait_for()
    await page.evaluate("taps.length = 0")
    for _ in range(_TAPS):
        await button.tap()
        await asyncio.sleep(_QUICK)
    taps = await page.evaluate("taps")
    late = _TAPS - sum(has_changed for has_changed, _ in taps)
    report(f"Of {_TAPS} taps on {what}, not shown in the next frame", late, 0)
    report("  from the tap to that frame, at most", max(ms for _, ms in taps), unit="ms")


def _report(where: str, tally: Tally) -> None:
    waits = tally.waits
    report(
        f"Key to first byte {where}, p99 of {len(waits)}", percentile(waits, 0.99) * 1e3, 10, "ms"
    )
    report("  median", percentile(waits, 0.5) * 1e3, unit="ms")
    report("  keys with no reply before the next", tally.unanswered)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keys", type=int, default=60, help="at each game")
    keys = parser.parse_args().keys
    describe_machine()
    with compiled([DICEHALL]), scratch() as folder:
        _report("at a door", asyncio.run(at_doors(folder, keys)))
        with serving(folder / "served", every_way=True) as hall:
            _report("at a quiet server", asyncio.run(at_server(hall.rlogin, keys)))
            asyncio.run(in_browser(hall.web))


if __name__ == "__main__":
    main()
