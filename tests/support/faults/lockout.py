"""Another program keeps the database locked, under a server and doors with callers on."""

import asyncio
import os
from collections import defaultdict
from contextlib import contextmanager
from time import monotonic

from door.call.asking import NOT_SAVED
from tests.support.caller import F3
from tests.support.clock import MARCH_10_2030
from tests.support.installed import bet, install_hall

_SCREENS = {
    "s": "(?i)high scores",
    "l": "Your choice",
    "r": "(?i)your record",
    "d": "Press any key to roll",
    "h": "Press Enter",
    "5": "Your bet",
}


class Timings(defaultdict):
    @contextmanager
    def of(self, what):
        began = monotonic()
        yield
        self[what].append(monotonic() - began)


async def lock_out(folder, seconds):
    """Asserts that nobody loses their call or their money. Returns how long things took."""
    timings = Timings(list)
    async with install_hall(folder, MARCH_10_2030) as installed:
        server, closing = await installed.serve(), await installed.serve()
        staying, leaving = await installed.by_door("Ash"), await installed.by_door("Bo")
        bettors = {"Ash": staying.caller, "Cy": await installed.at_the_menu(server, "Cy")}
        browser = await installed.at_the_menu(server, "Di")
        dismissed = await installed.at_the_menu(closing, "Eve")
        everyone = bettors | {"Bo": leaving.caller, "Eve": dismissed}
        bankrolls = {name: await bet(caller) for name, caller in everyone.items()}
        bankrolls["Di"] = await _leave_a_round_to_grade(browser)
        with installed.locked():
            until = monotonic() + seconds
            await asyncio.gather(
                *(_keep_betting(caller, until, timings) for caller in bettors.values()),
                _keep_browsing(browser, until, timings),
                _hang_up_on_a_bet(leaving, timings),
                _stop_during_a_bet(closing, dismissed, timings),
            )
        assert installed.bankrolls() == bankrolls
        for name, caller in bettors.items():
            await caller.type(F3, "Pick a game")
            bankrolls[name] = await bet(caller, bankrolls[name])
        assert installed.bankrolls() == bankrolls
        assert f"is locked by process {os.getpid()}." in installed.log
        installed.sysop("check")
    return timings


async def _leave_a_round_to_grade(caller):
    await caller.no_delay()
    await caller.type("3", "Your bet")
    await caller.type("0\r", "Roll which")
    await caller.type("0", "Your bet")
    await caller.type(F3, "Pick a game")
    return 1000


async def _place_bet(caller):
    await caller.type(F3, "Pick a game")
    await caller.type("0", "Your bet")
    await caller.type("400 u", "400 u")
    caller.send("\r")


async def _keep_betting(caller, until, timings):
    while True:
        await _place_bet(caller)
        with timings.of("a caller is told that a bet did not happen"):
            await caller.see(NOT_SAVED)
        if monotonic() > until:
            return


async def _keep_browsing(caller, until, timings):
    while True:
        for key, sign in _SCREENS.items():
            with timings.of(f"the screen behind {key.upper()} opens"):
                await caller.type(key)
                await caller.until(lambda: "Pick a game" not in caller.text)
                await caller.see(sign)
            await caller.type(F3, "Pick a game")
        if monotonic() > until:
            return
        await asyncio.sleep(1)


async def _hang_up_on_a_bet(door, timings):
    await _place_bet(door.caller)
    await asyncio.sleep(0.3)
    with timings.of("a door exits after a hang-up"):
        door.cut()
        assert await door.status() == 0


async def _stop_during_a_bet(server, caller, timings):
    await _place_bet(caller)
    await asyncio.sleep(0.3)
    with timings.of("a server exits after SIGTERM"):
        server.terminate()
        await caller.see("The hall is closing")
        assert await server.wait() == 0
