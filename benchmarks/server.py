"""The server under load: CPU per key, replies and memory. Linux only.

python -m benchmarks.server [--seconds 20] [--only cpu|crowd|burst|ways] [--callers 5000]
"""

import asyncio
import gc
import random
import resource
import sys
from collections.abc import Awaitable
from dataclasses import dataclass
from functools import partial

import click
import uvloop

from benchmarks.players import (
    BET_AND_ROLL,
    MIX,
    TYPISTS,
    WARM_UP,
    Player,
    Scripts,
    Tally,
    crowd,
    play_for,
    send_home,
)
from benchmarks.rig import (
    DICEHALL,
    Program,
    cpu_seconds,
    describe_machine,
    family,
    listening,
    percentile,
    report,
    resident_kb,
    scratch,
    serving,
)

_ECHO = """
import asyncio
async def echo(reader, writer):
    try:
        while data := await reader.read(1024):
            writer.write(data)
            await writer.drain()
    except OSError:
        pass
async def main():
    server = await asyncio.start_server(echo, "127.0.0.1", 0, backlog=1000)
    print("echo on 127.0.0.1:%d" % server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()
asyncio.run(main())
"""


@dataclass
class Run:
    tally: Tally
    per_key: float  # microseconds of the server's CPU
    kb_each: float
    processes: int


async def measure(
    pid: int, arriving: Awaitable[list[Player]], period: float, seconds: float
) -> Run:
    empty = resident_kb(pid)
    players = await arriving
    await play_for(players, period, WARM_UP * period)
    before = cpu_seconds(pid)
    tally = await play_for(players, period, seconds)
    per_key = (cpu_seconds(pid) - before) / tally.keys * 1e6
    run = Run(tally, per_key, (resident_kb(pid) - empty) / len(players), len(family(pid)))
    send_home(players)
    return run


async def hall(
    count: int, period: float, seconds: float, scripts: Scripts = MIX, program: Program = DICEHALL
) -> Run:
    with scratch() as folder, serving(folder, program=program) as server:
        return await measure(server.pid, crowd(server.rlogin, count, scripts), period, seconds)


async def cpu_per_key(seconds: float) -> None:
    with listening([sys.executable, "-c", _ECHO]) as (pid, [port]):
        echo = await measure(pid, crowd(port, 1000, TYPISTS, hall=False), 1, seconds)
    report("1,000 callers: a bare echo, CPU per key", echo.per_key, unit="us")
    for name, scripts in (
        ("a mix of games", MIX),
        ("betting and rolling", BET_AND_ROLL),
        ("typing alone", TYPISTS),
    ):
        run = await hall(1000, 1, seconds, scripts)
        share = run.tally.moves / run.tally.keys
        report(f"  {name}, {share:.0%} of keys being moves", run.per_key, unit="us")
        report("    over the echo", run.per_key / echo.per_key, unit="x")


def report_replies(who: str, run: Run) -> None:
    report(f"{who}: dropped", run.tally.dropped, 0)
    report("  keys with no reply", run.tally.unanswered)
    report("  key to reply, median", percentile(run.tally.waits, 0.5) * 1e3, unit="ms")
    report("  key to reply, p99", percentile(run.tally.waits, 0.99) * 1e3, 50, "ms")
    report("  memory a caller", run.kb_each, 150, "KB")
    report("  CPU per key", run.per_key, unit="us")
    report("  processes", run.processes)


async def full_house(callers: int, seconds: float) -> None:
    report_replies(f"{callers:,} callers", await hall(callers, 2, seconds))


async def other_ways(seconds: float) -> None:
    from benchmarks.entrances import account_holders, by_browser, by_ssh, open_accounts

    for name, way, connect in (("SSH", "ssh", by_ssh), ("browser", "web", by_browser)):
        with scratch() as folder:
            open_accounts(folder, 1000)
            with serving(folder, every_way=True) as server:
                arriving = account_holders(connect, getattr(server, way), 1000)
                run = await measure(server.pid, arriving, 2, seconds)
                await asyncio.sleep(1)  # for them to hang up
        report_replies(f"1,000 callers by {name}", run)


async def burst(callers: int, program: Program = DICEHALL) -> Tally:
    """Each types a whole bet at Craps or Big 6, and rolls a second later. Both moves are timed."""
    tally, loop = Tally(), asyncio.get_running_loop()
    with scratch() as folder, serving(folder, program=program) as server:
        players = await crowd(server.rlogin, callers, {game: MIX[game] for game in "58"})
        await asyncio.sleep(5)
        for player in players:
            player.tally, at = tally, random.uniform(0, 1)
            loop.call_later(at, partial(player.press, "5 4\r", is_move=True))
            loop.call_later(at + 1, partial(player.press, "\r", is_move=True))
        await asyncio.sleep(8)
        send_home(players)
    return tally


async def report_burst() -> None:
    tally = await burst(3000)
    report("3,000 who all bet and roll in two seconds: dropped", tally.dropped, 0)
    report("  with no reply before the next", tally.keys - len(tally.waits), 0)
    for name, share in (("median", 0.5), ("p99", 0.99)):
        report(f"  key to reply, {name}", percentile(tally.waits, share) * 1e3, unit="ms")


def make_room_for_callers() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    gc.disable()  # the callers' own pauses would be timed as the hall's


@click.command()
@click.option("--seconds", default=20.0, help="Of each measurement.")
@click.option("--only", type=click.Choice(["cpu", "crowd", "burst", "ways"]))
@click.option("--callers", default=5000, help="In the crowd.")
def main(seconds: float, only: str | None, callers: int) -> None:
    make_room_for_callers()
    describe_machine()
    if only in (None, "cpu"):
        uvloop.run(cpu_per_key(seconds))
    if only in (None, "crowd"):
        uvloop.run(full_house(callers, seconds))
    if only in (None, "burst"):
        uvloop.run(report_burst())
    if only in (None, "ways"):
        uvloop.run(other_ways(seconds))


if __name__ == "__main__":
    main()
