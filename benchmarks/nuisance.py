"""What one broken telnet client costs everyone else, on a hall of our own. Linux only.

python -m benchmarks.nuisance [--seconds 15]
"""

import multiprocessing
import socket
import time
import zlib
from contextlib import suppress
from dataclasses import dataclass

import click
import uvloop
from telnetlib3.telopt import DO, DONT, ECHO, IAC, NAWS, SB, SE, WILL

from benchmarks.players import crowd, play_for, send_home
from benchmarks.rig import (
    Served,
    cpu_seconds,
    describe_machine,
    percentile,
    report,
    resident_kb,
    scratch,
    serving,
)

_CALLERS = 200
_MCCP3 = bytes([87])
_AS_GUEST = b"\x1b[3;4R\rguest\r"
_REDRAW = b"\x0c"


def _window(columns: int) -> bytes:
    return IAC + SB + NAWS + bytes([0, columns, 0, 24]) + IAC + SE


@dataclass(frozen=True)
class Habit:
    first: bytes
    again: bytes
    pause: float = 0.0
    reads: bool = True


HABITS = {
    "floods keys": Habit(_AS_GUEST, b"y 135\r24\rc" * 400),
    "plays as fast as the input limit allows": Habit(_AS_GUEST + b"y", b" 0cyqy" * 17, 0.1),
    "redraws as fast as the input limit allows": Habit(_AS_GUEST, _REDRAW * 100, 0.1),
    "repeats negotiation": Habit(b"", (IAC + DONT + ECHO + IAC + DO + ECHO) * 700),
    "keeps resizing": Habit(_AS_GUEST, (_window(80) + _window(40)) * 5, 0.1),
    "sends compressed data": Habit(
        IAC + WILL + _MCCP3 + IAC + DO + _MCCP3 + IAC + SB + _MCCP3 + IAC + SE,
        zlib.compress(bytes(4_000_000)),
    ),
    "never reads": Habit(_AS_GUEST, _REDRAW, 0.002, reads=False),
}


def misbehave(port: int, habit: Habit) -> None:
    """For ever, calling back whenever the hall hangs up."""
    while True:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), 5) as line:
            line.sendall(habit.first)
            while not habit.reads or _drain(line):
                line.sendall(habit.again)
                time.sleep(habit.pause)


def _drain(line: socket.socket) -> bool:
    """False once the hall has hung up."""
    line.setblocking(False)
    with suppress(BlockingIOError):
        while line.recv(1 << 16):
            pass
        return False
    line.settimeout(5)
    return True


async def measure(server: Served, seconds: float) -> None:
    pid, telnet, rlogin = server
    players = await crowd(rlogin, _CALLERS)
    await play_for(players, 1, seconds)
    calm = resident_kb(pid)
    for does, habit in HABITS.items():
        client = multiprocessing.get_context("spawn").Process(
            target=misbehave, args=(telnet, habit), daemon=True
        )
        client.start()
        before = cpu_seconds(pid)
        tally = await play_for(players, 1, seconds)
        assert client.is_alive()
        client.kill()
        busy = (cpu_seconds(pid) - before) / seconds
        print(f"One client {does}; the server uses {busy:.0%} of a core")
        report("  the others' replies, p99", percentile(tally.waits, 0.99) * 1e3, 100, "ms")
        report(f"  the slowest of {len(tally.waits):,}", max(tally.waits) * 1e3, 100, "ms")
        report("  callers dropped, and keys with no reply", tally.dropped + tally.unanswered, 0)
    report("Peak memory, over that before", (resident_kb(pid, "VmHWM") - calm) / 1024, unit="MB")
    send_home(players)


@click.command()
@click.option("--seconds", default=15.0, help="Of each habit.")
def main(seconds: float) -> None:
    describe_machine()
    with scratch() as folder, serving(folder) as server:
        uvloop.run(measure(server, seconds))


if __name__ == "__main__":
    main()
