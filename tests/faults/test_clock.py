"""A clock that is set back, and then runs on over the same days."""

import json
import re

import pytest

from door.core import arrivals
from tests.support.caller import F3
from tests.support.clock import MARCH_10_2030, Clock
from tests.support.hall import open_hall

# Each thing that the calendar does.
BOOKS = (
    "SELECT day, season FROM hall",
    "SELECT id, month, ended FROM seasons",
    "SELECT * FROM fame",
    "SELECT * FROM dailies",
    "SELECT * FROM ledger",
    "SELECT id, state FROM rounds",
    "SELECT * FROM news",
)


async def visit(caller):
    """Every screen that turns the calendar."""
    for key, sign in (("l", "Your choice"), ("s", "(?i)high scores")):
        await caller.type(key, sign)
        await caller.type(F3, "Pick a game")
    await caller.type("d", "You gave up today's card")
    await caller.type(F3, "Pick a game")


async def test_nothing_happens_twice(installed):
    installed.configure("money.reset_each_season = true")
    server = await installed.serve()
    pip, zed = [await installed.at_the_menu(server, name) for name in ("Pip", "Zed")]
    await pip.challenge("liar", 300)
    await pip.to_menu()
    await pip.challenge("poker", 200, "Zed")
    await pip.see("challenge to Zed")
    await zed.no_delay()
    await zed.type("l", "dares you")
    await zed.type("1", "will play you")
    await zed.type("a", "Roll which|Waiting for")
    for caller in (pip, zed):
        await caller.hang_up()

    # A forfeit, a refund, a season, a top-up and a Daily.
    for day in range(11, 19):
        installed.query("INSERT OR IGNORE INTO days_called VALUES (?, 2e9)", f"2030-03-{day}")
    installed.advance(22)
    assert (await installed.run("bulletins"))[0] == 0
    installed.advance(1)
    make_poor(installed)
    pip = await installed.at_the_menu(server)
    await pip.see(r"the house stakes you \$99")
    await pip.no_delay()
    await pip.type("d", "any key")
    await pip.type(" 0qy", "That was today's attempt")
    await pip.type(F3, "Pick a game")
    make_poor(installed)
    assert installed.query("SELECT count(*) FROM seasons") == [(2,)]
    forfeits = [json.loads(line)["moves"][-1] for line in installed.sysop("rounds").splitlines()]
    assert forfeits[0].startswith("forfeit")
    assert installed.query("SELECT amount FROM ledger WHERE kind = 'refund'") == [(300,)]
    books = [installed.query(sql) for sql in BOOKS]

    for days in (-1, -22, 22, 1):
        installed.advance(days)
        await visit(pip)
        await pip.leave()
        server.terminate()  # so that nothing is remembered but what the database holds
        await server.wait()
        server = await installed.serve()
        pip = await installed.at_the_menu(server)
        await visit(pip)
        assert [installed.query(sql) for sql in BOOKS] == books, days
    installed.sysop("check")

    installed.advance(1)
    pip = await installed.at_the_menu(server)
    await pip.see(r"the house stakes you \$99")
    await pip.type("d", "any key")


@pytest.mark.parametrize("hours", [5, -5])
async def test_a_clock_changed_mid_call_neither_uses_nor_gives_minutes(tmp_path, hours):
    async with open_hall(
        tmp_path, clock=Clock(MARCH_10_2030), settings='hall.timezone = "UTC"'
    ) as hall:
        await hall.call()
        hall.clock.advance(seconds=120)
        await hall.store.write(arrivals.keep_alive, hall.process)
        hall.clock.advance(seconds=hours * 3600)
        assert re.search(r" 23[78] min", (await hall.call()).lines[0])


def make_poor(installed):
    change = 1 - installed.bankrolls()["Pip"]
    installed.sysop("adjust", "Pip", str(change), "a bad night")
