"""The server under load: CPU per key, replies, memory and growth. Linux only.

python -m benchmarks.server [--seconds 20] [--only cpu|crowd] [--callers 5000] [--soak MINUTES]
"""

import asyncio
import resource
import sys
from dataclasses import dataclass

import click
import uvloop

from benchmarks.players import WARM_UP, Tally, crowd, play_for, send_home
from benchmarks.rig import (
    cpu_seconds,
    describe_machine,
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


async def measure(
    pid: int, port: int, count: int, period: float, seconds: float, **kind: bool
) -> Run:
    empty = resident_kb(pid)
    players = await crowd(port, count, **kind)
    await play_for(players, period, WARM_UP * period)
    before = cpu_seconds(pid)
    tally = await play_for(players, period, seconds)
    run = Run(
        tally, (cpu_seconds(pid) - before) / tally.keys * 1e6, (resident_kb(pid) - empty) / count
    )
    for player in players:
        player.tally = Tally()
    send_home(players)
    return run


async def hall(count: int, period: float, seconds: float, *, typists: bool = False) -> Run:
    with scratch() as folder, serving(folder) as (pid, _, port):
        return await measure(pid, port, count, period, seconds, typists=typists)


async def cpu_per_key(seconds: float) -> None:
    with listening([sys.executable, "-c", _ECHO]) as (pid, [port]):
        echo = await measure(pid, port, 1000, 1, seconds, hall=False)
    typed, mixed = await hall(1000, 1, seconds, typists=True), await hall(1000, 1, seconds)
    share = mixed.tally.moves / mixed.tally.keys
    report("1,000 callers: a bare echo, CPU per key", echo.per_key, unit="us")
    report(f"  a mix of games, {share:.0%} of keys being moves", mixed.per_key, unit="us")
    report("  the mix, over the echo", mixed.per_key / echo.per_key, 5, "x")
    report("  a typed character alone, over the echo", typed.per_key / echo.per_key, unit="x")
    move = (mixed.per_key - (1 - share) * typed.per_key) / share
    report("  a move (the rest of the mix), over the echo", move / echo.per_key, unit="x")


async def full_house(callers: int, seconds: float) -> None:
    few, many = await hall(500, 2, seconds), await hall(callers, 2, seconds)
    report(f"{callers:,} callers: dropped", many.tally.dropped, 0)
    report("  keys with no reply", many.tally.unanswered)
    report("  key to reply, median", percentile(many.tally.waits, 0.5) * 1e3, unit="ms")
    report("  key to reply, p99", percentile(many.tally.waits, 0.99) * 1e3, 50, "ms")
    report("  memory a caller", many.kb_each, 150, "KB")
    report("  CPU per key", many.per_key, unit="us")
    report("  CPU per key, over that with 500", many.per_key / few.per_key, 1.5, "x")


async def soak(callers: int, minutes: int) -> None:
    """Each minute a tenth of the callers hang up, and call again."""
    with scratch() as folder, serving(folder) as (pid, _, port):
        stayers, tenth = await crowd(port, callers), callers // 10
        for minute in range(1, minutes + 1):
            tally = await play_for(stayers, 2, 60)
            p99 = percentile(tally.waits, 0.99) * 1e3
            line = f"Soak, minute {minute}: p99 {p99:.0f} ms, {tally.dropped} dropped; memory"
            report(line, resident_kb(pid) / 1024, unit="MB")
            send_home(stayers[:tenth])
            await asyncio.sleep(1)
            stayers[:tenth] = await crowd(port, tenth, first=callers * minute)
        send_home(stayers)


@click.command()
@click.option("--seconds", default=20.0, help="Of each measurement.")
@click.option("--only", type=click.Choice(["cpu", "crowd"]))
@click.option("--callers", default=5000, help="In the crowd, or the soak.")
@click.option("--soak", "minutes", default=0, help="Run only a soak, of this many minutes.")
def main(seconds: float, only: str | None, callers: int, minutes: int) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    describe_machine()
    if minutes:
        uvloop.run(soak(callers, minutes))
        return
    if only != "crowd":
        uvloop.run(cpu_per_key(seconds))
    if only != "cpu":
        uvloop.run(full_house(callers, seconds))


if __name__ == "__main__":
    main()
