"""A league of 500 boards: `python -m benchmarks.league`. Needs Mosquitto and openssl.

The broker is the shipped one, with TLS, on loopback. Every board's message is full, and every game
in it is different and takes all its re-rolls, which makes it the dearest to replay.
"""

import asyncio
import random
import subprocess
import sys
from collections.abc import Awaitable, Callable
from datetime import timedelta
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import perf_counter, time

from door.features.league.message import Game, Purse
from door.features.league.store import TEAM, utc_day
from door.features.scores.catalogue import gather
from engine.moves import reroll_move
from engine.record import new_record
from engine.round import DiceSource, Round
from engine.scorecard import BOXES
from tests.support.league.boards import Board, as_game, dice_of, sealed, write_config
from tests.support.league.mosquitto import Mosquitto
from tests.support.random_play import random_dice

BOARDS = [f"board{number}" for number in range(500)]
RUNS = 3
TARGET_SECONDS = 5


def long_game(name: str, dice: DiceSource, rng: random.Random) -> Game:
    played = Round(new_record("yahtsee"))
    for box in rng.sample(BOXES, len(BOXES)):
        rerolls = [reroll_move(tuple(rng.sample(range(5), rng.randint(1, 4)))) for _ in range(2)]
        for move in (*rerolls, f"score {box}"):
            played.roll_on(dice)
            played.move(move)
    return as_game(name, played)


def full_standings(rng: random.Random) -> dict[str, object]:
    names = [f"Player {rng.getrandbits(92):023x}" for _ in range(TEAM)]
    today = utc_day(time())
    day = today - timedelta(1)
    return {
        "richest": tuple(Purse(name, rng.randrange(10**9)) for name in names),
        "month": f"{today:%Y-%m}",
        "yahtsee": tuple(long_game(name, random_dice(rng), rng) for name in names),
        "day": day,
        "daily": tuple(long_game(name, dice_of(day.isoformat()), rng) for name in names),
    }


async def publish(broker: Mosquitto, standings: dict[str, dict[str, object]]) -> float:
    """Returns the messages' mean size."""
    payloads = {board: sealed(board, time(), **fields) for board, fields in standings.items()}
    for board, payload in payloads.items():
        await broker.retain(board, f"dicehall/north/{board}", payload)
    return fmean(map(len, payloads.values()))


def command(config: Path, updated: int) -> float:
    start = perf_counter()
    line = [sys.executable, "-m", "door", "league", "sync", "--config", str(config)]
    said = subprocess.run(line, check=True, capture_output=True, text=True).stdout
    seconds = perf_counter() - start
    assert f"{len(BOARDS)} other boards listed, {updated} updated" in said, said
    assert "Board " not in said, said
    return seconds


async def pauses_during(job: Callable[[], Awaitable[object]]) -> list[float]:
    """How late a 1 ms timer fires meanwhile, which is what a caller's key would wait."""
    running, pauses = asyncio.ensure_future(job()), []
    while not running.done():
        start = perf_counter()
        await asyncio.sleep(0.001)
        pauses.append(perf_counter() - start - 0.001)
    await running
    return sorted(pauses)


async def measure(folder: Path, broker: Mosquitto) -> bool:
    rng = random.Random(1)
    standings = {board: full_standings(rng) for board in BOARDS}
    print(f"{len(BOARDS)} boards, {await publish(broker, standings):,.0f} bytes a message")
    *halls, server = (
        write_config(folder / f"hall{run}", "attic", **broker.login("attic"))
        for run in range(RUNS + 1)
    )
    times = {"first sync": [command(hall, len(BOARDS)) for hall in halls]}
    times["nothing new"] = [command(hall, 0) for hall in halls]
    await publish(broker, standings)
    times["new messages, same games"] = [command(hall, len(BOARDS)) for hall in halls]
    for case, seconds in times.items():
        print(f"dicehall league sync, {case}: {median(seconds):.2f} s, worst {max(seconds):.2f} s")

    board = Board(server.parent)
    pauses = await pauses_during(board.sync)
    p99, worst = pauses[len(pauses) * 99 // 100], pauses[-1]
    print(
        f"event loop's delay in a first sync: p99 {p99 * 1000:.1f} ms, worst {worst * 1000:.1f} ms"
    )
    reads = []
    for _ in range(100):
        start = perf_counter()
        await board.store.read(gather)
        reads.append(perf_counter() - start)
    board.close_store()
    print(f"reading every list: {median(reads) * 1000:.1f} ms")
    return max(times["first sync"]) <= TARGET_SECONDS


def main() -> None:
    with (
        TemporaryDirectory() as name,
        Mosquitto(Path(name, "broker"), [*BOARDS, "attic"]) as broker,
    ):
        met = asyncio.run(measure(Path(name), broker))
    print(f"target of {TARGET_SECONDS} s: {'met' if met else 'MISSED'}")


if __name__ == "__main__":
    main()
