"""A hall in the middle of a good week, and a walk through the screens that show its people."""

from contextlib import asynccontextmanager
from itertools import cycle, pairwise

from door.core.accounts import players, presence
from door.core.hall.passwords import hash_password
from door.features.wall import store as posts
from engine.games import GAMES
from engine.levels import STRONGEST
from tests.support.caller import F3
from tests.support.clock import Clock
from tests.support.hall import open_hall
from tests.support.menu import MENU_KEYS
from tests.support.skill.cup import MONDAY, Cup, as_level
from tests.support.skill.daily import play_daily
from tests.support.skill.ratings import play_best
from tests.support.tour import leaf, step

REGULAR = "Boxcars"  # whose screens they are
# Each handle, and where it is now. The last to arrive are the first to be shown.
CROWD = {
    "Tumbleweed": "lobby",
    "Little Joe": "craps",
    "Baud Rate": "daily",
    "Moonshot": "cup",
    "Pipsqueak": "watching",
    "Her Serene Highness of Sevens": "fourfivesix",
    "Loaded Lil": "poker",
    "Deuce": "poker",
    "Cold Bones": "yahtsee",
    "Snake Eyes": "craps",
    "Hard Eight": "liar",
    "Lady Luck": "liar",
}
_WALL = (
    "First to 300 at Yahtsee buys the next round",
    "Craps owes me. Craps knows what it did.",
    "Hello from node 3!",
    "Three Yahtsees in a week. Somebody check these dice, I dare you!",
    "Old Hoot is bluffing. He is always bluffing.",
    "Stood on 12. Won. No notes.",
    "Who took my lucky die?",
    "See you all in the final.",
)
_CHAT = ("evening, all", "anyone for Liar Dice? Small stakes, I promise", "you said that last time")


@asynccontextmanager
async def open_busy_hall(folder, settings=""):
    """The crowd has a process of its own: a serving hall ends calls that have no connection."""
    async with open_hall(folder, settings, clock=Clock(MONDAY)) as doors:
        await _past_week(doors)
        await _tonight(doors)
        async with open_hall(folder, settings, clock=doors.clock) as hall:
            yield hall


async def _past_week(hall):
    cup, tables, names = Cup(hall), hall.tables, [*CROWD, REGULAR]
    await hall.store.write(players.sign_up, REGULAR, hash_password("open sesame"))
    await cup.draw(*names[-8:])
    cup.fix_dice()
    for place in range(8, 16):  # unevenly matched, so that few pairs tie
        name, other = await cup.name_at(place), await cup.name_at(place ^ 1)
        is_strong = name == REGULAR or (place % 2 and other != REGULAR)
        await cup.play(name, as_level(STRONGEST if is_strong else 0))
    for level, name in zip(cycle((0, 1, 2)), names[-6:], strict=False):
        await play_daily(hall, name, level)
    callers = [await tables.caller(name) for name in names]
    for caller in callers[-4:]:
        await play_best(hall, caller)
    for caller, game in zip(callers * 4, cycle(GAMES), strict=False):
        await tables.play_round(caller, game)
    pairs = [*pairwise(callers), *((callers[-1], other) for other in callers[-5:-1] * 2)]
    for pair, game in zip(pairs, cycle(("poker", "liar", "dice21")), strict=False):
        await tables.play_out(*pair, await tables.sit_down(*pair, game, 75))
    await tables.hang_up(*callers)
    await hall.grade()
    await cup.pass_days(1)


async def _tonight(hall):
    tables, write = hall.tables, hall.store.write
    regular = await tables.caller(REGULAR)
    await tables.hang_up(regular)
    callers = [await tables.caller(name) for name in CROWD]
    for caller, line in zip(callers[-len(_WALL) :], _WALL, strict=True):
        hall.clock.advance(seconds=1500)
        await write(posts.add, caller, "wall", line)
    for caller, line in zip(callers[-len(_CHAT) :], _CHAT, strict=True):
        await write(posts.add, caller, "lobby", line)
    await tables.sit_down(callers[4], callers[5], "yahtsee", 0)
    await tables.sit_down(callers[6], callers[7], "poker", 250, best_of=3)
    await tables.sit_down(callers[10], callers[11], "liar", 100)
    await tables.offer(callers[0], None, "barbudi", 20)
    await tables.offer(callers[5], None, "fourfivesix", 500, best_of=5)
    await tables.offer(callers[9], regular, "dice21", 50, best_of=3)
    places = zip(callers, CROWD.values(), strict=True)
    await write(presence.note, {caller.call: place for caller, place in places})


async def regular_calls(hall, **terminal):
    caller = await hall.dial(**terminal)
    await caller.sign_in(REGULAR)
    return caller


async def busy_tour(caller, look):
    """From the menu and back to it, calling `look(name)` at each screen."""
    await caller.settle("Pick a game")
    look("busy-arrival")
    for place, stops in (
        ("lobby", [("", "Your choice", "lobby"), ("1", "best of", "offer")]),
        ("wall", [("", "At the wall", "wall")]),
        ("cup", [("", "what now", "cup")]),
        ("watching", [("", "Watch which", "tables"), ("1", "Waiting for", "watching")]),
    ):
        await caller.open(place)
        for keys, prompt, name in stops:
            await step(caller, keys, prompt)
            look(f"busy-{name}")
        await step(caller, F3, "Pick a game")
    for place in ("scores", "record"):
        await leaf(caller, MENU_KEYS[place], f"busy-{place}", look)
    look("busy-menu")
