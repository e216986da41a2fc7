"""Players who play at a hall's real tables, with no screens. "daily" is a game here."""

import random

from door.base.ticket import Identity, Ticket
from door.core import arrivals, guests, ledger
from door.core.accounts import identities, players
from door.core.play.house import HouseTable
from door.core.play.live import LiveTable
from door.core.rounds import seating
from door.features.daily.service import DailyTable
from door.features.ladder.service import LadderTable
from tests.support.live import challenge
from tests.support.random_play import random_move


class Tables:
    def __init__(self, hall):
        self._hall = hall
        self._rng = random.Random(6)

    @property
    def _store(self):
        return self._hall.store

    async def arrive(self, name="Pip", board=None):
        """Begins a call, from a board or else by an account of the hall's own."""
        if board:
            player = await self._store.write(identities.player_for, Identity(board, alias=name))
        elif account := await self._store.read(players.account, name):
            player = account[0]
        else:
            player = await self._store.write(players.sign_up, name, f"hash of {name}")
        ticket = Ticket("telnet", address="10.0.2.7", node=3)
        return await self._store.write(arrivals.begin, player, self._hall.process, ticket)

    async def caller(self, name="Pip", board=None):
        return (await self.arrive(name, board)).caller

    async def guest(self, nickname="", address="192.0.2.7"):
        guest = await self._store.write(guests.create, address)
        if nickname:
            await self._store.write(guests.set_nickname, guest, nickname, address)
        ticket = Ticket("telnet", address=address)
        return (await self._store.write(arrivals.begin, guest, self._hall.process, ticket)).caller

    async def hang_up(self, *callers):
        for caller in callers:
            await self._store.write(arrivals.end, caller)

    async def worth(self, caller):
        """The bankroll, and what is staked."""
        read = self._store.read
        return await read(ledger.bankroll, caller.player), await read(ledger.staked, caller.player)

    async def open(self, caller, game):
        kind, game = (DailyTable, "yahtsee") if game == "daily" else (HouseTable, game)
        table = kind(game, self._hall.dice, self._store, caller)
        await table.reload()
        return table

    async def match(self, caller, game):
        table = LadderTable(game, self._hall.dice, self._store, caller)
        await table.reload()
        return table

    async def play(self, caller, game, faces, *moves):
        table = await self.open(caller, game)
        self._hall.dice.line_up(faces)
        for move in moves:
            await table.play(move)
        return table

    async def leave_open(self, caller, game, *moves):
        """Leaves a round open; with one move or more, if need be after several tries."""
        while True:
            table = await self.open(caller, game)
            for move in moves or [None]:
                if not table.played.over:
                    await table.play(move)
            if not table.played.over:
                return table

    async def finish(self, table, seed=0):
        await _play_to_the_end(table, random.Random(seed))
        return table.played.result()

    async def play_round(self, caller, game):
        table = await self.open(caller, game)
        await _play_to_the_end(table, self._rng)
        return table.row

    async def offer(self, caller, opponent, game="liar", stake=40, best_of=1):
        whom = opponent and opponent.player
        return await challenge(self._hall, caller, game, stake, whom, best_of)

    async def seat(self, caller, round_id):
        found = await self._store.read(seating.for_player, caller.player, round_id)
        return await LiveTable.sit_down(found, self._hall.dice, self._store, caller)

    async def sit_down(self, one, other, game="liar", stake=40, best_of=1):
        round_id = await self.offer(one, other, game, stake, best_of)
        await (await self.seat(other, round_id)).accept()
        return round_id

    async def play_out(self, one, other, round_id):
        while (turn := (await self.seat(one, round_id)).played.turn) is not None:
            table = await self.seat((one, other)[turn], round_id)
            await table.play(random_move(table.played, self._rng))
        return round_id


async def _play_to_the_end(table, rng):
    while not table.played.over:
        await table.play(None if table.played.turn is None else random_move(table.played, rng))
