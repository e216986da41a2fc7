"""What an old, busy hall costs: python -m benchmarks.growth

Builds a hall of 10,000 players and 1,000,000 rounds as release 1.0.0 kept it, and has a door
upgrade it. Then callers open its screens through a real server and real doors, each timed from the
key to the page's prompt. Needs about 2 GB in the temporary folder. Exits 1 on a miss.
"""

import asyncio
import compileall
import random
import shutil
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path
from statistics import median

from benchmarks import old_hall
from benchmarks.doors import open_door
from benchmarks.old_hall import PLAYERS, ROUNDS, VETERAN
from benchmarks.players import Player, typist
from benchmarks.rig import describe_machine, report, scratch, serving
from door.base.ticket import Ticket
from door.core import arrivals
from door.core.chance import Chance
from door.core.play.house import HouseTable
from door.core.store import Store
from door.db import locks
from door.db.existence import database_path
from door.features.bulletins.publish import refresh

SCREEN_MS, BULLETINS_MS = 50, 1000
MOVES = 2000
NOISE = 1.10  # how far apart two timings of one hall's moves can fall
STARTS, LATER_CALLERS = 3, 2  # of the server and of a door; after the first at each server

_F3, _MENU = b"\x1bOR", b"Pick a game"
_PAUSE = 0.1  # seconds before each key
# From the opening show: what is timed, its key, and words that come last on its page.
_WALK = (
    ("Main hall", b"\r", _MENU),
    ("Scores and ratings", b"s", b"Press Enter"),
    ("Main hall again", _F3, _MENU),
    ("Lobby", b"l", b"choice"),
    ("", _F3, _MENU),
    ("Record", b"r", b"Press Enter"),
    ("", _F3, _MENU),
    ("Wall", b"w", b"At the wall"),
    ("", _F3, _MENU),
    ("Cup", b"c", b"what now"),
    ("", _F3, _MENU),
    ("Tables to watch", b"t", b"Watch which"),
)


async def milliseconds(awaitable):
    began = time.perf_counter()
    await awaitable
    return 1000 * (time.perf_counter() - began)


async def walk(caller, times):
    for screen, key, last_words in _WALK:
        await asyncio.sleep(_PAUSE)
        taken = await milliseconds(caller.until(last_words, key))
        if screen:
            times[screen].append(taken)


async def walk_by_server(port, name, times):
    caller = Player(typist())
    await asyncio.get_running_loop().create_connection(lambda: caller, "127.0.0.1", port)
    await caller.until(b"\x1b[6n", b"\0x\0%s\0ansi-bbs\0" % name.encode())
    await caller.until(b"F7", b"\x1b[3;4R")
    await walk(caller, times)
    caller.transport.close()


async def walk_by_door(folder, name, times):
    async with AsyncExitStack() as stack:
        await open_door(stack, folder, name, caller := Player(typist()))
        await caller.until(b"F7")
        await walk(caller, times)


async def screens(folder):
    """The first caller is always the one with the longest record."""
    first, later, door = (defaultdict(list) for _ in range(3))
    others = (f"Player {number}" for number in range(101, PLAYERS, 100))
    for _ in range(STARTS):
        with serving(folder / "data") as server:
            await walk_by_server(server.rlogin, VETERAN, first)
            for _ in range(LATER_CALLERS):
                await walk_by_server(server.rlogin, next(others), later)
        await walk_by_door(folder, VETERAN, door)
    ways = {"a server's first": first, "later": later, "a door's first": door}
    return [
        judged(f"{screen}, {way}", times[screen], SCREEN_MS)
        for screen in first
        for way, times in ways.items()
    ]


async def first_words(folder, name, delay):
    """How long a door kept its caller waiting, and whether it then let them in."""
    await asyncio.sleep(delay)
    async with AsyncExitStack() as stack:
        began = time.perf_counter()
        await open_door(stack, folder, name, caller := Player(typist()))
        while not (b"F7" in caller.reply or b"Sorry" in caller.reply or caller.tally.dropped):
            await asyncio.sleep(0.01)
        return time.perf_counter() - began, b"F7" in caller.reply


async def upgrade(folder):
    doors = first_words(folder, "Player 2", 0), first_words(folder, "Player 3", 2)
    (first, is_first_in), (second, is_second_in) = await asyncio.gather(*doors)
    report("The upgrade from 1.0.0, by the first door", first, unit="s")
    outcome = "let in" if is_second_in else "turned away"
    report(f"  a door that starts 2 s into it is {outcome} after", second, unit="s")
    times = defaultdict(list)
    await walk_by_door(folder, "Player 4", times)
    for screen in ("Main hall", "Scores and ratings"):  # which first rate the caller's old rounds
        report(f"  {screen}, before anything is rated", times[screen][0], unit="ms")
    return is_first_in and is_second_in


async def bulletins(config):
    times = []
    for _ in range(5):
        shutil.rmtree(config.bulletins.folder, ignore_errors=True)
        times.append(await milliseconds(asyncio.to_thread(refresh, config, time.time())))
    return times


async def moves(halls):
    """Whole rounds of Under/Over, the dearest kind of write; the halls take turns, for fairness."""
    rng, times = random.Random(2), [[] for _ in halls]
    with ExitStack() as cleanup:
        seats = []
        for config, player_count in halls:
            store = cleanup.enter_context(closing(Store(config)))
            process, tables = cleanup.enter_context(locks.running(config)), []
            for player in rng.sample(range(1, player_count + 1), 200):
                arrival = await store.write(arrivals.begin, player, process, Ticket("telnet"))
                tables.append(HouseTable("underover", Chance(rng), store, arrival.caller))
            seats.append(tables)
        for _ in range(MOVES):
            for hall in rng.sample(range(len(halls)), len(halls)):
                await (table := rng.choice(seats[hall])).reload()
                times[hall].append(await milliseconds(table.play("bet 5 under")))
    return [median(each) for each in times]


def judged(what, times, limit):
    report(what, median(times), limit, "ms")
    return median(times) <= limit


async def measure(folder):
    for package in ("door", "dropfiles", "engine"):  # as installing it would
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    large = old_hall.build_first_release(folder / "data")
    met = [await upgrade(folder)]
    old_hall.play_on(large)
    size = database_path(large).stat().st_size / 1e6
    report(f"{PLAYERS:,} players and {ROUNDS:,} rounds take", size, unit="MB")
    met += await screens(folder)
    met.append(judged("All bulletins, every file written", await bulletins(large), BULLETINS_MS))
    small = old_hall.build(folder / "small", PLAYERS // 10, ROUNDS // 10)
    tenth, whole = await moves([(small, PLAYERS // 10), (large, PLAYERS)])
    report("A move", whole, unit="ms")
    report("  over that with a tenth of the data", whole / tenth, NOISE, "x")
    return all(met) and whole <= tenth * NOISE


if __name__ == "__main__":
    describe_machine()
    with scratch() as temporary:
        sys.exit(0 if asyncio.run(measure(temporary)) else 1)
