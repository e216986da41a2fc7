"""Door processes: start-up, memory, thirty at once, and a live table between two. Linux only.

python -m benchmarks.doors
"""

import asyncio
import socket
import statistics
import subprocess
import sys
import time
from contextlib import AsyncExitStack, ExitStack
from itertools import cycle
from pathlib import Path

from benchmarks.players import MIX, Player, crowd, play_for, send_home, typist
from benchmarks.rig import (
    DICEHALL,
    Program,
    compiled,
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


async def open_door(
    stack: AsyncExitStack, folder: Path, name: str, player: Player, program: Program = DICEHALL
) -> int:
    """A door on an inherited socket, with `player` at its other end. Returns its process id."""
    ours, theirs = socket.socketpair()
    await asyncio.get_running_loop().create_connection(lambda: player, sock=ours)
    with theirs:
        command = [*door_command(folder, name, program), "--socket", str(theirs.fileno())]
        door = await asyncio.create_subprocess_exec(*command, pass_fds=[theirs.fileno()])
    stack.push_async_callback(door.wait)
    stack.callback(player.transport.abort)
    return door.pid


def start_times(programs: list[Program]) -> list[list[float]]:
    """Bare Python's, and then each program's to its first screen. They take turns."""
    times = [[] for _ in range(1 + len(programs))]
    with ExitStack() as stack:
        doors = [door_command(stack.enter_context(scratch()), "Pip", each) for each in programs]
        for _ in range(_STARTS + 1):
            began = time.perf_counter()
            subprocess.run([sys.executable, "-c", "import asyncio, sqlite3, tomllib"], check=True)
            times[0].append(time.perf_counter() - began)
            for command, taken in zip(doors, times[1:], strict=True):
                taken.append(_time_to_first_screen(command))
    return [each[1:] for each in times]  # the first call makes the hall


def _time_to_first_screen(command: list[str]) -> float:
    began, seen = time.perf_counter(), b""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as door:
        while b"F7" not in seen:  # the legend is the last row of the first screen
            seen += (more := door.stdout.read1())
            assert more, seen
        taken = time.perf_counter() - began
        door.communicate()
    return taken


async def peak_memory(program: Program) -> float:
    """In MB, after every game, hint and room."""
    async with AsyncExitStack() as stack:
        folder, tourist = stack.enter_context(scratch()), Player(typist())
        pid = await open_door(stack, folder, "Pip", tourist, program)
        await see_everything(tourist)
        return resident_kb(pid, "VmHWM") / 1024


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
    report("  the largest door's peak memory", peak / 1024, 50, "MB")


async def live_table(folder: Path) -> None:
    """Liar Dice, in which each seat in turn makes the lowest raise."""
    async with AsyncExitStack() as stack:
        seats, pids = [Player(typist()), Player(typist())], []
        for number, seat in enumerate(seats):
            pids.append(await open_door(stack, folder, f"Seat{number}", seat))
            await seat.until(b"F7")
            await seat.until(b"Your choice", b"\r/plain\rl")
        await seats[0].until(b"seven days", b"c10\r\r")
        await seats[1].until(b"will play you", b"ql1")
        await seats[1].until(b"Your dice", b"y")
        await asyncio.sleep(1)
        if b"Will these" not in seats[0].reply:
            seats.reverse()
        await seats[0].until(b"Your claim", b"y\r")
        waits = []
        for turn in range(100):
            mover, other = seats[turn % 2], seats[1 - turn % 2]
            await asyncio.sleep(0.1 + turn % 7 * 0.01)  # out of step with the other door's polling
            began = time.perf_counter()
            mover.transport.write(b"+\r")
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
    with compiled([DICEHALL]):
        _measure()


def _measure() -> None:
    bare, door = map(statistics.median, start_times([DICEHALL]))
    report("Door start to first screen", door * 1e3, unit="ms")
    report("  over importing asyncio, sqlite3 and tomllib", door / bare, 2.3, "x")
    peak = asyncio.run(peak_memory(DICEHALL))
    report("A door's peak memory, after every game, hint and room", peak, 50, "MB")
    for part in (thirty_doors, live_table):
        with scratch() as folder:
            asyncio.run(part(folder))


if __name__ == "__main__":
    main()
