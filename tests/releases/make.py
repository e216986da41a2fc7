"""Make this release's sample database, and a note of what it holds.

python -m tests.releases.make
"""

import asyncio
import gzip
import json
import tempfile
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

from door.play.passwords import hash_password
from door.play.tables.live import LiveTable, challenge
from door.store.accounts import calls, players
from door.store.db.connect import database_path
from door.store.rounds import challenges
from door.ticket import Ticket
from engine.games import GAMES
from tests.support.backroom import Backroom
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


async def fill(room):
    account = await room.store.write(players.sign_up, "Renée", hash_password(PASSWORD))
    renee = (await room.store.write(calls.begin, account, room.process, Ticket("telnet"))).caller
    await room.store.write(players.save_prefs, account, '{"sound":false,"border":2}')
    pip = await room.caller("Pip")
    for seed, game in enumerate(GAMES):
        await room.finish(await room.table(pip, game), seed)
    await room.finish(await room.table(renee, "yahtsee", daily=True))
    await room.pass_days(30)
    for game, (faces, *moves) in OPENINGS.items():
        table = await room.play(renee, game, faces, *moves)
        assert not table.played.over, game
    for game in ("barbudi", "fourfivesix"):
        await challenge(room.store, renee, game, 11, None)
    round_id = await challenge(room.store, pip, "liar", 12, renee.player)
    seating = await room.store.read(challenges.seating, renee.player, round_id)
    await LiveTable(seating, room.dice, room.store, renee).accept()
    for caller in (pip, renee):
        await room.store.write(calls.end, caller)


async def main():
    name = Path(__file__).with_name(version("dicehall"))
    with tempfile.TemporaryDirectory() as folder:
        with ExitStack() as cleanup:
            room = Backroom(Path(folder), cleanup)
            await fill(room)
            held = await contents(room.store)
        with Path(f"{name}.db.gz").open("xb") as file:
            file.write(gzip.compress(database_path(room.store.config).read_bytes()))
    Path(f"{name}.json").write_text(json.dumps({"at": room.clock(), **held}, indent=1) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
