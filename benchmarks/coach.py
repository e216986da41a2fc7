"""The coach and the opponents: `python -m benchmarks.coach`.

Times are processor time, so that other work on the machine does not count. Warm times are over
fresh positions in one process. A cold time is the first such call in a new process, with the
loading of its solver and tables, but not of the rules that every call has.
"""

import os
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory
from time import process_time

from engine import coach, opponents
from engine.levels import LEVELS, PRACTISED, STRONGEST
from engine.record import Record, dump_record, new_record, parse_record
from engine.review import review
from engine.round import Round, restore

ROUNDS = {"liar": 300, "poker": 300, "high": 300, "dice21": 300, "yahtsee": 30}
COLD_STARTS = 7
Job = Callable[[Record], list[float]]


def play(terms: Record, levels: tuple[int, int], rng: random.Random) -> Iterator[Round]:
    """The round at each choice after the stake, and last at its end."""
    played = Round(terms)
    if played.turn is not None:
        played.move("bet 1")
    while True:
        played.roll_on(lambda roll: tuple(rng.randint(1, 6) for _ in roll.places))
        yield played
        if played.turn is None:
            return
        played.move(opponents.choose(levels[played.turn], played.view(played.turn), rng.random()))


def hint(record: Record) -> list[float]:
    played = restore(record)
    start = process_time()
    coach.advise(played)
    return [process_time() - start]


def move(record: Record) -> list[float]:
    played = restore(record)
    view = played.view(played.turn or 0)
    start = process_time()
    opponents.choose(STRONGEST, view, 0.5)
    return [process_time() - start]


def pieces(record: Record) -> list[float]:
    """How long a review holds the event loop, each time."""
    marks = [process_time(), *(process_time() for _ in review(record)), process_time()]
    return [end - start for start, end in pairwise(marks)]


def whole(record: Record) -> list[float]:
    return [sum(pieces(record))]


JOBS: dict[str, Job] = {"hint": hint, "move": move, "review": whole, "review piece": pieces}


def cold(job: str, record: Record) -> float:
    command = [sys.executable, "-m", "benchmarks.coach", job, dump_record(record)]
    return float(subprocess.run(command, check=True, capture_output=True).stdout)


def report_times(game: str, rng: random.Random) -> None:
    for name, job in JOBS.items():
        records = [
            played.record()
            for _ in range(ROUNDS[game])
            for played in play(new_record(game), (PRACTISED, PRACTISED), rng)
            if played.over == name.startswith("review")
        ]
        warm = sorted(time for record in records for time in job(record))
        cold(name, records[0])  # leaves the bytecode that an installed package has
        first = [cold(name, record) for record in records[:COLD_STARTS]]
        times = median(warm), warm[len(warm) * 99 // 100], warm[-1], median(first), max(first)
        print(f"{game:<9}{name:<14}" + "".join(f"{1000 * time:>12.3f}" for time in times))


def outcome(terms: Record, level: int, rng: random.Random) -> int:
    *_, played = play(terms, (level, STRONGEST), rng)
    result = played.result()
    return int(result["score" if terms.game == "yahtsee" else "net"])


def report_strength(terms: Record, rounds: int, rng: random.Random) -> None:
    cells = []
    for level in LEVELS:
        results = [outcome(terms, level, rng) for _ in range(rounds)]
        cells.append(f"{fmean(results):.3f} +- {stdev(results) / rounds**0.5:.3f}")
    name = f"{terms.game} {terms.rules or ''}"
    print(f"{name:<17}{rounds:>7}" + "".join(f"{cell:>20}" for cell in cells))


def main() -> None:
    rng = random.Random(1)
    heads = "warm median", "warm 99%", "warm worst", "cold median", "cold worst"
    print(f"{'Milliseconds':<23}" + "".join(f"{head:>12}" for head in heads))
    with TemporaryDirectory() as bytecode:
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=bytecode)
        for game in ROUNDS:
            report_times(game, rng)
    print("\nLevels 0, 1 and 2: net per $1 against level 2, or mean score; +- one standard error")
    for game in ("poker", "high", "dice21"):
        report_strength(new_record(game), 30_000, rng)
    for rules in ("classic", "official"):
        report_strength(new_record("yahtsee", rules=rules), 1000, rng)


if __name__ == "__main__":
    if len(sys.argv) == 3:  # one cold start
        print(max(JOBS[sys.argv[1]](parse_record(sys.argv[2]))))
    else:
        main()
