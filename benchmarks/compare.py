"""This checkout beside another, such as an older release's, in one run. Linux only.

python -m benchmarks.compare OTHER [--seconds 15] [--callers 3000]

OTHER needs a .venv of its own. Nothing is written in either checkout.
"""

import asyncio
import statistics
from collections.abc import Sequence
from pathlib import Path

import click
import uvloop

from benchmarks import doors, server
from benchmarks.rig import Program, compiled, describe_machine, percentile

_SOURCE = ("door", "dropfiles", "engine")


def row(measure: str, figures: Sequence[float], digits: int = 0) -> None:
    print(f"{measure:<44}" + "".join(f"{each:>12,.{digits}f}" for each in figures), flush=True)


def source(checkouts: list[Path]) -> None:
    for packages in (_SOURCE, _SOURCE[:1]):
        found = [
            [file for name in packages for file in (each / name).rglob("*.py")]
            for each in checkouts
        ]
        lines = [sum(file.read_bytes().count(b"\n") for file in files) for files in found]
        row(f"Lines of Python in {', '.join(packages)}", lines)
        row("  files", [len(files) for files in found])


async def cpu_and_door_memory(programs: list[Program], seconds: float) -> None:
    """Together, to save time: a door's tour is minutes of pauses."""
    tours = asyncio.gather(*map(doors.peak_memory, programs))
    runs = [await server.hall(1000, 1, seconds, program=each) for each in programs]
    row("1,000 callers: CPU a key, us", [run.per_key for run in runs])
    row("  keys with no reply", [run.tally.unanswered for run in runs])
    row("A door's peak memory, MB", await tours, 1)


def crowds(programs: list[Program], callers: int, seconds: float) -> None:
    runs = [uvloop.run(server.hall(callers, 2, seconds, program=each)) for each in programs]
    row(f"{callers:,} callers: dropped", [run.tally.dropped for run in runs])
    row("  keys with no reply", [run.tally.unanswered for run in runs])
    for name, share in (("median", 0.5), ("p99", 0.99)):
        waits = [percentile(run.tally.waits, share) * 1e3 for run in runs]
        row(f"  key to reply, {name}, ms", waits, 1)
    row("  CPU a key, us", [run.per_key for run in runs])
    row("  memory a caller, KB", [run.kb_each for run in runs])


def bursts(programs: list[Program], callers: int) -> None:
    tallies = [uvloop.run(server.burst(callers, each)) for each in programs]
    row("All betting in two seconds: with no reply", [t.keys - len(t.waits) for t in tallies])
    row("  key to reply, p99, ms", [percentile(t.waits, 0.99) * 1e3 for t in tallies])


def door_starts(programs: list[Program]) -> None:
    bare, *starts = map(statistics.median, doors.start_times(programs))
    row("Door start to first screen, ms", [each * 1e3 for each in starts])
    row("  over bare Python", [each / bare for each in starts], 2)


@click.command()
@click.argument("other", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--seconds", default=15.0, help="Of each measurement of a crowd.")
@click.option("--callers", default=3000, help="In the larger crowd.")
def main(other: Path, seconds: float, callers: int) -> None:
    checkouts = [other, Path(__file__).parents[1]]
    programs = [[str(each / ".venv/bin/python"), "-P", "-m", "door"] for each in checkouts]
    describe_machine()
    print(f"{'':<44}{'other':>12}{'this':>12}")
    source(checkouts)
    server.make_room_for_callers()
    with compiled(programs):
        crowds(programs, callers, seconds)
        bursts(programs, callers)
        door_starts(programs)
        uvloop.run(cpu_and_door_memory(programs, seconds))


if __name__ == "__main__":
    main()
