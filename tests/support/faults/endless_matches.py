"""Two players who play matches in the hall at a given folder, until their process is killed."""

import asyncio
import sys
from itertools import cycle
from pathlib import Path

from door.core.rounds import seating
from tests.support.hall import InProcessHall, config_in


async def play(folder):
    config_in(folder, "money.rounds_per_day = 0")
    hall = InProcessHall(folder)
    pair = await hall.tables.caller(), await hall.tables.caller("Zed")
    for game in cycle(("dice21", "barbudi", "poker", "fourfivesix")):
        await hall.tables.offer(*pair, game, 1, best_of=5)
        while tables := await hall.store.read(seating.tables_of, pair[0].player):
            row = tables[0].row
            if row.state == "offered":
                await (await hall.tables.seat(pair[1], row.id)).accept()
            else:
                await hall.tables.play_out(*pair, row.id)
        print("over", flush=True)


if __name__ == "__main__":
    asyncio.run(play(Path(sys.argv[1])))
