"""One hall, its callers playing flat out, and its processes being killed at random moments."""

import asyncio
import os
import random
import signal
import socket
from collections import Counter
from contextlib import suppress

from tests.support.clock import MARCH_10_2030
from tests.support.faults.books import check_books
from tests.support.faults.fast_caller import FastCaller, send
from tests.support.installed import install_hall
from tests.support.menu import QUIT

START = 10**9  # nobody runs short, so nobody is topped up
SETTINGS = f"""
[money]
start = {START}
max_bet = 1000000
rounds_per_day = 0
reset_each_season = %s
[tables]
win_cap = {START}
[limits]
input_bytes_per_second = 65536
"""
# Who turns the season, and whether the bankrolls then start afresh.
SEASON_ENDINGS = [(turner, resets) for resets in (False, True) for turner in ("calendar", "sysop")]
_DOORS, _SERVED = 3, 3  # callers at once
_KILLS_A_SEASON = 8


class KillRun:
    def __init__(self, installed, rng, kills, turner):
        self.installed, self.rng, self.kills, self.turner = installed, rng, kills, turner
        names = ("Ash", "Bo", "Cy", "Di", "Eve", "Flo")
        self.callers = [FastCaller(name, random.Random(rng.random())) for name in names]
        self.counts = Counter()
        self.faults = []
        self._playing = {}  # each process with a caller on it, and what kind it is
        self._killed = set()

    async def play(self):
        # The hall is founded first, or the sysop would have no season to end.
        await self._door(self.callers[0], "playing")
        async with asyncio.TaskGroup() as lanes:
            for caller in self.callers[:_DOORS]:
                lanes.create_task(self._repeat(self._door, caller))
            lanes.create_task(self._repeat(self._server))
            lanes.create_task(self._repeat(self._season))
        self._count_seasons()

    @property
    def _over(self):
        return len(self._killed) >= self.kills

    async def _repeat(self, life, *details):
        while not self._over:
            await life(*details)

    async def _kill(self, process, what):
        with suppress(ProcessLookupError):
            if process.returncode is None:
                os.kill(process.pid, signal.SIGKILL)  # kill() could reap it behind asyncio's back
        if await process.wait() not in (0, -signal.SIGKILL):
            self.faults.append(f"Exit status {process.returncode} from: {what}.")
        elif process.returncode and process not in self._killed:
            self._killed.add(process)
            self.counts[what] += 1

    async def _door(self, caller, when=None):
        when = when or self.rng.choice(["playing"] * 8 + ["starting", "leaving"])
        process, line = await self.installed.plain_door(caller.name)
        if when == "starting":
            await asyncio.sleep(self.rng.uniform(0.05, 0.6))
        else:
            await caller.play(line, 1)
            self._playing[process] = "door"
            await caller.play(line, self.rng.randint(3, 40))
            if when == "leaving":
                send(line, f"\x15{QUIT}")
            # About as long as the bulletins, or a move, take.
            await asyncio.sleep(self.rng.uniform(0, 0.1 if when == "leaving" else 0.003))
            del self._playing[process]
        await self._kill(process, f"door, {when}")
        await caller.hear_out(line)

    async def _server(self):
        process = await self.installed.serve()
        lines = {each: _rlogin(process.rlogin, each.name) for each in self.callers[-_SERVED:]}
        await asyncio.gather(*(each.play(line, 1) for each, line in lines.items()))
        self._playing[process] = "server"
        calls = [
            asyncio.create_task(each.play(line, self.rng.randint(5, 60)))
            for each, line in lines.items()
        ]
        await asyncio.wait(calls, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.sleep(self.rng.uniform(0, 0.003))
        del self._playing[process]
        await self._kill(process, "server, playing")
        await asyncio.gather(*calls)
        for each, line in lines.items():
            await each.hear_out(line)

    async def _season(self):
        due = len(self._killed) + self.rng.randint(1, _KILLS_A_SEASON)
        while not self._over and (len(self._killed) < due or not self._playing):
            await asyncio.sleep(0.02)
        if not self._over:
            await (self._turn_calendar() if self.turner == "calendar" else self._end_season())

    async def _turn_calendar(self):
        """Whichever process writes next turns the season, so kill the one that holds the lock."""
        before, attempts = self._months(), self.rng.randint(0, 2)
        self.installed.advance(31)
        self.counts["turns begun"] += 1
        while not self._over:
            await asyncio.sleep(self.rng.uniform(0, 0.05))
            writer = next(filter(self.installed.is_writing, self._playing), None)
            if self._months() != before:
                self.counts["turns promised"] += 1
                return
            if writer and attempts:
                attempts -= 1
                await self._kill(writer, f"{self._playing[writer]}, turning the season")

    async def _end_season(self):
        command = self.installed.command("sysop", "end-season", "--yes")
        process = await self.installed.start(command, stdout=asyncio.subprocess.DEVNULL)
        self.counts["turns begun"] += 1
        if self.rng.random() < 0.7:
            while process.returncode is None and not self.installed.is_writing(process):
                await asyncio.sleep(0.001)
            await asyncio.sleep(self.rng.choice([0, 0, 0.001, 0.003]))
            await self._kill(process, "sysop, ending the season")
        self.counts["turns promised"] += await process.wait() == 0

    def _months(self):
        return [month for (month,) in self.installed.query("SELECT month FROM seasons")]

    def _count_seasons(self):
        months = self._months()
        turns = self.counts["seasons"] = len(months) - 1
        least, most = self.counts.pop("turns promised", 0), self.counts.pop("turns begun", 0)
        if not least <= turns <= most:
            self.faults.append(f"{turns} seasons ended, and not {least} to {most}.")
        if self.turner == "calendar" and len(set(months)) < len(months):
            self.faults.append(f"A month had two seasons: {months}.")


def _rlogin(port, name):
    line = socket.create_connection(("127.0.0.1", port))
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    line.sendall(f"\0{name}\0{name}\0dumb/38400\0".encode())
    line.setblocking(False)
    return line


async def run_kills(folder, seed, kills, turner, resets):
    """Returns the run, with its faults and counts complete."""
    async with install_hall(folder, MARCH_10_2030) as installed:
        installed.configure(SETTINGS % str(resets).lower())
        run = KillRun(installed, random.Random(seed), kills, turner)
        await run.play()
        faults, counts = await check_books(installed, run.callers, START, resets)
    run.faults += faults
    run.counts.update(counts)
    return run
