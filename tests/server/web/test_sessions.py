"""Signing in from a browser, and how long that lasts."""

import asyncio

import pytest

from door.core import events
from door.core.accounts import sessions
from tests.support.web.visitor import PASSWORD

NEW = "woodcock8 again"


async def test_an_account_is_the_same_by_form_and_by_telnet(hall, visit):
    assert await visit().form("/sign-up", "  Zoë   Ash ") is None
    await (await hall.dial(charset="utf-8")).sign_in("Zoë Ash")
    await (await hall.dial()).sign_up("Pip")
    visitor = visit()
    assert await visitor.form("/sign-in", "pip") is None
    assert await visitor.name() == "Pip"
    assert (await visitor.open("Pick a game")).bankroll == 1000


async def test_a_cookie_is_hidden_from_scripts_and_stored_only_as_a_hash(hall, visitor):
    response = await visitor.post("/sign-up", username="Pip", password=PASSWORD)
    cookie = response.cookies["dicehall"]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Strict", "")
    tab = await visitor.open("Pick a game")
    assert len(hall.query("SELECT * FROM sessions")) == 1
    stored = b"".join(file.read_bytes() for file in hall.config.data.glob("*.db*"))
    assert cookie.value.encode() not in stored
    assert cookie.value not in "".join([await response.text(), *tab.raw])


@pytest.mark.parametrize(
    ("name", "password", "reason"),
    [
        ("pip", NEW, "is taken"),
        ("Рip", NEW, "too like Pip|is taken"),
        ("guest", NEW, "hall's own use"),
        ("<b>Zed", NEW, "brackets"),
        ("Zed\x1b[2J", NEW, "cannot be shown"),
        ("Z" * 31, NEW, "30 characters"),
        ("", NEW, "Give a name"),
        ("Zed", "short", "6 characters"),
        ("Zed", "x" * 61, "too long"),
        ("Zed", "a tab\there", "cannot be typed"),
    ],
)
async def test_a_sign_up_follows_the_front_desks_rules(hall, visit, name, password, reason):
    await visit().form("/sign-up")
    visitor = visit()
    refusal = await visitor.form("/sign-up", name, password)
    assert any(words in refusal for words in reason.split("|"))
    assert await visitor.name() is None
    assert len(hall.query("SELECT * FROM players")) == 1


@pytest.mark.parametrize(
    "settings", ["limits = { wrong_passwords_per_address = 1, sign_ups_per_address = 1 }"]
)
async def test_the_limits_on_an_address_are_shared_with_telnet(hall, visit):
    await (await hall.dial()).sign_up("Pip")
    visitor = visit()
    assert "Too many sign-ups" in await visitor.form("/sign-up", "Zed")
    assert "Nobody of that name" in await visitor.form("/sign-in", "Zed")
    assert "is wrong" in await visitor.form("/sign-in", "Pip", NEW)
    assert "Too many wrong" in await visitor.form("/sign-in")
    caller = await hall.dial()
    await caller.see("Press Enter")
    await caller.type(f"\rPip\r{PASSWORD}\r", "Too many wrong")
    assert await visit(source="127.0.0.2").form("/sign-up", "Zed") is None


async def test_signing_out_ends_that_browsers_call_and_no_others_session(visit, visitor, tab):
    other, copy = visit(), visit(visitor.cookie)
    await other.form("/sign-in")
    assert await copy.name() == "Pip"
    await visitor.post("/sign-out")
    assert (await tab.bye())["why"] == "signed-out"
    assert [await each.name() for each in (visitor, copy, other)] == [None, None, "Pip"]
    await copy.open("Your name")


async def test_a_reset_password_signs_every_browser_out(hall, visitor, tab):
    await tab.sit_at("underover", "Your bet")
    hall.sysop.ok("password", "Pip", typed=f"{NEW}\n")
    await tab.send("25 u\r", tab.turn)  # before the server can have heard
    assert (await tab.bye())["why"] == "signed-out"
    assert await visitor.name() is None
    assert hall.query("SELECT * FROM rounds") == []


async def test_a_password_that_is_reset_while_its_prompt_stands_lets_nobody_in(hall, visit):
    await visit().form("/sign-up")
    tab = await visit().open("Your name")
    await tab.tap("Pip\r", "Password")
    caller = await hall.dial()
    await caller.see("Press Enter")
    await caller.type("\rPip\r", "Password")
    hall.sysop.ok("password", "Pip", typed=f"{NEW}\n")
    await caller.type(f"{PASSWORD}\r", "just been changed")
    await tab.send(f"{PASSWORD}\r", tab.turn)
    assert "just been changed" in (await tab.bye())["words"]
    assert "signed-in" not in tab.latest


async def test_a_changed_password_keeps_only_the_browser_that_changed_it(visit, visitor, tab):
    other, copy = visit(), visit(visitor.cookie)
    await other.form("/sign-in")
    await tab.tap(f"ow{PASSWORD}\r{NEW}\r{NEW}\r", "password is changed")
    await tab.claim(visitor)
    assert [await each.name() for each in (visitor, copy, other)] == ["Pip", None, None]
    assert NEW not in "".join(tab.raw)
    await visitor.open("Pick a game", at="")
    assert (await tab.bye())["why"] == "replaced"


@pytest.mark.parametrize(
    ("keys", "name"),
    [("guest\r", "Guest 1"), (f"Zed\ry{NEW}\r{NEW}\r", "Zed")],
    ids=["guest", "new"],
)
async def test_coming_in_at_the_prompts_earns_a_cookie_once(visit, visitor, keys, name):
    tab = await visitor.open("Your name")
    await tab.tap(keys, "Pick a game")
    assert (await (await tab.claim(visitor)).json())["name"] == name
    assert (await tab.claim(visit())).status == 400
    await visitor.open("Pick a game", at="")


async def test_a_guest_who_signs_up_gets_a_new_cookie(visit, visitor):
    tab = await visitor.come_in("")
    copy = visit(visitor.cookie)
    await tab.tap(f"ouZed\ry{NEW}\r{NEW}\r", "Pick a game")
    await tab.claim(visitor)
    assert [await each.name() for each in (visitor, copy)] == ["Zed", None]
    await tab.sit_at("lobby", "Lobby")


async def test_a_guest_who_signs_up_by_the_form_is_the_same_player(hall, visit, visitor):
    assert (await visitor.post("/guest", nickname="Sysop")).status == 400
    assert (await (await visitor.post("/guest", nickname=" Zed ")).json())["name"] == "Zed (guest)"
    copy, guest = visit(visitor.cookie), hall.query("SELECT id FROM players")
    assert await visitor.form("/sign-up", "Zed") is None
    assert [await each.name() for each in (visitor, copy)] == ["Zed", None]
    assert hall.query("SELECT id FROM players WHERE NOT is_guest") == guest


async def test_a_ban_holds_against_a_cookie_and_a_form(hall, visit, visitor, tab):
    hall.sysop.ok("ban", "Pip")
    assert "closed the hall to you" in (await tab.bye())["words"]
    assert "closed the hall to you" in (await (await visitor.open()).bye())["words"]
    assert "closed the hall to you" in await visit().form("/sign-in")
    hall.sysop.ok("unban", "Pip")
    await visitor.open("Pick a game", at="")


async def test_a_session_follows_a_rename_and_a_merge_and_ends_with_its_player(hall, visit):
    visitor = visit()
    await visitor.form("/sign-up")
    await visit().form("/sign-up", "Zed")
    hall.sysop.ok("rename", "Pip", "Pippa")
    assert await visitor.name() == "Pippa"
    hall.sysop.ok("merge", "Pippa", "Zed", "--yes")
    tab = await visitor.open("Pick a game")
    assert tab.bankroll == 2000
    hall.sysop.ok("check")
    hall.sysop.ok("delete", "Zed", "--yes")
    assert (await tab.bye())["why"] == "signed-out"
    assert hall.query("SELECT * FROM sessions") == []


async def test_the_longest_unused_session_makes_way(visit, monkeypatch):
    monkeypatch.setattr(sessions, "MOST_EACH", 2)
    first, second, third = visit(), visit(), visit()
    await first.form("/sign-up")
    await second.form("/sign-in")
    await first.open("Pick a game")
    await third.form("/sign-in")
    assert [await each.name() for each in (first, second, third)] == ["Pip", None, "Pip"]


@pytest.mark.parametrize("settings", ["limits.connections_per_address = 2"])
async def test_an_address_that_makes_many_guests_loses_only_its_own_idle_ones(hall, visit):
    elsewhere, playing = visit(source="127.0.0.2"), visit()
    await elsewhere.form("/guest")
    await playing.come_in("")
    crowd = [visit() for _ in range(5)]
    for visitor in crowd:
        await visitor.form("/guest")
    names = [await each.name() for each in (elsewhere, playing, *crowd)]
    assert names == ["Guest 1", "Guest 2", None, None, "Guest 5", "Guest 6", "Guest 7"]
    hall.clock.advance(8)
    await hall.store.write(events.housekeeping)
    assert [await each.name() for each in (elsewhere, playing)] == [None, "Guest 2"]
    assert hall.query("SELECT name FROM players") == [("Guest 2",)]


async def test_the_sysops_switches_close_the_forms(hall, visit):
    guest = visit()
    await guest.form("/guest")
    hall.sysop.ok("guests", "off")
    hall.sysop.ok("sign-ups", "off")
    said = await (await visit().get("/session")).json()
    assert (said["hall"], said["guests"], said["sign_ups"]) == ("Dice Hall", False, False)
    assert "closed to guests" in await visit().form("/guest")
    assert "closed to guests" in (await (await guest.open()).bye())["words"]
    assert "sign-ups are closed" in await visit().form("/sign-up")


async def test_two_sign_ups_at_once_make_one_player(hall, visit):
    refusals = await asyncio.gather(visit().form("/sign-up"), visit().form("/sign-up"))
    assert refusals.count(None) == len(hall.query("SELECT * FROM players")) == 1


@pytest.mark.parametrize("settings", ["limits.connections = 3"])
async def test_guests_from_many_addresses_are_bounded_too(visit):
    crowd = [visit({"Connection": "close"}, source=f"127.0.0.{last}") for last in range(1, 7)]
    for visitor in crowd:
        await visitor.form("/guest")
    assert [bool(await each.name()) for each in crowd] == [False] * 2 + [True] * 4
