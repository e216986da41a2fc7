"""A few well-behaved callers, in a process of their own, whose replies are timed."""

import asyncio
import multiprocessing
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from itertools import cycle
from multiprocessing.sharedctypes import Synchronized
from typing import NamedTuple

import uvloop

from benchmarks.nuisance.lines import Rlogin
from benchmarks.rig import Served, cpu_seconds
from door.base.share import BURST, SHARE

_CALLERS, _PERIOD = 3, 0.1  # seconds between one caller's keys, half of which are moves
_LONGEST_BURST = 3.0  # seconds; a caller who takes longer to spend it is near their share anyway


class Harm(NamedTuple):
    slowest: float  # of the others' replies, in seconds
    share: float  # of a core


class Bystanders:
    def __init__(self, hall: Served) -> None:
        context = multiprocessing.get_context("spawn")
        self._hall, self._own_share = hall, 0.0
        self._slowest, self._seated = context.Value("d", 0.0), context.Value("i", 0)
        arguments = hall, self._slowest, self._seated
        self._process = context.Process(target=_run, args=arguments, daemon=True)

    @classmethod
    @asynccontextmanager
    async def at(cls, hall: Served) -> AsyncIterator["Bystanders"]:
        others = cls(hall)
        others._process.start()
        try:
            while others._seated.value < _CALLERS:
                others.slowest()
                await asyncio.sleep(0.1)
            others._own_share = await others._share_over(2)
            yield others
        finally:
            others._process.kill()

    def slowest(self) -> float:
        """Since this was last asked."""
        assert self._process.is_alive(), "a bystander was dropped"
        with self._slowest.get_lock():
            slowest, self._slowest.value = self._slowest.value, 0.0
        return slowest

    async def suffer(self, nuisance: Awaitable[None], seconds: float) -> Harm:
        """Replies are timed throughout, but the share only once its burst has been spent."""
        self.slowest()
        task = asyncio.ensure_future(nuisance)
        try:
            await self._outlast_burst()
            share = await self._share_over(seconds)
            if task.done():
                task.result()
            return Harm(self.slowest(), share)
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def _outlast_burst(self) -> None:
        spent = elapsed = 0.0
        while spent < 1.5 * BURST + SHARE * elapsed and elapsed < _LONGEST_BURST:
            spent, elapsed = spent + 0.25 * await self._share_over(0.25), elapsed + 0.25

    async def _share_over(self, seconds: float) -> float:
        """Of a core, that the server uses beyond what the bystanders take."""
        before, began = cpu_seconds(self._hall.pid), time.monotonic()
        await asyncio.sleep(seconds)
        used = cpu_seconds(self._hall.pid) - before
        return max(0.0, used / (time.monotonic() - began) - self._own_share)


class _Bystander(Rlogin):
    async def play(self, slowest: Synchronized, seated: Synchronized) -> None:
        await self.come_in()
        await self.press("6")
        assert "yourbet" in self.seen
        seated.value += 1
        self._hear = lambda data: self._answered.set()  # to its first byte
        for key in cycle("1\r"):
            await asyncio.sleep(_PERIOD)
            self._answered.clear()
            began = time.perf_counter()
            await self.send(key)
            await asyncio.wait_for(self._answered.wait(), 30)
            assert not self._reader_task.done()
            with slowest.get_lock():
                slowest.value = max(slowest.value, time.perf_counter() - began)


def _run(hall: Served, slowest: Synchronized, seated: Synchronized) -> None:
    async def play(number: int) -> None:
        await asyncio.sleep(number * _PERIOD / _CALLERS)
        caller = _Bystander(hall, "127.0.0.1")
        caller.name = f"Probe0{number}"
        await caller.play(slowest, seated)

    async def all_play() -> None:
        await asyncio.gather(*map(play, range(_CALLERS)))

    uvloop.run(all_play())
