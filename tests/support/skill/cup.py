"""Callers who enter the weekly cup and play its cards with no screens."""

from door.base.ticket import Ticket
from door.core import arrivals
from door.features.cup.service.solving import solve_all
from door.features.cup.service.table import CupTable
from door.features.cup.store import bracket, cards, draw, rows
from engine.daily import daily_dice
from engine.levels import PRACTISED, STRONGEST
from engine.opponents import choose
from engine.record import new_record
from engine.round import Round
from engine.scorecard import entries as offered
from tests.support.clock import DAY, MARCH_10_2027

MONDAY = MARCH_10_2027 - 2 * DAY


def worst_move(view):
    """Every first roll goes where it scores least, which loses to anybody."""
    offers = offered(view.table.cards[0], view.table.dice, view.table.rules)
    return f"score {min(offers, key=lambda box: offers[box].points + offers[box].extra)}"


def as_level(level):
    return lambda view: choose(level, view, 0)


def _add_entries(tx, callers):
    for caller in callers:
        tx.run("INSERT OR IGNORE INTO cup_entries (player) VALUES (?)", caller.player)


class Cup:
    def __init__(self, hall):
        self.hall = hall

    async def caller(self, name):
        hall = self.hall
        if player := await hall.player(name):
            return (
                await hall.store.write(arrivals.begin, player, hall.process, Ticket("local"))
            ).caller
        return await hall.tables.caller(name)

    async def enter(self, *names):
        for name in names:
            caller = await self.caller(name)
            await self.hall.store.write(draw.enter, caller)
            await self.hall.tables.hang_up(caller)

    async def draw(self, *names):
        """From a Monday: they wait for the next, and are drawn together then."""
        await self.hall.pass_days(6)
        await self.wait_for_draw(*names)
        await self.hall.pass_days(1)

    async def wait_for_draw(self, *names):
        callers = [await self.caller(name) for name in names]
        await self.hall.tables.hang_up(*callers)
        await self.hall.store.write(_add_entries, callers)

    async def sit(self, name):
        table = CupTable(self.hall.dice, self.hall.store, await self.caller(name))
        await table.reload()
        return table

    async def play(self, name, how=None, *, moves=999, solve=True):
        """Returns the score, if the card was filled."""
        table, how = await self.sit(name), how or as_level(PRACTISED)
        if not table.has_begun:
            await table.play(None)
        while not table.is_over and len(table.played.moves) < moves:
            await table.play(how(table.view()))
        await self.hall.tables.hang_up(table.caller)
        if solve:
            await self.solve()
        return table.played.result().get("score")

    async def win(self, name):
        """From a Monday, alone against the house. Returns the score in the final."""
        await self.enter(name)
        self.fix_dice()
        for _ in range(3):
            score = await self.play(name, as_level(STRONGEST))
        assert await self.at(1) is None  # latecomers may yet take the house's places
        await self.pass_days(7)
        return score

    async def play_all(self, name, how=None):
        while await self.card(name):
            await self.play(name, how)

    async def solve(self):
        await solve_all(self.hall.store)

    async def pass_days(self, days):
        await self.hall.pass_days(days)
        await self.solve()

    async def latest(self):
        return await self.hall.store.read(rows.latest)

    async def card(self, name):
        return await self.hall.store.read(cards.to_play, await self.hall.player(name))

    async def at(self, slot):
        return await self.hall.store.read(rows.slot_at, await self.latest(), slot)

    async def name_at(self, slot):
        return (at := await self.at(slot)) and bracket.name_of(at)

    async def a_pair(self):
        """Draws eight callers, and returns the two of pair 4."""
        await self.draw(*EIGHT)
        return await self.name_at(8), await self.name_at(9)

    async def keys_for(self, name):
        """What a caller types to put each first roll of their card where it scores most."""
        card = await self.card(name)
        dice = card.cup.dice(card.at.pair)
        played, source, keys = (
            Round(new_record("yahtsee", rules=dice.rules)),
            daily_dice(dice.seed),
            [],
        )
        played.roll_on(source)
        while not played.over:
            table = played.view(0).table
            offers = offered(table.cards[0], table.dice, table.rules)
            worth = {box: entry.points + entry.extra for box, entry in offers.items()}
            box = max(worth, key=worth.get)
            keys.append(f" 0{box}{'' if worth[box] else 'y'}")
            played.move(f"score {box}")
            played.roll_on(source)
        return keys

    def fix_dice(self, seed=b"fixed 8"):
        """On these, best play wins each of a lone caller's three pairs."""
        self.hall.query("UPDATE cups SET seed = ?", seed)


EIGHT = ("Ada", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gus", "Hana")
