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
from unittest.mock import patch

Program = Sequence[str]  # the words that stand for `dicehall`

DICEHALL = [sys.executable, "-m", "door"]
LOOPBACK_BOARD = '[[boards]]\ntag = "LOCAL"\naddresses = ["127.0.0.0/8"]\ncallers = 6000\n'


class Served(NamedTuple):
    pid: int
    telnet: int
    rlogin: int
    ssh: int = 0
    web: int = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.web}"


@contextmanager
def scratch() -> Iterator[Path]:
    """An overloaded server may be outlived, for a moment, by a child that still writes here."""
    with tempfile.TemporaryDirectory(prefix="dicehall-", ignore_cleanup_errors=True) as folder:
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
def serving(
    data: Path, *, every_way: bool = False, program: Program = DICEHALL, settings: str = ""
) -> Iterator[Served]:
    """The real server."""
    command = [*program, "serve", "--data", str(data), "--port", "0", "--rlogin-port", "0"]
    if every_way:
        command += ["--ssh-port", "0", "--web-port", "0"]
    with scratch() as folder:
        (config := folder / "config.toml").write_text(f"{settings}\n{LOOPBACK_BOARD}")
        with listening([*command, "--config", str(config)], 4 if every_way else 2) as (pid, ports):
            yield Served(pid, *ports)


@contextmanager
def compiled(programs: Sequence[Program]) -> Iterator[None]:
    """Meanwhile they run from bytecode, as an installed hall does."""
    with scratch() as kept, patch.dict(os.environ, PYTHONDONTWRITEBYTECODE=""):
        os.environ["PYTHONPYCACHEPREFIX"] = str(kept)
        for program in programs:
            with scratch() as folder, serving(folder, program=program):
                pass  # a server loads nearly everything as it starts
        yield


def door_command(folder: Path, name: str, program: Program = DICEHALL) -> list[str]:
    """The real door, for a caller whose drop file this writes."""
    drop = folder / name / "DOOR32.SYS"
    drop.parent.mkdir(exist_ok=True)
    drop.write_text(f"0\n-1\n38400\nBoard\n0\n{name}\n{name}\n50\n600\n1\n1\n")
    return [*program, "door", str(drop), "--data", str(folder / "data")]


def family(pid: int) -> list[int]:
    """A process, and its children."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(int(child) for each in lists for child in each.read_text().split())]


def cpu_seconds(pid: int) -> float:
    """User and system time of every thread and worker, to the nanosecond. Linux only."""
    threads = (task for each in family(pid) for task in Path(f"/proc/{each}/task").iterdir())
    return sum(int((task / "schedstat").read_text().split()[0]) for task in threads) / 1e9


def resident_kb(pid: int, field: str = "VmRSS") -> int:
    statuses = (Path(f"/proc/{each}/status").read_text() for each in family(pid))
    return sum(int(re.search(rf"{field}:\s+(\d+)", status)[1]) for status in statuses)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def report(measure: str, figure: float, target: float | None = None, unit: str = "") -> None:
    verdict = (
        "" if target is None else f"  target {target:g}: {'met' if figure <= target else 'MISSED'}"
    )
    print(f"{measure:<58}{figure:>10,.2f} {unit:<6}{verdict}", flush=True)


def describe_machine() -> None:
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, Python {sys.version.split()[0]}")
