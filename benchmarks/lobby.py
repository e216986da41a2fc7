"""What one restless caller costs a full lobby, on a hall of our own. Linux only.

python -m benchmarks.lobby [--callers 500] [--seconds 10]
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import click
import uvloop

from benchmarks.players import Player, crowd, play_for, send_home, typist
from benchmarks.rig import Served, cpu_seconds, describe_machine, report, scratch, serving

_TYPISTS = 20  # whose replies are timed
_SETTLE = 6  # seconds, for earlier news to pass


async def come_to_lobby(port: int, name: str) -> Player:
    player = Player(typist())
    await asyncio.get_running_loop().create_connection(lambda: player, "127.0.0.1", port)
    await player.until(b"\x1b[6n", b"\0x\0%s\0ansi-bbs\0" % name.encode())
    await player.until(b"F7", b"\x1b[3;4R")
    await player.until(b"Pick a game", b"\r")
    await player.until(b"choice", b"l")
    return player


async def challenge_and_withdraw(pest: Player) -> None:
    await pest.until(b"seven days", b"c10\r\r")
    await asyncio.sleep(0.05)
    await pest.until(b"choice", b"w\x0c")


async def paste(keys: bytes, pest: Player) -> None:
    """At about the most that the input limit allows."""
    pest.reply = b""
    pest.transport.write(keys * (90 // len(keys)))
    await asyncio.sleep(0.1)


async def call_and_hang_up(port: int, pest: Player) -> None:
    (await come_to_lobby(port, "Redialler")).transport.close()


async def measure(server: Served, callers: int, seconds: float) -> None:
    room = [await come_to_lobby(server.rlogin, f"Idler {number}") for number in range(callers)]
    typists = await crowd(server.rlogin, _TYPISTS, {"0": typist})
    habits: dict[str, Callable[[Player], Awaitable[None]]] = {
        "does nothing": lambda pest: asyncio.sleep(1),
        "challenges and withdraws": challenge_and_withdraw,
        "leaves and enters": partial(paste, b"ql"),
        "chats": partial(paste, b'"hello, all\r'),
        "calls and hangs up": partial(call_and_hang_up, server.rlogin),
    }
    calm = 0.0
    for number, (does, habit) in enumerate(habits.items()):
        pest, times = await come_to_lobby(server.rlogin, f"Pest {number}"), 0
        await asyncio.sleep(_SETTLE)
        before = cpu_seconds(server.pid)
        playing = asyncio.ensure_future(play_for(typists, 0.2, seconds))
        while not playing.done():
            await habit(pest)
            times += 1
        print(f"With {callers} in the lobby, one caller {does} ({times:,} times)")
        used = (cpu_seconds(server.pid) - before) / seconds
        calm = calm or used
        report("  the server's share of a core, over a calm lobby's", used - calm, 0.25)
        report("  the others' slowest reply", max(playing.result().waits) * 1e3, 100, "ms")
        pest.transport.abort()
    send_home(room + typists)


@click.command()
@click.option("--callers", default=500)
@click.option("--seconds", default=10.0, help="Of each habit.")
def main(callers: int, seconds: float) -> None:
    describe_machine()
    with scratch() as folder, serving(folder) as server:
        uvloop.run(measure(server, callers, seconds))


if __name__ == "__main__":
    main()
