"""Calls and players by day, who comes back, and a player's last addresses."""

import json
import re
import time
from types import SimpleNamespace

import pytest

from door.features.attendance import service, store
from door.features.attendance.service import Returns
from tests.features.moderation.test_menu import edit, press, sysop_at_desk
from tests.support.skill.cup import MONDAY
from tests.support.spares import call_from


@pytest.fixture
def settings():
    return '[hall]\ntimezone = "Pacific/Auckland"\n[sysop_menu]\naccounts = ["Boss"]'


@pytest.fixture
def start_time():
    return MONDAY


async def calls(hall, *names, address="203.0.113.9"):
    for name in names:
        hall.clock.advance(seconds=60)
        await hall.tables.hang_up(await call_from(hall, name, address))


async def counts(hall, days=14):
    found = await hall.store.read(service.read, days)
    return [(day.calls, day.guest_calls, day.players, day.newcomers) for day in found.days]


async def test_each_day_counts_every_call_and_each_player_once(hall):
    await calls(hall, "Ann", "Bob", "Ann")
    await calls(hall, "Ann", address="198.51.100.4")
    await hall.pass_days(2, called=False)
    await calls(hall, "Bob", "Cy")
    assert await counts(hall) == [(4, 0, 2, 2), (0, 0, 0, 0), (2, 0, 2, 1)]
    assert await counts(hall, 2) == [(0, 0, 0, 0), (2, 0, 2, 1)]
    hall.sysop.ok("delete", "Bob", "--yes")
    hall.sysop.ok("start-afresh", "--yes")
    assert (await counts(hall))[0] == (4, 0, 2, 2)


async def test_a_guest_is_a_call_and_becomes_a_player_by_signing_up(hall):
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\r", "Your name")
    await guest.type("guest\r", "Pick a game")
    assert await counts(hall) == [(1, 1, 0, 0)]
    await guest.type("ce", "Your name")
    await guest.type("Pip\r", "Sign up")
    await guest.type("y", "Choose a password")
    await guest.type("open sesame\r", "again")
    await guest.type("open sesame\r", "recovery code")
    await hall.store.written()
    assert await counts(hall) == [(1, 0, 1, 1)]


async def test_who_has_come_back(hall):
    await calls(hall, "Old", "Gone")
    await hall.pass_days(31)
    await calls(hall, "Once", "Twice", "Once")
    await hall.pass_days(7)
    await calls(hall, "Old", "Twice", "Today")
    found = await hall.store.read(service.read)
    assert found.returns == Returns(3, 2, newcomers_this_month=2, newcomers_returned=1)
    assert [each.name for each in found.last_callers] == ["Today", "Twice", "Old", "Once", "Gone"]


async def test_a_clock_that_was_fast_leaves_its_calls_in_today(hall):
    await calls(hall, "Ann")
    await hall.pass_days(3, called=False)
    await calls(hall, "Bob")
    hall.clock.advance(-3)
    hall.sysop.ok("fix-clock", "--yes")
    assert await counts(hall) == [(2, 0, 2, 2)]


async def test_show_gives_the_last_few_addresses_for_a_month(hall):
    def shown(name="Ann"):
        return re.findall(r"Address +(\S+), by telnet, last on \d", hall.sysop.ok("show", name))

    for last in (1, 2, 3, 4, 5, 6, 3):
        await calls(hall, "Ann", address=f"203.0.113.{last}")
    assert shown() == [f"203.0.113.{last}" for last in (3, 6, 5, 4, 2)]
    await calls(hall, "Twin", address="203.0.113.2")
    assert re.search("Linked +Twin, by an address", hall.sysop.ok("show", "Ann"))
    hall.sysop.ok("merge", "Twin", "Ann", "--yes")
    assert shown()[0] == "203.0.113.2"
    await hall.pass_days(store.ADDRESS_DAYS + 1)
    assert hall.query("SELECT * FROM last_calls") == []


async def test_the_command_draws_it_and_gives_it_as_json(hall, monkeypatch):
    monkeypatch.setattr(
        "door.db.connect.time", SimpleNamespace(**vars(time) | {"time": hall.clock})
    )
    assert "0 players called in the last 7 days" in hall.sysop.ok("stats")
    await hall.store.write(store.count, store.Day("2020-01-01", 1))
    await calls(hall, "Ann", "Ann", "Ann", "Bob")
    out = hall.sysop.ok("stats")
    assert re.search(r" 4 +0 +2 +2  #{18}\.{18}\n", out) and re.search(r"Last callers.*\nBob", out)
    found = json.loads(hall.sysop.ok("stats", "--json", "--days", 3))
    assert [day["calls"] for day in found["days"]] == [0, 0, found["calls"]]
    assert found["returns"]["players_this_week"] == 2
    assert found["last_callers"][0]["at"].endswith("+00:00")


@pytest.mark.parametrize(
    ("terminal", "bar"),
    [({}, r" 4 +2 ■{8}·{8}"), ({"terminal": "dumb", "answers": False}, r": 4 calls, 2 players\.")],
)
async def test_the_sysops_menu_draws_it(hall, terminal, bar):
    await calls(hall, "Ann", "Ann", "Ann")
    boss = await sysop_at_desk(hall, **terminal)
    await boss.type("s", bar)
    await boss.see(r"2 players called[\s\S]*Last callers[\s\S]*Ann")
    await boss.type("\r", "Your order")


async def test_the_player_editor_has_a_page_for_the_facts_that_do_not_fit(hall):
    for last in range(1, 6):
        await calls(hall, "Ann", address=f"203.0.113.{last}")
    boss = await sysop_at_desk(hall)
    await edit(boss, "Ann")
    assert "203.0.113.1" not in boss.text
    await press(boss, "f", r"Address: 203\.0\.113\.1,")
