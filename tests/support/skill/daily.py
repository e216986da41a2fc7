"""Callers who play the Daily with no screens."""

from door.base.ticket import Ticket
from door.core import arrivals
from engine.levels import PRACTISED
from engine.opponents import choose


async def play_daily(hall, name, level=PRACTISED, *, give_up=False):
    """As one of the house's players would. Returns the round's row."""
    if player := await hall.player(name):
        caller = (
            await hall.store.write(arrivals.begin, player, hall.process, Ticket("local"))
        ).caller
    else:
        caller = await hall.tables.caller(name)
    table = await hall.tables.open(caller, "daily")
    await table.play(None)
    while not table.played.over:
        await table.play("quit" if give_up else choose(level, table.view(), 0))
    await hall.tables.hang_up(caller)
    return table.row
