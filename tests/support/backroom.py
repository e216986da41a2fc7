"""The store and its tables, with no screens."""

import random
from contextlib import closing

from door.play.tables.house import DailyTable, HouseTable
from door.store import calendar
from door.store.accounts import calls, identities, ledger
from door.store.db import locks
from door.store.store import Store
from door.ticket import Identity, Ticket
from tests.support.hall import Clock, LoadedDice, config_in
from tests.support.random_play import random_move

NOON_MARCH_10 = 1_804_680_000  # 2027, UTC


class Backroom:
    def __init__(self, folder, cleanup):
        self.folder, self.cleanup = folder, cleanup
        self.clock, self.dice = Clock(NOON_MARCH_10), LoadedDice()
        self.reopen()
        self.process = cleanup.enter_context(locks.running(self.store.config))

    def reopen(self, settings="", zone="UTC"):
        config = config_in(self.folder, f'[hall]\ntimezone = "{zone}"\n{settings}')
        self.store = self.cleanup.enter_context(closing(Store(config, self.clock)))
        return self.store

    async def arrive(self, name="Pip"):
        player = await self.store.write(identities.player_for, Identity("BBS", user=name))
        return await self.store.write(calls.begin, player, self.process, Ticket("door"))

    async def caller(self, name="Pip"):
        return (await self.arrive(name)).caller

    async def table(self, caller, game, *, daily=False):
        table = (DailyTable if daily else HouseTable)(game, self.dice, self.store, caller)
        await table.reload()
        return table

    async def play(self, caller, game, faces, *moves):
        table = await self.table(caller, game)
        self.dice.line_up(faces)
        for move in moves:
            await table.play(move)
        return table

    async def finish(self, table, seed=0):
        rng = random.Random(seed)
        while not table.played.over:
            await table.play(None if table.played.turn is None else random_move(table.played, rng))
        return table.played.result()

    async def worth(self, caller):
        read = self.store.read
        return await read(ledger.bankroll, caller.player), await read(ledger.staked, caller.player)

    async def pass_days(self, days):
        self.clock.advance(days)
        await self.store.write(calendar.catch_up)

    async def rows(self, sql):
        return await self.store.read(lambda tx: tx.rows(sql))
