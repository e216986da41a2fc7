"""What the main hall costs with 10,000 players and 1,000,000 rounds.

python -m benchmarks.main_hall [DATA]

DATA is a folder that `benchmarks.old_hall.build` has filled; without it, one is built.
"""

import asyncio
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.growth import SCREEN_MS, milliseconds
from benchmarks.old_hall import build
from benchmarks.rig import report, scratch
from door.config import load_config
from door.play.hall import Hall
from door.play.main_hall.company import company_of, rank_of
from door.play.main_hall.noticeboard import Noticeboard
from door.play.main_hall.since import since_last_call
from door.play.main_hall.standing import standing_of
from door.play.player import Player
from door.store.accounts import calls
from door.ticket import Ticket

ON = 5000


async def open_menu(player):
    await player.hall.noticeboard.refresh()
    await standing_of(player)
    company_of(player), rank_of(player)


async def arrive(player):
    await since_last_call(player)
    await open_menu(player)


async def measure(folder):
    async with Hall.open(load_config(None, folder)) as hall:
        ticket, store = Ticket("telnet"), hall.store
        begun = (store.write(calls.begin, n, hall.process, ticket) for n in range(1, ON + 1))
        players = [Player(hall, store, each, ticket) for each in await asyncio.gather(*begun)]
        unshared = []
        for player in players[:9]:
            await store.written()
            hall.noticeboard = Noticeboard(store)
            unshared.append(await milliseconds(arrive(player)))
        shared = [await milliseconds(open_menu(player)) for player in players[:500]]
        began = time.perf_counter()
        await asyncio.gather(*(store.write(hall.noticeboard.keep_marks, p.id) for p in players))
        marks = 1000 * (time.perf_counter() - began) / ON
    report(f"Arriving with {ON:,} on and nothing read yet", median(unshared), SCREEN_MS, "ms")
    report("Coming back to the menu", median(shared), SCREEN_MS, "ms")
    report("Keeping one player's marks", marks, unit="ms")


if __name__ == "__main__":
    with scratch() as temporary:
        data = Path(sys.argv[1]) if sys.argv[1:] else build(temporary).data
        asyncio.run(measure(data))
