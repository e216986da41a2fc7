"""Calls that end through no choice of the caller's."""

import pytest

from door.core.rounds import house
from door.tables.games import underover
from tests.support.caller import Caller
from tests.support.hall import open_hall


async def test_sigterm_tells_each_caller_wherever_they_are_and_keeps_their_rounds(installed):
    server = await installed.serve()
    places = {
        "3400\r": "Roll which",
        "5300 1\r": "Another bet",
        "lc1200\r\r": "stands for seven days",
        "/demo\r": "The computer plays",
        "s": "(?i)high scores",
    }
    callers = [installed.keep(await Caller.dial(server.telnet))]
    await callers[0].see("Press Enter")
    for number, (keys, place) in enumerate(places.items()):
        callers.append(await installed.at_the_menu(server, f"Pip{number}"))
        await callers[-1].type(keys, place)
    server.terminate()
    for caller in callers:
        await caller.see("The hall is closing")
    assert await server.wait() == 0
    assert "without waiting" not in installed.log
    assert sorted(installed.bankrolls().values()) == [600, 700, 800, 1000, 1000]
    assert installed.query("SELECT count(*) FROM calls") == [(0,)]
    installed.sysop("check")


@pytest.mark.parametrize(
    ("owner", "name", "left"),
    [(underover.UnderOverScreen, "narrate", 600), (house, "settle", 1000)],
    ids=["while showing a loss", "part-way through saving it"],
)
async def test_a_bug_ends_that_call_alone(tmp_path, monkeypatch, caplog, owner, name, left):
    async with open_hall(tmp_path) as hall:
        unlucky, other = await hall.call("Pip"), await hall.call("Zed")
        hall.dice.line_up("65 444")
        await other.type("9", "Your bet")
        await unlucky.type("0", "Your bet")
        with monkeypatch.context() as bug:
            bug.setattr(owner, name, lambda *_: 1 / 0)
            await unlucky.type("400 u\r", "Sorry, something went wrong")
            await unlucky.dropped()
        assert "A fault ended the call of Pip" in caplog.text and "ZeroDivisionError" in caplog.text
        assert b"ZeroDivisionError" not in unlucky.raw
        await other.type("10 4\r", r"You win \$30")
        await (await hall.call("Pip")).see(rf"\${left:,}")
