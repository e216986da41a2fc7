"""Every act that a caller can try at a table between callers, chosen at random.

Each reads first and writes afterwards, as a screen does, so another process can get between.
"""

from collections import Counter

from msgspec.structs import replace

from door.base.errors import Refused, Stale
from door.core.play import party_news, turn_clocks
from door.core.play.live import LiveTable
from door.core.rounds import moves, offers, parties, rows, seating, sitting
from engine.games import GAMES
from engine.levels import LEVELS
from tests.support.random_play import random_move

STAKES = (0, 0, 0, 7, 31, 49, 101)
_GAMES = [key for key, game in GAMES.items() if game.has_opponent]
_FOR_SEVERAL = [key for key in _GAMES if GAMES[key].most_seats > 2]


class CallerActs:
    """`callers` are those whom it acts for, and `tables` about the most that it keeps going."""

    def __init__(self, hall, rng, callers, tables=4):
        self.hall, self.rng, self.callers, self._tables = hall, rng, callers, tables
        self.done, self.refused = Counter(), Counter()
        self.weights = {
            self.open: 6,
            self.challenge: 2,
            self.sit: 30,
            self.stand_up: 4,
            self.remove: 2,
            self.add_character: 4,
            self.start_early: 3,
            self.move: 40,
            self.resign: 2,
            self.quit: 3,
            self.play_again: 5,
            self.change_game: 2,
            self.ask_for_seat: 1,
            self.agree_clock: 1,
            self.talk: 1,
        }

    async def any(self):
        """Returns the act's name."""
        (act,) = self.rng.choices([*self.weights], [*self.weights.values()])
        try:
            self.done[act.__name__] += bool(await act())
        except (Refused, Stale) as refusal:
            self.refused[act.__name__, type(refusal).__name__] += 1
        return act.__name__

    async def open(self):
        if len(await self._rounds("offered", "open")) >= self._tables:
            return None
        rng = self.rng
        terms = self._terms(rng.choice(_FOR_SEVERAL * 3 + _GAMES))
        seats = rng.choice([GAMES[terms.game].most_seats, 2, 3, 4, 5, 6])
        seats = min(seats, GAMES[terms.game].most_seats)
        terms = replace(terms, seats=seats, best_of=terms.best_of if seats == 2 else 1)
        terms = replace(terms, is_public=rng.random() < 0.5, is_live=rng.random() < 0.6)
        return await self._write(offers.open_table, self._anyone(), terms)

    async def challenge(self):
        if len(await self._rounds("offered", "open")) >= self._tables:
            return None
        whom, terms = self.rng.choice([None, self._anyone().player]), self._terms()
        return await self._write(offers.challenge, self._anyone(), terms, whom, self.hall.dice)

    async def sit(self):
        if row := await self._any_round("offered"):
            caller = self._one_of(row.awaited) or self._anyone()
            await self._write(parties.admit, row.party, caller.player)
            return await self._write(sitting.sit, caller, row.id, self.hall.dice)
        return None

    async def stand_up(self):
        row, caller = await self._seated_at("offered")
        return caller and await self._write(sitting.leave, caller, row.id, self.hall.dice)

    async def remove(self):
        row, host = await self._host()
        if host:
            number = self.rng.randrange(len(row.seats))
            return await self._write(sitting.remove, host, row.id, number, row.seats[number])
        return None

    async def add_character(self):
        row, host = await self._host()
        what = self.rng.choice(LEVELS), self.hall.dice
        return host and await self._write(sitting.add_character, host, row.id, *what)

    async def start_early(self):
        row, host = await self._host()
        return host and await self._write(sitting.start_early, host, row.id, self.hall.dice)

    async def move(self):
        if table := await self._to_move():
            return await table.play(random_move(table.played, self.rng))
        return None

    async def quit(self):
        table = await self._to_move()
        return table and "quit" in table.played.legal_moves() and await table.play("quit")

    async def resign(self):
        row, caller = await self._seated_at("open")
        return caller and await self._write(moves.resign, caller, row.id, self.hall.dice)

    async def play_again(self, game=None):
        """Perhaps from a round that the others have long since left."""
        row, caller = await self._seated_at("done")
        if caller is None:
            return None
        terms = (await self._table(caller, row)).terms
        terms = replace(terms, game=game, best_of=1) if game else terms
        return await self._write(offers.play_again, caller, row.party, terms, self.hall.dice)

    async def change_game(self):
        return await self.play_again(self.rng.choice(_GAMES))

    async def ask_for_seat(self):
        row = await self._any_round("open")
        return row and await self._write(
            parties.set_waiting, row.party, self._anyone().player, True
        )

    async def agree_clock(self):
        row = await self._any_round("open")
        for caller in self._among(row.players if row else ()):
            table = await self._table(caller, row)
            await turn_clocks.ask_for(table, turn_clocks.terms_at(table))
        return row

    async def talk(self):
        row, caller = await self._seated_at("offered", "open", "done")
        if caller:
            await (await self._table(caller, row)).say("Good luck")
        return caller

    async def look_round(self):
        """All that the lobby and the tables would read."""
        read = self.hall.store.read
        await read(seating.open_offers, 9)
        for caller in self.callers:
            for listing in (seating.tables_of, seating.results, seating.refused):
                for table in await read(listing, caller.player):
                    await read(party_news.read, caller.player, table.party.id)

    def _terms(self, game=None):
        stake, best_of = self.rng.choice(STAKES), self.rng.choice([1, 1, 3, 5])
        return offers.Terms(game or self.rng.choice(_GAMES), stake=stake, best_of=best_of)

    async def _write(self, operation, *arguments):
        await self.hall.store.write(operation, *arguments)
        return True

    async def _rounds(self, *states):
        where = f"WHERE kind = 'live' AND state IN ({', '.join('?' * len(states))})"
        return await self.hall.store.read(rows.select, f"{where} ORDER BY id DESC LIMIT 9", *states)

    async def _any_round(self, *states):
        return self.rng.choice(await self._rounds(*states) or [None])

    async def _seated_at(self, *states):
        row = await self._any_round(*states)
        return row, row and self._one_of(row.players)

    async def _host(self):
        if row := await self._any_round("offered"):
            party = await self.hall.store.read(parties.get, row.party)
            return row, self._one_of([parties.host_at(party, row)])
        return None, None

    async def _to_move(self):
        waiting = [row for row in await self._rounds("open") if self._among(row.awaited)]
        if not waiting:
            return None
        row = self.rng.choice(waiting)
        table = await self._table(self._one_of(row.awaited), row)
        return table if table.state == "open" and table.seating.my_move else None

    async def _table(self, caller, row):
        store = self.hall.store
        if (found := await store.read(seating.for_player, caller.player, row.id)) is None:
            raise Stale
        return await LiveTable.sit_down(found, self.hall.dice, store, caller)

    def _anyone(self):
        return self.rng.choice(self.callers)

    def _among(self, players):
        return [caller for caller in self.callers if caller.player in players]

    def _one_of(self, players):
        return self.rng.choice(self._among(players) or [None])
