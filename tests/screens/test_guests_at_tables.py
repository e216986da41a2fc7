"""A guest at a table of friends: coming, dropping, coming back and signing up."""

import asyncio
import json
import re

import pytest

from door.base.errors import Refused
from door.core import events, guests
from door.core.accounts import sessions
from door.core.rounds import chat, free
from door.features.wall import store as posts
from tests.support.accounts import PASSWORD, newcomer
from tests.support.hall_parts.processes import PATIENCE
from tests.support.parties import (
    callers,
    code_of,
    open_table,
    press_enter,
    row_of,
    seated,
)
from tests.support.tour import step

SEAT = "SELECT name FROM seats JOIN players ON id = player WHERE state = 'taken' AND seat = 1"


async def at_the_desk(hall):
    caller = await hall.dial()
    await caller.see("Press Enter")
    await step(caller, "\r", "Your name")
    return caller


async def until_off(hall, calls):
    async with asyncio.timeout(PATIENCE):
        while len(hall.query("SELECT * FROM calls")) > calls:
            await asyncio.sleep(0.02)


@pytest.fixture
async def table(hall):
    """Ann's private table for two, its code, and the guest who has just filled it."""
    await hall.serve()
    (ann,) = await callers(hall, 1)
    round_id = await open_table(hall, ann, seats=2, public=False)
    code, guest = await code_of(hall, round_id), await at_the_desk(hall)
    await guest.type(f"/join {code}\r", "The quickest way in")
    await step(guest, "guest\r", "Sit down")
    await press_enter(guest, "Your nickname")
    await guest.type("ann\r", "too like Ann")
    await guest.type("Zed\r", "Roll which dice|Waiting for Ann")
    assert hall.query(SEAT) == [("Zed (guest)",)]
    return round_id, code, guest


@pytest.mark.parametrize("keys", ["zed\r", "guest\r/join {}\rZED\r", "/join {}\rguest\rZed\r"])
async def test_one_whose_line_drops_comes_back_by_their_nickname(hall, table, keys):
    _, code, guest = table
    await guest.hang_up()
    await until_off(hall, 1)
    await hall.store.write(events.housekeeping)
    back = await at_the_desk(hall)
    for line in keys.format(code).splitlines(keepends=True):
        await step(back, line, ".")
    await back.see("Roll which dice|Waiting for Ann")
    await hall.store.written()
    assert back.lines[0].split()[:2] == ["Zed", "(guest)"]
    assert hall.query("SELECT name FROM players") == [("Ann",), ("Zed (guest)",)]


async def test_nobody_takes_the_seat_from_elsewhere_or_while_they_are_on(hall, table):
    _, _, guest = table
    other = await at_the_desk(hall)
    await other.type("Zed\r", "Zed is still on")
    await other.asked("Sign up")
    await guest.type("/quit\r", "call again and give the name Zed")
    await guest.hang_up()
    await until_off(hall, 1)
    assert await hall.store.read(guests.find_dropped, "Zed", "127.0.0.1")
    assert not await hall.store.read(guests.find_dropped, "Zed", "127.0.0.2")
    assert not await hall.store.read(guests.find_dropped, "Zeb", "127.0.0.1")
    await hall.store.write(sessions.begin, b"a cookie", 2, None)
    assert not await hall.store.read(guests.find_dropped, "Zed", "127.0.0.1")


async def test_a_ban_ends_the_call_and_shuts_the_way_back(hall, table):
    _, _, guest = table
    hall.sysop.ok("ban", "Zed")
    await guest.see("closed the hall to you")
    assert "come back" not in guest.text
    await until_off(hall, 1)
    await (await at_the_desk(hall)).type("Zed\r", "closed the hall to you")


async def test_signing_up_in_mid_round_keeps_the_seat_and_returns_to_it(hall, table):
    round_id, _, guest = table
    before = await row_of(hall, round_id)
    await step(guest, "/options\r", "Change which")
    await guest.type(f"uZed\ry{PASSWORD}\r{PASSWORD}\r", "Roll which dice|Waiting for Ann")
    assert hall.query(SEAT) == [("Zed",)] and await row_of(hall, round_id) == before
    assert re.search(r"Zed +.*\$1,000", guest.lines[0]) and "guest" not in guest.lines[0]
    hall.sysop.ok("check")


@pytest.mark.parametrize("has_account", [False, True])
async def test_a_table_for_money_offers_an_account_and_then_a_seat(hall, has_account):
    if has_account:
        await (await newcomer(hall, "Zed"))[0].hang_up()
    (ann,) = await callers(hall, 1)
    code = await code_of(hall, await open_table(hall, ann, stake=25, public=False))
    guest = await at_the_desk(hall)
    await step(guest, "guest\r", "Pick a game")
    await step(guest, f"/join {code}\r", "Sit down")
    await press_enter(guest, "This table is for money")
    if has_account:
        await guest.type("Zed\r", "give it again")
        await step(guest, f"Zed\r{PASSWORD}\r", "Sit down")
    else:
        await step(guest, f"Zed\ry{PASSWORD}\r{PASSWORD}\r", "Sit down")
    await press_enter(guest, r"\$975")
    assert hall.query(SEAT) == [("Zed",)]


@pytest.mark.parametrize("settings", ["limits.guest_free_rounds_per_address = 1"])
async def test_a_guest_opens_a_table_from_the_lobby_within_the_limits_on_guests(hall):
    guest = await at_the_desk(hall)
    await step(guest, "guest\r", "Pick a game")
    assert "Lobby   find a game" in guest.text
    await step(guest, "lo", "Open this table")
    await step(guest, "\r", "Your nickname")
    await step(guest, "\r", "Open this table")
    await step(guest, "\r", "Your nickname")
    await step(guest, "Zed\r", "Send your friends")
    await guest.to_menu()
    await step(guest, "lo", "Open this table")
    await guest.type("\r", "Guests at your address have had")


@pytest.mark.parametrize("settings", ["limits.connections_per_address = 1"])
async def test_none_is_forgotten_in_mid_round_and_a_round_that_they_shared_stays_whole(hall):
    people = [*await callers(hall, 2), await hall.tables.guest("Zed")]
    round_id = await seated(hall, people)
    await seated(hall, [people[2]], characters=[0])
    await hall.store.write(chat.say, people[2], round_id, "hello")
    await hall.tables.hang_up(people[2])
    await hall.pass_days(3)
    for nickname in ("Amy", "Ben", "Cal"):
        await hall.tables.hang_up(await hall.tables.guest(nickname))
    await hall.store.write(events.housekeeping)
    assert hall.query("SELECT nickname FROM players WHERE is_guest ORDER BY id") == [
        (nickname,) for nickname in ("Zed", "Ben", "Cal")
    ]
    await hall.pass_days(9)  # by which each round has been forfeited
    await hall.pass_days(9)
    await hall.pass_days(9)
    await hall.store.write(events.housekeeping)
    assert hall.query("SELECT name FROM players") == [("Ann",), ("Bob",)]
    assert hall.query("SELECT id, state FROM rounds") == [(round_id, "done")]
    assert len(json.loads(hall.sysop.ok("rounds"))["nets"]) == 3
    hall.sysop.ok("check")


@pytest.mark.parametrize("settings", ["limits.guest_store_bytes = 1048576"])
async def test_their_chat_counts_against_the_room_that_guests_have(hall):
    ann, zed = people = [*await callers(hall, 1), await hall.tables.guest("Zed")]
    round_id = await seated(hall, people)
    room = 1048576 - await hall.store.read(free.guest_bytes)
    await hall.store.write(free.count_guest_bytes, [zed.player], room - 1)
    await hall.store.write(chat.say, zed, round_id, "one")
    with pytest.raises(Refused, match="no room"):
        await hall.store.write(chat.say, zed, round_id, "two")
    await hall.store.write(chat.say, ann, round_id, "three")


async def test_the_sysop_reads_all_that_somebody_said(hall):
    ann, troll, zed = people = [*await callers(hall, 2), await hall.tables.guest("Zed")]
    round_id = await seated(hall, people)
    for write, *said in (
        (posts.add, troll, "wall", "one"),
        (chat.say, zed, round_id, "two"),
        (posts.add, ann, "lobby", "aside"),
        (posts.add, troll, "lobby", "three"),
    ):
        hall.clock.advance(seconds=1)
        await hall.store.write(write, *said)
    with pytest.raises(Refused, match="needs an account"):
        await hall.store.write(posts.add, zed, "lobby", "four")
    lines = hall.sysop.ok("chat", "Bob").splitlines()[1:]
    assert [line.split()[-1] for line in lines] == ["one", "two", "three"]
    assert "the wall" in lines[0] and "Zed (guest)" in lines[1] and "the lobby" in lines[2]
    assert hall.sysop.ok("chat", "Zed").split()[-1] == "two"
    assert hall.sysop.ok("chat", "-n", "2").count("the lobby") == 2
