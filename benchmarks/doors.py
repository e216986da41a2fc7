"""Door processes: start-up, memory, thirty at once, and a live table between two. Linux only.

python -m benchmarks.doors
"""

import asyncio
import compileall
import socket
import statistics
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from itertools import cycle
from pathlib import Path

from benchmarks.players import MIX, Player, crowd, play_for, send_home, typist
from benchmarks.rig import (
    cpu_seconds,
    describe_machine,
    door_command,
    percentile,
    report,
    resident_kb,
    scratch,
    serving,
)
from benchmarks.tourist import see_everything

_STARTS = 30


async def open_door(stack: AsyncExitStack, folder: Path, name: str, player: Player) -> int:
    """A door on an inherited socket, with `player` at its other end. Returns its process id."""
    ours, theirs = socket.socketpair()
    await asyncio.get_running_loop().create_connection(lambda: player, sock=ours)
    with theirs:
        command = [*door_command(folder, name), "--socket", str(theirs.fileno())]
        door = await asyncio.create_subprocess_exec(*command, pass_fds=[theirs.fileno()])
    stack.push_async_callback(door.wait)
    stack.callback(player.transport.abort)
    return door.pid


def start_up(folder: Path) -> None:
    for package in ("door", "dropfiles", "engine"):  # as installing it would
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    bare, doors = [], []
    for _ in range(_STARTS + 1):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", "import asyncio, sqlite3, tomllib"], check=True)
        bare.append(time.perf_counter() - began)
        command, began, seen = door_command(folder, "Pip"), time.perf_counter(), b""
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as door:
            while b"F7" not in seen:  # the legend is the last row of the first screen
                seen += door.stdout.read1()
            doors.append(time.perf_counter() - began)
            door.communicate()
    bare_median, door_median = statistics.median(bare[1:]), statistics.median(doors[1:])
    report("Door start to first screen", door_median * 1e3, unit="ms")
    report("  over importing asyncio, sqlite3 and tomllib", door_median / bare_median, 1.5, "x")


async def peak_memory(folder: Path) -> None:
    async with AsyncExitStack() as stack:
        tourist = Player(typist())
        pid = await open_door(stack, folder, "Pip", tourist)
        await see_everything(tourist)
        peak = resident_kb(pid, "VmHWM")
    report("A door's peak memory, after every game, hint and room", peak / 1024, 40, "MB")


async def thirty_doors(folder: Path) -> None:
    with serving(folder / "data") as (_, _, port, _, _):
        async with AsyncExitStack() as stack:
            players, pids = [], []
            for number, game in zip(range(30), cycle(MIX)):
                players.append(player := Player(MIX[game]()))
                pids.append(await open_door(stack, folder, f"Node{number}", player))
                await player.sit_down(game)
            others = await crowd(port, 200)
            at_doors, _ = await asyncio.gather(play_for(players, 0.5, 30), play_for(others, 1, 30))
            send_home(others)
            peak = max(resident_kb(pid, "VmHWM") for pid in pids)
            dropped = at_doors.dropped
    log = (folder / "data/dicehall.log").read_text()
    report(
        "30 doors, and 200 callers on the server: locked or dropped",
        log.count("locked") + dropped,
        0,
    )
    waits = at_doors.move_waits
    report(f"  a move at a door, p99 of {len(waits)}", percentile(waits, 0.99) * 1e3, 100, "ms")
    report("  the largest door's peak memory", peak / 1024, 40, "MB")


async def live_table(folder: Path) -> None:
    """Liar Dice, in which each seat in turn makes the lowest raise."""
    async with AsyncExitStack() as stack:
        seats, pids = [Player(typist()), Player(typist())], []
        for number, seat in enumerate(seats):
            pids.append(await open_door(stack, folder, f"Seat{number}", seat))
            await seat.until(b"F7")
            await seat.until(b"Your choice", b"\r/plain\rl")
        await seats[0].until(b"seven days", b"c10\r\r")
        await seats[1].until(b"Your dice", b"ql1a")
        await asyncio.sleep(1)
        if b"Will these" not in seats[0].reply:
            seats.reverse()
        await seats[0].until(b"Your claim", b"y")
        waits = []
        for turn in range(100):
            mover, other = seats[turn % 2], seats[1 - turn % 2]
            # A key that comes again within a second is made to wait, in case it is being held.
            await asyncio.sleep(0.5 + turn % 7 * 0.01)
            began = time.perf_counter()
            mover.transport.write(b"+")
            await other.until(b"Your claim")
            waits.append(time.perf_counter() - began)
        before = cpu_seconds(pids[0])
        await asyncio.sleep(10)
        idle = (cpu_seconds(pids[0]) - before) / 10
    report("A live move reaches the other door: median", statistics.median(waits) * 1e3, unit="ms")
    report("  the slowest of 100", max(waits) * 1e3, 200, "ms")
    report("  a waiting door's share of one core", idle * 100, unit="%")


def main() -> None:
    describe_machine()
    with scratch() as folder:
        start_up(folder)
    for part in (peak_memory, thirty_doors, live_table):
        with scratch() as folder:
            asyncio.run(part(folder))


if __name__ == "__main__":
    main()
