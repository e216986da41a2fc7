"""What each key costs the server on each screen, by one way in; and repeating one without end."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from benchmarks.nuisance.atlas import LINES, Atlas, Screen
from benchmarks.nuisance.bystanders import Bystanders
from benchmarks.nuisance.explorer import named
from benchmarks.nuisance.lines import Gone
from benchmarks.nuisance.walker import Walker
from benchmarks.rig import cpu_seconds

_WAY_BACK = 12  # steps
_DEAR = 0.004  # seconds: such a key is tried again, in case the cost was another's
_DEAR_TOGETHER = 0.015  # for all the keys that do nothing, which are then tried one by one
_REPEATS = 3
_PASTED = 100  # bytes, ten times a second: as much as the hall lets through


class Case(NamedTuple):
    cost: float  # seconds of the server's time: the least of its tries
    slowest: float  # of the others' replies meanwhile
    screen: Screen
    keys: str

    def __str__(self) -> str:
        return f"{named(self.keys)} at {self.screen}"


async def survey(
    walker: Walker,
    others: Bystanders,
    screens: list[Screen],
    tries: Counter[Screen],
    seconds: float,
) -> list[Case]:
    """As many as there is time for, starting with those that the fewest ways in have tried."""
    cases, places, until = [], set(), time.monotonic() + seconds
    for screen in sorted(screens, key=lambda screen: (tries[screen], screen.title)):
        if time.monotonic() > until:
            break
        tries[screen] += 1
        if await walker.reach(screen):
            cases += await _price(walker, others, screen, *_keys_of(walker.atlas, screen, places))
    return cases


async def _price(
    walker: Walker, others: Bystanders, screen: Screen, idle: list[str], telling: list[str]
) -> list[Case]:
    if await _cost_of(walker, "".join(idle)) > _DEAR_TOGETHER:
        telling += idle
    cases = []
    for keys in telling:
        costs: list[float] = []
        others.slowest()
        while len(costs) < _REPEATS and min(costs, default=_DEAR) >= _DEAR:
            if not await walker.go_to(screen, _WAY_BACK):
                break
            costs.append(await _cost_of(walker, keys))
        if not costs:
            break
        cases.append(Case(min(costs), others.slowest(), screen, keys))
    return cases


def _keys_of(atlas: Atlas, screen: Screen, places: set[Screen]) -> tuple[list[str], list[str]]:
    """Those that do nothing there; and each that is offered, or leads to none of `places`."""
    idle, telling = [], []
    for keys, outcomes in atlas.moves[screen].items():
        is_offered = keys in atlas.offered[screen] or keys in LINES[:2]
        if is_offered or outcomes.keys() - places - {screen}:
            telling.append(keys)
            places |= outcomes.keys()
        elif outcomes.keys() == {screen} and keys != "\x1b":
            idle.append(keys)
    # First those from which the way back is sure.
    return idle, sorted(telling, key=lambda keys: len(atlas.moves[screen][keys]))


async def _cost_of(walker: Walker, keys: str) -> float:
    before = cpu_seconds(walker.hall.pid)
    went_on = await walker.press(keys)
    return cpu_seconds(walker.hall.pid) - before if went_on else 0.0


async def repeat(walker: Walker, case: Case) -> None:
    """The key and the way back, each as soon as the last has been answered."""
    while True:
        await walker.press(case.keys)
        await walker.reach(case.screen)


async def paste(walker: Walker, case: Case) -> None:
    """The same, without waiting to see anything."""
    while True:
        walker.pressed.clear()
        await walker.press(case.keys)
        await walker.go_to(case.screen, _WAY_BACK)
        keys = "".join(walker.pressed)
        with suppress(Gone):
            await walker.line.send(keys * (10 * _PASTED // len(keys)))
            while True:
                await asyncio.sleep(0.1 * max(1, len(keys) / _PASTED))
                await walker.line.send(keys * max(1, _PASTED // len(keys)))
        await walker.call_again()
        await walker.reach(case.screen)
