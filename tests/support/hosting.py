"""Opening a table of friends, at a terminal or with no screens."""

from tests.support import parties
from tests.support.menu import MENU_KEYS


async def host(caller, keys=""):
    """From the menu, with `keys` to change the terms. Returns the code."""
    await caller.type(MENU_KEYS["host"] + keys)
    await caller.settle("Open this table")
    await caller.type("\r")
    await caller.settle("Send your friends")
    return (await caller.see(r"/join (\w{8})"))[1]


async def open_table(hall, caller, game="poker", *, public=False, **terms):
    """A live one. Returns the round and its code."""
    round_id = await parties.open_table(hall, caller, game, public=public, live=True, **terms)
    return round_id, await parties.code_of(hall, round_id)


async def acquaint(hall, name, *others):
    """Each of the others has played a round with that player. Nobody is left on."""
    one = await hall.tables.caller(name, "LOCAL")
    for other in others:
        pair = one, await hall.tables.caller(other, "LOCAL")
        await hall.tables.sit_down(*pair, "barbudi", 0)
        await hall.tables.hang_up(pair[1])
    await hall.tables.hang_up(one)
