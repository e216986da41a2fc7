"""A player deletes their own account, seven days after they ask."""

import asyncio
import shutil

import pytest

from door.base.errors import Refused
from door.core import calendar, deletions
from door.core.accounts import players
from door.core.admission import bans, switches
from door.core.hall.passwords import hash_password
from tests.support.accounts import PASSWORD, ask_for_deletion, newcomer
from tests.support.live import DEAL, play_dice21
from tests.support.skill.cup import MONDAY, Cup
from tests.support.tour import step


@pytest.fixture
def start_time():
    """March 8, at noon."""
    return MONDAY


@pytest.fixture
def settings():
    return '[hall]\ntimezone = "UTC"\n[sysop_menu]\naccounts = ["Boss"]'


async def asks(hall, name="Pip"):
    caller = await hall.tables.caller(name)
    await hall.store.write(deletions.ask, caller.player)
    await hall.tables.hang_up(caller)
    return caller.player


async def goes_in(hall, days, name="Pip"):
    """Whether they are there until just before then, and gone just after."""
    await hall.pass_days(days - 0.01)
    was_there = await hall.player(name) is not None
    await hall.pass_days(0.02)
    return was_there and await hall.player(name) is None


async def leave(caller):
    await caller.hang_up()
    await asyncio.sleep(0.1)


@pytest.mark.parametrize("details", [{}, {"terminal": None, "answers": False}])
async def test_it_takes_the_password_and_seven_days_and_frees_the_name(hall, details):
    pip, _ = await newcomer(hall, **details)
    await pip.type("oad", "would be deleted on March 15")
    await pip.type("ya guess\r", "password is wrong")
    assert hall.query("SELECT * FROM deletions") == []
    await pip.type(f"{PASSWORD}\r", "to be deleted on March 15")
    await leave(pip)
    assert "due 2027-03-15 12:0" in hall.sysop.ok("show", "Pip")
    assert await goes_in(hall, 7)
    await newcomer(hall)
    hall.sysop.ok("check")


async def test_they_are_reminded_and_can_call_it_off(hall):
    pip, _ = await newcomer(hall)
    await ask_for_deletion(pip)
    await hall.pass_days(6)
    pip = await hall.dial()
    await pip.sign_in()
    await pip.see("to be deleted on March 15")
    await pip.type("oac", "called off")
    await pip.settle()
    assert "to be deleted" not in pip.text
    await leave(pip)
    await hall.pass_days(9)
    assert await hall.player("Pip")


async def test_a_caller_who_is_on_goes_when_they_leave(hall):
    pip, _ = await newcomer(hall)
    await ask_for_deletion(pip)
    await hall.pass_days(8)
    await pip.type("qqq", "deleted when you leave")
    await pip.type("y", "Come again")
    await leave(pip)
    await asyncio.sleep(31)
    assert await hall.player("Pip") is None


async def test_the_other_player_loses_nothing(hall):
    await asks(hall)
    await hall.pass_days(6)
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    hall.dice.line_up(DEAL)
    match = await hall.tables.sit_down(pip, zed, "dice21", 100, best_of=3)
    await play_dice21(hall, (pip, zed), match, winner=0)
    await hall.tables.sit_down(zed, pip, "liar", 40)
    await hall.tables.offer(zed, pip, "high", 7)
    await hall.tables.offer(pip, zed, "high", 8)
    await hall.tables.offer(pip, None, "poker", 9)
    await hall.tables.leave_open(pip, "liar", "bet 5")
    await hall.tables.leave_open(pip, "daily")
    await hall.tables.hang_up(pip, zed)
    assert await goes_in(hall, 1)
    assert hall.sysop.money() == {"Zed": (1140, 0)}
    hall.sysop.ok("check")
    hall.query("UPDATE accounts SET password_hash = ?", hash_password(PASSWORD))
    caller = await hall.dial()
    await caller.sign_in("Zed")
    await step(caller, "l", "Your choice")
    assert "Pip" not in caller.text


async def test_their_opponent_in_the_cup_goes_through(hall):
    cup = Cup(hall)
    await hall.pass_days(0.1)
    leaver, other = await cup.a_pair()
    await hall.store.write(deletions.ask, await hall.player(leaver))
    hall.query("UPDATE deletions SET asked = asked - ?", deletions.WAIT - 3600)
    await cup.play(leaver)
    assert await goes_in(hall, 1 / 24, leaver)
    await cup.play(other, moves=999)
    assert await cup.name_at(4) == other
    hall.sysop.ok("check")


@pytest.mark.parametrize(("order", "lifting"), [("ban", "unban"), ("mute", "unmute")])
async def test_it_waits_for_a_ban_or_a_mute_to_be_lifted(hall, order, lifting):
    await asks(hall)
    hall.sysop.ok(order, "Pip")
    await hall.pass_days(60)
    assert f"the {order} puts it off" in hall.sysop.ok("show", "Pip")
    with pytest.raises(Refused):
        await hall.store.write(players.sign_up, "Pip", "a hash")
    hall.sysop.ok(lifting, "Pip")
    await hall.pass_days(0)
    assert await hall.player("Pip") is None


async def test_a_ban_with_a_term_is_served_first(hall):
    await hall.store.write(bans.ban_player, await asks(hall), "", hall.clock() + 10 * 86400)
    assert await goes_in(hall, 10)


async def test_a_muted_player_is_told_that_it_waits(hall):
    pip, _ = await newcomer(hall)
    hall.sysop.ok("mute", "Pip")
    await pip.type("oad", "muted you")


async def test_the_sysops_account_is_not_deleted(hall):
    boss, _ = await newcomer(hall, "Boss")
    await ask_for_deletion(boss)
    hall.sysop.ok("grant", "Boss", "--yes")
    await leave(boss)
    await hall.pass_days(8)
    boss = await hall.dial()
    await boss.sign_in("Boss")
    await boss.type("oacd", "has the sysop's menu")
    assert hall.query("SELECT * FROM deletions") == []


async def test_a_merge_calls_it_off_and_says_so_first(hall):
    await asks(hall)
    await hall.tables.hang_up(await hall.tables.caller("Zed", "BBS"))
    assert "Pip has asked to be deleted" in hall.sysop.run("merge", "Zed", "Pip", typed="y\n").err
    await hall.pass_days(8)
    assert await hall.player("Pip")


async def test_one_who_also_comes_through_a_board_can_call_it_off_there(hall):
    await newcomer(hall)
    await hall.call("Pippin")
    hall.sysop.ok("merge", "Pippin", "Pip", "--yes")
    pip = await hall.dial()
    await pip.sign_in()
    await pip.type("oad", "through a board")
    await pip.type(f"y{PASSWORD}\r", "Keep account")
    pip = await hall.call("Pippin")
    await pip.see("to be deleted on March 15")
    await pip.type("oa", "Keep account")
    assert "Password" not in pip.text
    await step(pip, "c", "Change which")
    assert hall.query("SELECT * FROM deletions") == [] and "Account" not in pip.text


async def test_a_hall_that_was_down_or_quiet_keeps_the_date(hall):
    await asks(hall)
    hall.clock.advance(8)
    caller = await hall.dial()
    await caller.see("Press Enter")
    await caller.type("\rPip\r", "Pip is new here")


async def test_the_wait_stands_still_while_the_hall_is_closed(hall):
    await asks(hall)
    await hall.pass_days(5)
    await hall.store.write(switches.close, "")
    await hall.pass_days(10, called=False)
    await hall.store.write(switches.reopen)
    assert await goes_in(hall, 2)


async def test_a_clock_that_leaps_ahead_leaves_the_day_to_mend_it(hall):
    await asks(hall)
    hall.clock.advance(400)
    await asks(hall, "Zed")
    await hall.store.write(calendar.catch_up)
    hall.clock.advance(-399)
    hall.sysop.ok("fix-clock", "--yes")
    assert await goes_in(hall, 6) and await goes_in(hall, 0.99, "Zed")


async def test_after_a_long_silence_it_is_done_the_day_after_the_first_call(hall):
    await asks(hall)
    hall.clock.advance(400)
    assert await goes_in(hall, 0.5)


async def test_a_clock_that_is_behind_cuts_no_wait_short(hall):
    await hall.pass_days(0)
    hall.clock.advance(-20)
    await asks(hall)
    hall.clock.advance(20)
    assert await goes_in(hall, 6.5)


async def test_a_restore_keeps_what_has_been_asked_and_called_off_since(hall, tmp_path):
    pip = await asks(hall)
    await hall.tables.hang_up(await hall.tables.caller("Zed"))
    hall.sysop.ok("backup", tmp_path / "saved.db")
    await hall.store.write(deletions.call_off, pip)
    await asks(hall, "Zed")
    hall.sysop.ok("restore", tmp_path / "saved.db", "--yes")
    assert await goes_in(hall, 7, "Zed") and await hall.player("Pip")


@pytest.mark.parametrize("start_time", [None])
async def test_after_a_lost_hall_is_restored_the_seven_days_begin_again(hall, tmp_path):
    await asks(hall)
    hall.query("UPDATE deletions SET asked = asked - 6 * 86400")
    hall.sysop.ok("backup", tmp_path / "saved.db")
    hall.close_store()
    shutil.rmtree(hall.config.data)
    hall.sysop.ok("restore", tmp_path / "saved.db", "--yes")
    hall.reopen()
    assert await goes_in(hall, 7)


@pytest.mark.parametrize("start_time", [None])
async def test_a_door_carries_it_out_with_no_server(installed):
    for name in ("Pip", "Zed"):
        door = await installed.by_door(name)
        await door.caller.leave()
        await door.caller.dropped()
    installed.query("INSERT INTO deletions SELECT id, created - 8 * 86400 FROM players LIMIT 1")
    await installed.by_door("Zed")
    assert installed.query("SELECT count(*) FROM players") == [(1,)]
    assert "is deleted, as they asked" in installed.log
