"""What the benchmarks of a running hall share: its processes, their cost, and the report."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

DICEHALL = [sys.executable, "-m", "door"]


class Served(NamedTuple):
    pid: int
    telnet: int
    rlogin: int


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="dicehall-") as folder:
        yield Path(folder)


@contextmanager
def listening(command: Sequence[str], ports: int = 1) -> Iterator[tuple[int, list[int]]]:
    """A server that prints a line for each loopback port. Yields its process id and the ports."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            lines = [server.stdout.readline() for _ in range(ports)]
            yield server.pid, [int(re.search(r":(\d+)$", line)[1]) for line in lines]
        finally:
            server.terminate()


@contextmanager
def serving(data: Path) -> Iterator[Served]:
    """The real server."""
    command = [*DICEHALL, "serve", "--data", str(data), "--port", "0", "--rlogin-port", "0"]
    with listening(command, ports=2) as (pid, ports):
        yield Served(pid, *ports)


def door_command(folder: Path, name: str) -> list[str]:
    """The real door, for a caller whose drop file this writes."""
    drop = folder / name / "DOOR32.SYS"
    drop.parent.mkdir(exist_ok=True)
    drop.write_text(f"0\n-1\n38400\nBoard\n0\n{name}\n{name}\n50\n600\n1\n1\n")
    return [*DICEHALL, "door", str(drop), "--data", str(folder / "data")]


def cpu_seconds(pid: int) -> float:
    """User and system time of every thread, to the nanosecond. Linux only."""
    total = 0
    for task in Path(f"/proc/{pid}/task").iterdir():
        total += int((task / "schedstat").read_text().split()[0])
    return total / 1e9


def resident_kb(pid: int, field: str = "VmRSS") -> int:
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def report(measure: str, figure: float, target: float | None = None, unit: str = "") -> None:
    verdict = (
        "" if target is None else f"  target {target:g}: {'met' if figure <= target else 'MISSED'}"
    )
    print(f"{measure:<58}{figure:>10,.2f} {unit:<6}{verdict}", flush=True)


def describe_machine() -> None:
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, Python {sys.version.split()[0]}")
