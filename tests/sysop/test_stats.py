"""`sysop stats` and `sysop who`."""

import json
import re
from datetime import datetime

import pytest

from door.features.league import store as league
from door.features.league.store import Report, Timing

LEAGUE = '[league]\nbroker = "mqtt://127.0.0.1:1"\nname = "l"\nboard = "b"\nsecret = "twelve chars"'


def figures(hall):
    return json.loads(hall.sysop.ok("stats", "--json"))


async def test_an_empty_hall(hall):
    assert json.loads(hall.sysop.ok("who", "--json")) == []
    assert (figures(hall)["calls"], figures(hall)["games"], figures(hall)["league"]) == (
        0,
        [],
        None,
    )
    assert re.search("League +off", hall.sysop.ok("stats"))


async def test_calls_minutes_games_and_the_take(hall):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    for faces, bet in (("11", 70), ("34", 20), ("34", 400)):
        table = await hall.tables.play(pip, "craps", faces, f"bet {bet} pass", "roll")
    hall.sysop.ok("void", table.row.id, "disputed", "--yes")
    await hall.tables.play_out(pip, zed, await hall.tables.sit_down(pip, zed))
    await hall.tables.leave_open(pip, "yahtsee")
    hall.clock.advance(seconds=180)
    await hall.tables.hang_up(zed)
    found = figures(hall)
    expected = {"calls": 2, "minutes": 3, "on_now": 1, "players": 2, "money": 1950}
    expected |= {"rounds": 3, "open_rounds": 1, "house_take": 50}
    assert {key: found[key] for key in expected} == expected
    assert found["games"] == [
        {"game": "craps", "rounds": 2, "house_take": 50},
        {"game": "live", "rounds": 1, "house_take": 0},
    ]
    assert re.search(r"Craps +2 +\+\$50", hall.sysop.ok("stats"))


@pytest.mark.parametrize("settings", [LEAGUE])
async def test_the_leagues_state(hall):
    silent = {"name": "l", "board": "b", "other_boards": 0, "last_heard": None, "last_sent": None}
    assert figures(hall)["league"] == silent
    now = int(hall.clock())
    await hall.store.write(league.save, [Report("c", Timing(now * 1000, now), "C", "2030-01", [])])
    await hall.store.write(league.next_stamp, 0)
    state = figures(hall)["league"]
    assert datetime.fromisoformat(state["last_heard"]).timestamp() == now
    assert datetime.fromisoformat(state["last_sent"]).timestamp() >= now
    assert "l, as b, with 1 other board" in hall.sysop.ok("stats")
    assert "twelve" not in hall.sysop.ok("stats", "--json")


async def test_who_as_json(hall):
    await hall.tables.caller("Олег")
    (on,) = json.loads(hall.sysop.ok("who", "--json"))
    assert datetime.fromisoformat(on.pop("since")).tzinfo
    assert on == {"name": "Олег", "way": "telnet", "node": 3, "address": "10.0.2.7"}
