"""Run by release 1.1.0, whose modules these are: plays every kind of round between callers.

Its argument is the hall's folder. It prints each kind's round, and all that the players can see.
"""

import asyncio
import json
import sys
from pathlib import Path

from door.store import seasons
from door.store.accounts import admin, merging, roster
from door.store.rounds import challenges, chat, rows, voiding

from tests.support.clock import MARCH_10_2030, Clock
from tests.support.hall import open_hall
from tests.support.live import DEAL, ask_for_clock, pass_time, play_dice21, reached

SETTINGS = """
hall.timezone = "UTC"
money.reset_each_season = true
tables.turn_seconds = 30
"""


class Evening:
    def __init__(self, hall):
        self.hall, self.tables, self.write = hall, hall.tables, hall.store.write
        self.kinds = {}

    async def pair(self, *names):
        self.callers = [await self.tables.caller(name) for name in names]
        return self.callers

    async def offer(self, kind, *, to_anyone=False, game="poker", best_of=1):
        one, other = self.callers
        terms = game, self._stake(), best_of
        self.kinds[kind] = await self.tables.offer(one, None if to_anyone else other, *terms)
        if not to_anyone:
            await self.say(one, kind)
        return self.kinds[kind]

    async def begin(self, kind, game="dice21", best_of=1):
        self.hall.dice.faces.clear()
        self.hall.dice.line_up(DEAL)
        round_id = await self.offer(kind, game=game, best_of=best_of)
        await (await self.tables.seat(self.callers[1], round_id)).accept()
        await self.say(self.callers[1], kind)
        return round_id

    async def say(self, caller, kind):
        self.hall.clock.advance(seconds=4)
        await (await reached(self.hall, caller, self.kinds[kind])).say(f"This one is {kind}.")

    async def void(self, round_id):
        await self.write(voiding.void, await self.hall.store.read(rows.get, round_id), "A dispute")

    async def agree_clock(self, round_id):
        for caller in self.callers:
            await ask_for_clock(self.hall, caller, round_id)

    def _stake(self):
        """Each has its own, and the first is for nothing."""
        return len(self.kinds)

    async def left_too_long(self):
        await self.pair("Ann", "Bob")
        await self.begin("forfeited after a week, for nothing", "liar")
        await self.begin("forfeited after a week")
        await self.offer("unanswered")
        await self.hall.pass_days(8)
        await self.begin("lapsed")
        await play_dice21(self.hall, self.callers, await self.begin("a lapsed match", best_of=3), 0)
        await self.write(seasons.end_season)

    async def ended(self):
        hall, (ann, bob) = self.hall, await self.pair("Ann", "Bob")
        for game in ("liar", "poker", "high", "barbudi", "fourfivesix", "yahtsee"):
            await self.tables.play_out(ann, bob, await self.begin(f"{game}, played out", game))
        await self.write(challenges.call_off, bob, await self.offer("declined"))
        await self.write(challenges.call_off, ann, await self.offer("withdrawn"))
        to_anyone = await self.offer("withdrawn from anyone", to_anyone=True, best_of=3)
        await self.write(challenges.call_off, ann, to_anyone)
        await self.write(challenges.resign, ann, await self.begin("resigned"))
        await (await reached(hall, ann, await self.begin("quit", "yahtsee"))).play("quit")
        await self.agree_clock(await self.begin("forfeited by the clock"))
        await pass_time(hall, 40)
        await self.void(await self.begin("void while open"))
        await self.void(await self.tables.play_out(ann, bob, await self.begin("void")))

    async def matches(self):
        hall, pair = self.hall, await self.pair("Cy", "Di")
        for kind, winners in {
            "a match won": (0, 1, 1),
            "a match resigned": (0,),
            "a void match": (1, 1),
            "an open match with a clock": (1,),
        }.items():
            round_id = await self.begin(kind, best_of=3)
            for winner in winners:
                await play_dice21(hall, pair, round_id, winner)
            await self.say(pair[0], kind)
        await self.write(challenges.resign, pair[1], self.kinds["a match resigned"])
        await self.void(self.kinds["a void match"])
        await self.agree_clock(round_id)

    async def with_players_who_go(self):
        await self._three_kinds(("Gus", "Eve"), "a deleted host")
        await self._three_kinds(("Eve", "Hal"), "a deleted opponent")
        for name in ("Gus", "Hal"):
            await self.write(admin.delete, (await self.tables.caller(name)).player)
        await self._three_kinds(("Ivy", "Jo"), "oneself")
        await self._three_kinds(("Eve", "Ivy"), "a merged player")
        await self.write(merging.merge, *(each.player for each in await self.pair("Ivy", "Jo")))

    async def _three_kinds(self, names, whom):
        pair = await self.pair(*names)
        await self.tables.play_out(*pair, await self.begin(f"played out with {whom}"))
        await self.begin(f"begun with {whom}")
        await self.offer(f"offered with {whom}")

    async def waiting(self):
        await self.pair("Ann", "Bob")
        await self.offer("offered to one")
        await self.offer("offered to anyone", to_anyone=True, game="yahtsee")
        await self.offer("a match offered", game="barbudi", best_of=5)
        for game in ("liar", "poker", "high", "yahtsee"):
            await self.begin(f"{game}, open", game)


def as_seen(tx):
    seen = []
    for row in rows.select(tx, "WHERE kind = 'live' ORDER BY id"):
        for player in dict.fromkeys(filter(None, (row.player0, row.player1))):
            table = challenges.seating(tx, player, row.id)
            seen.append(
                {
                    "round": [row.id, row.state, row.record, row.held],
                    "player": player,
                    "seat": table.seat,
                    "other": table.other,
                    "to move": table.my_move,
                    "net": (row.net or 0) * (1 - 2 * table.seat),
                    "match": table.match and [table.best_of, *table.match.before.won],
                    "due": table.clock and table.clock.due,
                    "forfeit": table.forfeit,
                    "chat": [[line.player, line.text] for line in chat.latest(tx, row.id, 30)],
                }
            )
    money = {each.name: [each.bankroll, each.staked] for each in roster.everyone(tx)}
    return {"seen": seen, "money": money, "at": tx.now}


async def main(folder):
    async with open_hall(folder, SETTINGS, clock=Clock(MARCH_10_2030, stopped=True)) as hall:
        evening = Evening(hall)
        await evening.left_too_long()
        await evening.ended()
        await evening.with_players_who_go()
        await evening.waiting()
        await evening.matches()
        hall.sysop.ok("check")
        print(json.dumps({"kinds": evening.kinds, **await hall.store.read(as_seen)}))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
