"""Tables of friends, with no screens."""

import asyncio
import random

from door.core.accounts.calls import ActiveCall
from door.core.rounds import offers, parties, rows, sitting
from tests.support.random_play import random_move

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Flo")


async def callers(hall, count):
    return [await hall.tables.caller(name) for name in NAMES[:count]]


async def open_table(hall, host, game="poker", seats=6, stake=0, *, public=True, live=False):
    terms = offers.Terms(game, seats, stake, is_public=public, is_live=live)
    return await hall.store.write(offers.open_table, host, terms)


async def sit(hall, caller, round_id):
    """With its code."""
    party = (await row_of(hall, round_id)).party
    await hall.store.write(parties.admit, party, caller.player)
    await hall.store.write(sitting.sit, caller, round_id, hall.dice)


async def seated(hall, people, game="poker", stake=0, *, characters=(), **kind):
    """A round that has begun, with the people in its first seats."""
    seats = len(people) + len(characters)
    round_id = await open_table(hall, people[0], game, seats, stake, **kind)
    for caller in people[1:]:
        await sit(hall, caller, round_id)
    for level in characters:
        await hall.store.write(sitting.add_character, people[0], round_id, level, hall.dice)
    return round_id


async def row_of(hall, round_id):
    return await hall.store.read(rows.get, round_id)


async def code_of(hall, round_id):
    return (await hall.store.read(parties.get, (await row_of(hall, round_id)).party)).code


async def move(hall, people, round_id, text=None, rng=random):
    """By whoever is to move."""
    (mover,) = (await row_of(hall, round_id)).awaited
    table = await hall.tables.seat(next(each for each in people if each.player == mover), round_id)
    await table.play(text or random_move(table.played, rng))


async def play_out(hall, people, round_id, seed=1):
    rng = random.Random(seed)
    while (row := await row_of(hall, round_id)).state == "open":
        await move(hall, people, round_id, rng=rng)
    return row


async def call_of(hall, name):
    """Of somebody who is on at a screen."""
    sql = "SELECT player, calls.id FROM calls JOIN players ON players.id = player WHERE name = ?"
    return ActiveCall(*hall.query(sql, name)[0])


async def at_screens(hall, count, game="poker", seats=6, stake=0, *, names=NAMES, **kind):
    """Callers who are looking at a public table, which the first has opened."""
    screens = [await hall.call(name) for name in names[:count]]
    round_id = await open_table(hall, await call_of(hall, names[0]), game, seats, stake, **kind)
    for screen in screens:
        await screen.open("lobby")
        await screen.type("1", "TABLE OF FRIENDS|Table of friends")
    return round_id, screens


async def press_enter(screen, then=None):
    """After a pause, as a guarded Enter needs."""
    await screen.settle()
    await asyncio.sleep(0.35)
    await screen.type("\r", then)
