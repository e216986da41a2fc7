"""All that time, the sysop and the callers' lines can do to tables between callers, at random."""

from itertools import count

from door.base.ticket import Ticket
from door.core import arrivals, calendar, guests, seasons
from door.core.accounts import players
from door.core.admission import bans
from door.features.moderation import service as moderation
from door.sysop import fix_clock, merging, removal, voiding
from tests.support.live import pass_time
from tests.support.party_play.acts import CallerActs

MEMBERS, GUESTS = 7, 1


class Upheavals(CallerActs):
    def __init__(self, hall, rng):
        super().__init__(hall, rng, [])
        # To join two players, or several days, may put the rounds so far beyond one day's cap.
        self.capped_after = 0
        self._guests, self._numbers = set(), count()
        self.rare = {
            self.miss_turns: 5,
            self.call_again: 1,
            self.pass_day: 0.5,
            self.pass_week: 0.5,
            self.end_season: 0.3,
            self.void: 1,
            self.merge: 1,
            self.delete: 0.6,
            self.ban: 0.4,
            self.run_fast: 0.5,
            self.sign_up: 0.4,
        }
        self.weights |= self.rare

    async def fill_hall(self):
        while len(self._guests) < GUESTS:
            self.callers.append(await self.hall.tables.guest(f"Visitor {self._name()}"))
            self._guests.add(self.callers[-1].player)
        while len(self.callers) < MEMBERS + GUESTS:
            self.callers.append(await self.hall.tables.caller(self._name()))

    async def miss_turns(self):
        before = self._turns_missed()
        await pass_time(self.hall, self.hall.config.tables.live_turn_seconds * 2 + 4)
        return self._turns_missed() != before

    async def call_again(self):
        caller = self._member()
        await self.hall.tables.hang_up(caller)
        await pass_time(self.hall, self.rng.choice([0, 10, 40]))
        return await self._come_back(caller.player)

    async def pass_day(self):
        await self.hall.pass_days(1)
        return True

    async def pass_week(self):
        await self.hall.pass_days(7.01)
        return True

    async def end_season(self):
        return await self._write(seasons.end_season)

    async def void(self):
        if row := await self._any_round("open", "done"):
            revision, _ = await self.hall.store.read(voiding.foresee_void, row.id, "A dispute")
            return await self._write(voiding.void_as_foreseen, row.id, revision, "A dispute")
        return None

    async def merge(self):
        old, kept = self._member().player, self._member().player
        if old == kept:
            return None
        await self._write(merging.merge, old, kept)
        self.capped_after = self._last_round()
        await self._replace(old)
        return await self._come_back(kept)

    async def delete(self):
        await self._write(removal.delete, player := self._anyone().player)
        return await self._replace(player)

    async def ban(self):
        """For a few acts of the others."""
        self.callers.remove(caller := self._member())
        await self._write(_ban, caller.player)
        for _ in range(5):
            await self._callers_act()
        await self._write(bans.unban_player, caller.player)
        return await self._come_back(caller.player)

    async def run_fast(self):
        """The clock leaps ahead, callers play on, and the sysop mends it."""
        await self.hall.pass_days(days := self.rng.choice([1, 8, 8, 40]))
        for _ in range(self.rng.choice([0, 10])):
            await self._callers_act()
        self.hall.clock.advance(-days)
        await self._write(fix_clock.turn_back)
        self.capped_after = self._last_round()
        return await self._write(calendar.catch_up)

    async def sign_up(self):
        await self._write(guests.sign_up, guest := self._guests.pop(), self._name(), "a hash")
        await self._come_back(guest)
        await self.fill_hall()
        return True

    async def _callers_act(self):
        every = self.weights
        self.weights = {act: weight for act, weight in every.items() if act not in self.rare}
        await self.any()
        self.weights = every

    def _last_round(self):
        return self.hall.query("SELECT total(seq) FROM sqlite_sequence WHERE name = 'rounds'")[0][0]

    def _turns_missed(self):
        return self.hall.query("SELECT total(missed), total(left_by != '') FROM seats")

    def _name(self):
        """Each is unlike the others."""
        number = next(self._numbers)
        return "Pa" + "".join("bdfgkpstwz"[int(digit)] + "a" for digit in str(number))

    def _member(self):
        return self.rng.choice([each for each in self.callers if each.player not in self._guests])

    async def _replace(self, player):
        self.callers[:] = [caller for caller in self.callers if caller.player != player]
        self._guests.discard(player)
        await self.fill_hall()
        return True

    async def _come_back(self, player):
        ticket = Ticket("telnet", address="10.0.2.7")
        arrival = await self.hall.store.write(arrivals.begin, player, self.hall.process, ticket)
        others = [caller for caller in self.callers if caller.player != player]
        self.callers[:] = [*others, arrival.caller]
        return True


def _ban(tx, player):
    moderation.ban(tx, players.name_of(tx, player))
