"""Kills at random moments: `python -m benchmarks.kills [--kills 1000] [--seed N]`. Linux only.

Doors, the server, its workers and `sysop end-season` are sent SIGKILL while callers play all that
the hall has, and the days pass. After each hall's share, its books are held to the transcripts.
Other doors are killed as they upgrade a database of 1.0.0; `--release` names a checkout of that,
which must then still open it. The seed fixes the choices; the dice and timing are the system's own.

`--lock SECONDS` instead keeps the database locked that long under a server and two doors.
"""

import argparse
import asyncio
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import cycle
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from time import monotonic

from tests.support.kills.run import Plan, run_kills
from tests.support.kills.tally import Tally
from tests.support.kills.upgrade import UpgradeRun
from tests.support.kills.victims import Launcher, open_launcher

HALLS_AT_ONCE, HALL_SECONDS = 2, 900
# Each hall, and its kills. The one with no plan is upgraded.
HALLS = (
    (Plan("calendar", resets=False), 600),
    (None, 125),
    (Plan("calendar", resets=True, friends=True), 300),
    (Plan("sysop", resets=True), 600),
    (Plan("sysop", resets=False, workers=True), 75),
    (Plan("calendar", resets=True), 600),
)


async def one_hall(
    launcher: Launcher, release: Launcher | None, seed: str, plan: Plan | None, kills: int
) -> Tally:
    folder = Path(mkdtemp(prefix="dicehall-kills-"))
    async with asyncio.timeout(HALL_SECONDS):
        if plan:
            run = await run_kills(launcher, folder, seed, plan, kills)
            for caller in run.callers.values():
                (folder / f"{caller.name}.txt").write_text(caller.transcript, "utf-8")
        else:
            run = UpgradeRun(launcher, release, folder, seed)
            await run.play(kills)
    if run.tally.faults:
        print(*run.tally.faults, f"The hall and any transcripts are in {folder}.", sep="\n")
    else:
        shutil.rmtree(folder)
    return run.tally


def halls_for(wanted: int) -> Iterator[tuple[Plan | None, int]]:
    for plan, kills in cycle(HALLS):
        if wanted <= 0:
            return
        yield plan, min(kills, wanted)
        wanted -= kills


async def kill(wanted: int, seed: int, checkout: Path | None, minutes: float) -> bool:
    total, began, halls = Tally(), monotonic(), enumerate(halls_for(wanted))

    async def take_halls() -> None:
        for number, (plan, kills) in halls:
            total.add(await one_hall(launcher, release, f"{seed} {number}", plan, kills))
            so_far = f"{total.kills:>7,} kills and {len(total.faults)} faults"
            print(f"{so_far} after {monotonic() - began:.0f} s", flush=True)
            if monotonic() - began > minutes * 60:
                return

    async with (
        open_launcher() as launcher,
        open_launcher(checkout) if checkout else nullcontext() as release,
    ):
        await asyncio.gather(*(take_halls() for _ in range(HALLS_AT_ONCE)))
    report(total)
    return not total.faults


def report(tally: Tally) -> None:
    for heading in ("process", "activity", "moment"):
        print(f"\n  Kills  Locked  By {heading}")
        for name, (kills, writing) in tally.by(heading).items():
            print(f"{kills:>7,} {writing:>7,}  {name}")
    print("\nLocked: the process held the database's write lock as it died.\n")
    for what, count in sorted(tally.found.items()):
        print(f"{count:>7,} {what}")
    print(f"{sum(os.times()[:4]):>7,.0f} seconds of processor time")


async def lock(seconds: float) -> bool:
    from tests.support.faults.lockout import lock_out

    with TemporaryDirectory() as folder:
        timings = await lock_out(Path(folder), seconds)
    for what, taken in timings.items():
        print(f"{max(taken):>7.2f} s at worst, of {len(taken)}: {what}")
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--release", type=Path, metavar="CHECKOUT")
    parser.add_argument("--minutes", type=float, default=inf, help="begin no hall after this")
    parser.add_argument("--lock", type=float, metavar="SECONDS")
    asked = parser.parse_args()
    job = (
        lock(asked.lock)
        if asked.lock
        else kill(asked.kills, asked.seed, asked.release, asked.minutes)
    )
    sys.exit(0 if asyncio.run(job) else 1)


if __name__ == "__main__":
    main()
