"""Kills at random moments: `python -m benchmarks.kills [--kills 1000] [--seed N]`.

Doors, the server and `sysop end-season` are sent SIGKILL while six callers play every game, against
the house and each other, and the seasons turn. After each batch the books are held to the callers'
transcripts. The seed fixes the choices; the dice and the timing are the system's own.

`--lock SECONDS` instead keeps the database locked that long under a server and two doors.
"""

import argparse
import asyncio
import shutil
import sys
from collections import Counter
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from time import monotonic

from tests.support.faults.kills import SEASON_ENDINGS, run_kills

BATCH = 50
BATCH_SECONDS = 180
LOOKED_AT = {
    "rounds": "rounds finished",
    "live": "of them between callers",
    "seasons": "seasons ended",
    "results": "results seen, and found in the books",
    "bankrolls": "bankrolls seen, and found in the ledger",
    "unseen": "results kept but never seen: killed between commit and show, or settled while away",
}


def kills_in(counts: Counter[str]) -> int:
    return sum(count for what, count in counts.items() if what not in LOOKED_AT)


async def kill(wanted: int, seed: int) -> bool:
    counts: Counter[str] = Counter()
    began = monotonic()
    for batch, (turner, resets) in enumerate(cycle(SEASON_ENDINGS)):
        if (left := wanted - kills_in(counts)) <= 0:
            break
        folder = Path(mkdtemp(prefix="dicehall-kills-"))
        async with asyncio.timeout(BATCH_SECONDS):
            run = await run_kills(folder, f"{seed} {batch}", min(BATCH, left), turner, resets)
        if run.faults:
            for caller in run.callers:
                (folder / f"{caller.name}.txt").write_text(caller.transcript, "utf-8")
            print(*run.faults, f"The hall and the transcripts are in {folder}.", sep="\n")
            return False
        shutil.rmtree(folder)
        counts.update(run.counts)
        print(f"{kills_in(counts):>7,} kills, sound after {monotonic() - began:.0f} s", flush=True)
    for what in sorted(counts.keys() - LOOKED_AT.keys()):
        print(f"{counts[what]:>7,} kills: {what}")
    for what, meaning in LOOKED_AT.items():
        print(f"{counts[what]:>7,} {meaning}")
    return True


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
    parser.add_argument("--lock", type=float, metavar="SECONDS")
    asked = parser.parse_args()
    sound = asyncio.run(lock(asked.lock) if asked.lock else kill(asked.kills, asked.seed))
    sys.exit(0 if sound else 1)


if __name__ == "__main__":
    main()
