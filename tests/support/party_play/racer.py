"""One caller in a process of their own, who obeys each line of input and prints what came of it.

The arguments are the hall's folder and the caller's name.
"""

import asyncio
import json
import random
import sys
from pathlib import Path

from door.base.errors import Refused, Stale
from door.core.chance import Chance
from door.core.rounds import moves, sitting
from tests.support.hall import InProcessHall
from tests.support.live import play_again
from tests.support.party_play.acts import CallerActs

_AT_A_ROUND = {"sit": sitting.sit, "leave": sitting.leave, "resign": moves.resign}


async def obey(hall, caller, order, number):
    """`number` is a round's, or else how many acts to try at random."""
    if order == "any":
        play = CallerActs(hall, random.Random(caller.player), [caller], tables=2)
        for _ in range(number):
            await play.any()
            await asyncio.sleep(play.rng.uniform(0, 0.004))  # or one would keep the lock
        return {**play.done, "stale": sum(n for why, n in play.refused.items() if "Stale" in why)}
    if order == "again":
        return await play_again(hall, await hall.tables.seat(caller, number))
    await hall.store.write(_AT_A_ROUND[order], caller, number, hall.dice)
    return "done"


async def main(folder, name):
    hall = InProcessHall(folder)
    hall.dice = Chance()
    caller = await hall.tables.caller(name)
    print(caller.player, flush=True)
    for line in sys.stdin:
        order, number = line.split()
        try:
            outcome = await obey(hall, caller, order, int(number))
        except (Refused, Stale):
            outcome = "refused"
        print(json.dumps(outcome), flush=True)
    await hall.close()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2]))
