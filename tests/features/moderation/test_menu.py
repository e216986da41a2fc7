"""The sysop's menu, as a sysop types at it."""

import logging

import pytest

from door.core.accounts import players
from door.core.hall.passwords import hash_password
from tests.support.web.visitor import visitors

ESC = "\x1b"


@pytest.fixture
def settings():
    return '[sysop_menu]\naccounts = ["Boss", "Deputy"]'


async def sysop_at_desk(hall, **terminal):
    await hall.store.write(players.sign_up, "Boss", hash_password("open sesame"))
    hall.sysop.ok("grant", "Boss", "--yes")
    caller = await hall.dial(**terminal)
    await caller.sign_in("Boss")
    await caller.see("! sysop.* Q quit")
    await caller.type("!", "Your order")
    return caller


@pytest.fixture
async def boss(hall):
    return await sysop_at_desk(hall)


async def press(caller, key, then):
    """After reading the page, as keys that cost something cannot be typed ahead."""
    await caller.settle()
    await caller.type(key, then)


async def edit(boss, name):
    await boss.type("p", "Which player")
    await boss.type(f"{name}\r", "Do what")


async def test_who_is_on_follows_arrivals_and_opens_the_editor(hall, boss):
    await hall.call("Pip")
    await boss.see(r"2 Pip +rlogin +127\.0\.0\.1")
    await boss.type("2", r"Bankroll +\$1,000")
    assert "New password" not in boss.text


async def test_adjusting_asks_again_after_a_slip_and_is_logged(hall, boss, pip, caplog):
    logging.root.addHandler(caplog.handler)
    await edit(boss, "pip")
    await press(boss, "a", "how much")
    await boss.type("lots\r", "whole dollars")
    await boss.type("-50\r", "Reason")
    await boss.type("paid {twice}\r", r"by -\$50")
    await press(boss, "y", r"Pip now has \$950: -\$50, paid \{twice\}")
    await pip.see(r"\$950")
    assert "Sysop Boss, by telnet 127.0.0.1: Pip now has $950" in caplog.text
    hall.sysop.ok("check")


@pytest.mark.parametrize(
    ("key", "answers", "done", "told"),
    [
        ("k", ["rude"], "kicked off", "ended your call. Reason: rude"),
        ("b", ["", "2d"], "Pip is banned until", "closed the hall to you until"),
        ("r", ["Pippa"], "Pip is now Pippa", "renamed you"),
        ("j", ["Zed"], "now part of Zed", "joined your two"),
        ("d", [], "Pip is deleted", "removed you"),
    ],
)
async def test_an_act_that_ends_a_call_confirms_first(hall, boss, pip, key, answers, done, told):
    await hall.tables.caller("Zed")
    await edit(boss, "Pip")
    for reply, outcome in (("n", "Nothing was changed"), ("y", done)):
        assert len(hall.query("SELECT 1 FROM calls")) == 3
        await press(boss, key, None)
        for answer in answers:
            await press(boss, f"{answer}\r", None)
        await boss.asked("Go ahead")
        await press(boss, reply, outcome)
    await pip.see(told)
    hall.sysop.ok("check")


async def test_a_guest_is_listed_muted_and_banned_as_anyone_is(hall, boss):
    await hall.tables.guest("Troll")
    await boss.see(r"Troll \(guest\)")
    await edit(boss, "troll")
    assert "Rename" not in boss.text and "Merge" not in boss.text and "Kick" in boss.text
    await boss.type("m", r"Troll \(guest\) is muted")
    for keys in ("b", "\r", "\r"):
        await press(boss, keys, None)
    await boss.asked("Go ahead")
    await press(boss, "y", r"Troll \(guest\) is banned")
    assert hall.query("SELECT muted, banned FROM players WHERE is_guest") == [(1, 1)]


async def test_a_new_password_is_never_shown(hall, boss):
    await hall.tables.caller("Ann")
    await edit(boss, "Ann")
    await press(boss, "w", "New password:")
    await boss.type("hush hush\rhush hush\r", "Ann has a new password")
    assert b"hush" not in boss.raw
    await (await hall.dial()).sign_in("Ann", "hush hush")


async def test_no_sysop_is_shut_out_or_taken_over_from_the_menu(hall, boss):
    await hall.tables.caller("Deputy")
    hall.sysop.ok("grant", "Deputy", "--yes")
    for name, refusal in (("Deputy", "Deputy is a sysop"), ("Boss", "your own call")):
        for key in "wd":
            await edit(boss, name)
            await press(boss, key, refusal)
            await press(boss, "q", "Your order")
    await boss.type("m", "Do what")
    await press(boss, "a", "Which address")
    await boss.type("127.0.0.0/24\r", "calling from there yourself")


async def test_a_player_who_goes_while_being_edited(hall, boss, pip):
    await edit(boss, "Pip")
    hall.sysop.ok("delete", "Pip", "--yes")
    await press(boss, "m", "Pip has just been removed")
    await boss.asked("Your order")


async def test_broadcast(boss, pip):
    await boss.type("e", "Say:")
    await boss.type(ESC, "Nothing was changed")
    await boss.type("e", "Say:")
    await boss.type("Closing at ten\r", "Go ahead")
    await press(boss, "y", None)
    await pip.see("Closing at ten")


async def test_moderation(hall, boss):
    ann, zed = await hall.tables.caller("Ann"), await hall.tables.caller("Zed")
    await (await hall.tables.seat(ann, await hall.tables.sit_down(ann, zed))).say("{Q} you")
    await boss.type("m", "Do what")
    await press(boss, "c", r"Ann to Zed: \{Q\} you")
    await boss.type("q", "Do what")
    await press(boss, "s", "Sign-ups +closed")
    await press(boss, "m", "Message:")
    await boss.type("Cup tonight\r", "Message of the day +Cup tonight")
    await press(boss, "a", "Which address")
    await boss.type("nowhere\r", "Give an address")
    await boss.type("198.51.100.9\r", "Reason")
    await boss.type("bot\r", "how long")
    await boss.type("soon\r", "A term is")
    await press(boss, "\r", "Go ahead")
    await press(boss, "y", "1 in force")
    await press(boss, "b", "198.51.100.9: bot")
    await boss.type("q", "Do what")
    await press(boss, "l", "Which address")
    await boss.type("198.51.100.9\r", "0 in force")
    await press(boss, "x", "Reason")
    await boss.type("new disk\r", "Go ahead")
    await press(boss, "y", "closed for maintenance: new disk")
    await boss.dropped()


async def test_the_right_is_checked_again_at_the_act(hall, boss, pip):
    await edit(boss, "Pip")
    await press(boss, "d", "Go ahead")
    hall.query("UPDATE sysops SET player = NULL")
    await press(boss, "y", "not open to you")
    await boss.asked("Pick a game")
    assert "Pip" in hall.sysop.money() and "! sysop" not in boss.text


async def test_in_plain_text(hall, boss, pip):
    await boss.type("/plain\r", "2, Pip, by rlogin 127.0.0.1")
    await boss.type("2", "D, Delete.")
    await press(boss, "d", r"Delete Pip, with \$1,000")
    await press(boss, "y", "Pip is deleted")


async def test_in_a_browser(hall, pip):
    async with visitors(await hall.serve_web()) as visit:
        visitor = visit()
        await visitor.form("/sign-up", "Boss")
        hall.sysop.ok("grant", "Boss", "--yes")
        tab = await visitor.open("Pick a game")
        await tab.tap("!", "1, Pip, by rlogin")
        await tab.tap("1", "D, Delete")
        await tab.tap("d", r"Delete Pip, with \$1,000")
        await tab.tap("y", "Pip is deleted")
