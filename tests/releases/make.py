"""Make this release's sample database, and a note of what it holds.

python -m tests.releases.make
"""

import asyncio
import gzip
import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from door.play.sign_in.passwords import hash_password
from door.play.tables.live import LiveTable, challenge
from door.store.accounts import calls, players
from door.store.rounds import challenges
from door.ticket import Ticket
from engine.games import GAMES
from tests.support.clock import MARCH_10_2027, Clock
from tests.support.hall import open_hall
from tests.support.releases import PASSWORD, contents

# The other four are settled by their bet. Two of them can at least wait as a challenge.
OPENINGS = {
    "liar": ("61", "bet 5", "stand", "claim 12346"),
    "poker": ("61", "bet 6", "reroll 12"),
    "high": ("61", "bet 7"),
    "dice21": ("61", "bet 8", "roll"),
    "craps": ("35", "bet 9 pass", "bet 2 big6", "roll"),
    "big6": ("", "bet 10 3"),
    "yahtsee": ("", None, "score c", "reroll 135"),
}


async def fill(hall):
    account = await hall.store.write(players.sign_up, "Renée", hash_password(PASSWORD))
    renee = (await hall.store.write(calls.begin, account, hall.process, Ticket("telnet"))).caller
    await hall.store.write(players.save_prefs, account, '{"sound":false,"border":2}')
    pip = await hall.tables.caller("Pip", "BBS")
    for seed, game in enumerate(GAMES):
        await hall.tables.finish(await hall.tables.open(pip, game), seed)
    await hall.tables.finish(await hall.tables.open(renee, "daily"))
    await hall.pass_days(30)
    for game, (faces, *moves) in OPENINGS.items():
        table = await hall.tables.play(renee, game, faces, *moves)
        assert not table.played.over, game
    for game in ("barbudi", "fourfivesix"):
        await challenge(hall.store, renee, game, 11, None)
    round_id = await challenge(hall.store, pip, "liar", 12, renee.player)
    seating = await hall.store.read(challenges.seating, renee.player, round_id)
    await LiveTable(seating, hall.dice, hall.store, renee).accept()
    for caller in (pip, renee):
        await hall.store.write(calls.end, caller)


async def main():
    name = Path(__file__).with_name(version("dicehall"))
    with tempfile.TemporaryDirectory() as folder:
        clock = Clock(MARCH_10_2027)
        async with open_hall(Path(folder), 'hall.timezone = "UTC"', clock=clock) as hall:
            await fill(hall)
            held = await contents(hall.store)
        with Path(f"{name}.db.gz").open("xb") as file:
            file.write(gzip.compress(hall.database.read_bytes()))
    Path(f"{name}.json").write_text(json.dumps({"at": hall.clock(), **held}, indent=1) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
