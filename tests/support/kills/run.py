"""One hall, its callers playing flat out, and its processes being killed."""

import asyncio
import random
import signal
from collections import Counter
from dataclasses import dataclass
from itertools import cycle

from tests.support.clock import DAY, MARCH_10_2030
from tests.support.faults.fast_caller import send
from tests.support.installed import install_hall
from tests.support.kills.books import MONEY, POTS_OF_SIX, check_books
from tests.support.kills.friends import FRIENDS, Friend
from tests.support.kills.regulars import BROKE, CUP, DAILY, HOUSE, LADDER, LIVE, Regular
from tests.support.kills.served import ServedCalls
from tests.support.kills.tally import Tally
from tests.support.kills.tripwire import MOVE, PARTY_WIRES, WIRES
from tests.support.menu import QUIT

_SETTINGS = """
[tables]
win_cap = 1000000
turn_seconds = 30
call_back_seconds = 0
live_turn_seconds = 12
[time]
minutes_per_day = 0
[limits]
input_bytes_per_second = 65536
[server]
callers_per_process = 1
"""
_AT_DOORS = {"Ash": HOUSE, "Bo": LADDER, "Cy": CUP, "Di": CUP, "Eve": BROKE, "Flo": DAILY}
_AT_DOORS |= {"Gus": LIVE, "Hal": LIVE, "Ivy": LIVE, "Max": LADDER}
_SERVED = {"Jo": LIVE, "Kit": LADDER, "Lou": HOUSE}
_FRIENDS_AT_DOORS = "Ash", "Bo", "Cy", "Di"
_BESIDE_WORKERS = ("Gus",)  # or a worker, which is slow to start, would seldom be the victim
_KILLS_A_DAY, _DAYS_A_SEASON = 25, 6
_SECONDS_A_KILL = 2  # on the hall's clock, so that turn clocks run out


@dataclass(frozen=True)
class Plan:
    turner: str  # of the season: the calendar, or the sysop
    resets: bool  # whether the bankrolls then start afresh
    workers: bool = False  # which keep the real date, so the days do not pass
    fresh: float = 0.015  # the share of doors that are not forked
    friends: bool = False  # seven callers who play only at tables of six, instead of the regulars


def _regulars(rng):
    habits = _AT_DOORS | _SERVED
    return {name: Regular(name, random.Random(rng.random()), habits[name]) for name in habits}


def _friends(rng):
    codes, names = [], (*_FRIENDS_AT_DOORS, *_SERVED)
    return {
        name: Friend(name, random.Random(rng.random()), codes, is_host=name == names[0])
        for name in names
    }


class KillRun:
    def __init__(self, launcher, hall, rng, plan, kills):
        self.launcher, self.hall, self.rng, self.plan, self.kills = launcher, hall, rng, plan, kills
        self.callers = _friends(rng) if plan.friends else _regulars(rng)
        self.tally = Tally()
        self._turns = Counter()  # of the season
        self._worker_dies = cycle([True, True, True, False])  # or else it outlives its server

    async def play(self):
        await self.call_and_leave(self.callers["Ash"])  # or the sysop would have no season to end
        async with asyncio.TaskGroup() as lanes:
            for name in self._at_doors:
                lanes.create_task(self._repeat(self._door, self.callers[name]))
            lanes.create_task(self._repeat(self._server))
            lanes.create_task(self._repeat(self._season))
        self._count_seasons()

    @property
    def _at_doors(self):
        if self.plan.friends:
            return _FRIENDS_AT_DOORS
        return _BESIDE_WORKERS if self.plan.workers else _AT_DOORS

    @property
    def _over(self):
        """Friends go on until a pot of six has been paid, or there would be little to check."""
        if self.tally.kills < self.kills:
            return False
        return not self.plan.friends or bool(self.hall.query(f"SELECT 1 FROM {POTS_OF_SIX}"))

    async def _repeat(self, life, *details):
        while not self._over:
            await life(*details)

    async def _after_kills(self, count):
        due = self.tally.kills + count
        while not self._over and self.tally.kills < due:
            await asyncio.sleep(0.05)

    async def call_and_leave(self, caller, keys=""):
        drop_file = self.hall.drop_file_for(caller.name, False)
        door = await self.launcher.fork(self.hall, "door", drop_file)
        send(door.line, f"\r{keys}{QUIT}")
        await caller.hear_out(door.line)
        await door.status()

    def _wire(self):
        return {"seed": self.rng.random(), "wires": PARTY_WIRES if self.plan.friends else WIRES}

    async def _kill(self, victim, kind, script, doing):
        """When the script ends, or sooner if the process trips a wire."""
        tasks = playing, tripping = [asyncio.create_task(job) for job in (script, victim.tripped())]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        victim.kill()
        wire = tripping.result() if tripping.done() else ""
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        if not playing.cancelled():
            playing.result()
        status = await victim.status()
        if status in (-signal.SIGKILL, None):  # a worker's is for its server to know
            self.tally.count(kind, doing() if wire in ("", MOVE) else wire, victim, bool(wire))
            if not self.plan.workers:
                self.hall.advance(_SECONDS_A_KILL / DAY)
        elif status:
            self.tally.faults.append(f"Exit status {status} from: {kind}.")
        return status

    async def _door(self, caller):
        words = self.hall, "door", self.hall.drop_file_for(caller.name, False)
        if self.rng.random() < self.plan.fresh:
            kind, door = "a door, started afresh", await self.launcher.start_afresh(*words)
        else:
            kind, door = "a door", await self.launcher.fork(*words, wire=self._wire())
        caller.ring()
        await self._kill(door, kind, self._call(caller, door), lambda: caller.doing)
        await caller.hear_out(door.line)

    async def _call(self, caller, door):
        when = self.rng.choice(["playing"] * 18 + ["starting", "leaving"])
        if when == "starting":
            await asyncio.sleep(self.rng.uniform(0, 0.05))
            return
        most = 30 if caller.habit in (LIVE, FRIENDS) else 16
        await caller.play(door.line, self.rng.randint(2, most))
        if when == "leaving":
            send(door.line, f"\x15{QUIT}")
        # About as long as the bulletins, or a move, take.
        await asyncio.sleep(self.rng.uniform(0, 0.1 if when == "leaving" else 0.003))

    async def _server(self):
        words = self.hall, "serve", "--port", 0, "--rlogin-port", 0
        server = await self.launcher.fork(*words, wire=None if self.plan.workers else self._wire())
        calls = await ServedCalls.to(server, self.rng, 4 if self.plan.friends else 0.5)
        callers = [self.callers[name] for name in self.rng.sample([*_SERVED], len(_SERVED))]
        workers = await calls.start_worker(self.hall, callers[0]) if self.plan.workers else []
        calls.dial(callers)
        if workers and next(self._worker_dies):
            script = calls.play(aimed_at=(worker := workers.pop()))
            await self._kill(worker, "a server's worker", script, lambda: "serving several")
        doing = FRIENDS if self.plan.friends else "serving several"
        await self._kill(server, "the server", calls.play(), lambda: doing)
        await calls.hear_out()
        for orphan in workers:
            await orphan.status()  # it leaves by itself
        if self.plan.friends:  # now and then for long enough that its callers miss their turns
            await self._after_kills(self.rng.choice([0, 0, 8]))
        elif not self.plan.workers:
            await self._after_kills(_KILLS_A_DAY)

    async def _season(self):
        """Whichever process next writes turns the day, and all of them race to."""
        for _ in range(self.rng.randint(1, 2 * _DAYS_A_SEASON)):
            await self._after_kills(
                self.rng.randint(1, 5 if self.plan.workers else 2 * _KILLS_A_DAY)
            )
            if not self.plan.workers and not self._over:
                self.hall.advance(1)
        if self._over:
            return
        if self.plan.turner == "calendar":
            self.hall.advance(28)
        else:
            await self._end_season()

    async def _end_season(self):
        status = -signal.SIGKILL
        while status and not self._over:
            words = self.hall, "sysop", "end-season", "--yes"
            sysop = await self.launcher.fork(*words, wire=self._wire())
            with sysop.line:
                self._turns["begun"] += 1
                kind, script = "sysop end-season", asyncio.Event().wait()
                status = await self._kill(sysop, kind, script, lambda: "a season's end")
        self._turns["promised"] += status == 0

    def _count_seasons(self):
        months = [month for (month,) in self.hall.query("SELECT month FROM seasons")]
        self.tally.found["seasons ended"] += len(months) - 1
        by_sysop = len(months) - len(set(months))  # the others each began a month
        if not self._turns["promised"] <= by_sysop <= self._turns["begun"]:
            self.tally.faults.append(f"The seasons are {months}, but the sysop {self._turns}.")


async def run_kills(launcher, folder, seed, plan, kills):
    """Returns the run, with its tally complete. A few more than `kills` may be under way."""
    async with install_hall(folder, None if plan.workers else MARCH_10_2030) as hall:
        processes = f"processes = {2 if plan.workers else 1}\n"
        hall.configure(_SETTINGS + processes + MONEY % str(plan.resets).lower())
        hall.list_loopback()
        run = KillRun(launcher, hall, random.Random(seed), plan, kills)
        await run.play()
        await check_books(launcher, hall, run.callers.values(), plan.resets, run.tally)
    return run
