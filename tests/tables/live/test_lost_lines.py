"""A turn clock costs nobody a stake for what their line, their board or the hall has done."""

import ctypes
import socket
import struct
import sys

import pytest

from door.core import arrivals
from door.core.accounts.calls import ActiveCall
from door.server import sockets
from tests.support.caller import F3, F7
from tests.support.dropfiles import edited, write_door32
from tests.support.links import until
from tests.support.tour import step
from tests.tables.live.test_faults import start_clock
from tests.tables.live.test_screens import QUICK, agree_clock, meet

_ATTACH_FILTER, _RETURN = 26, 6


def drop_every_packet(caller):
    """As when a cable is pulled: nothing more is heard, answered or acknowledged."""
    program = ctypes.create_string_buffer(struct.pack("HBBI", _RETURN, 0, 0, 0))
    line = caller.writer.get_extra_info("socket")
    line.setsockopt(
        socket.SOL_SOCKET, _ATTACH_FILTER, struct.pack("HP", 1, ctypes.addressof(program))
    )


def hear_nothing(caller):
    """As behind a board or a proxy, whose own end of the line stays up."""
    caller.writer.transport.pause_reading()


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs a socket filter.")


@pytest.mark.parametrize("settings", [QUICK % (2, 180)])
@pytest.mark.parametrize("cut", [pytest.param(drop_every_packet, marks=on_linux), hear_nothing])
async def test_a_mover_whose_packets_stop_has_the_time_to_call_back(hall, cut):
    pip, zed = await meet(hall, "")
    await agree_clock(pip, zed)
    cut(pip)
    await zed.see("gone silent, so this move gets 3 minutes more")
    await zed.see("Their time 3:00")
    pip = await hall.rlogin()
    await pip.see("Press Enter")
    await step(pip, "\r", "Roll or stand")
    await pip.stand("Waiting for Zed")


@pytest.mark.parametrize("settings", [QUICK % (2, 180)])
async def test_one_who_only_sits_there_has_not(hall):
    pip, zed = await meet(hall, "")
    await agree_clock(pip, zed)
    await zed.see("Pip forfeits: the clock has run out")


@on_linux
@pytest.mark.parametrize("has_output", [False, True])
async def test_a_dead_line_is_noticed(hall, monkeypatch, has_output):
    quick = {"TCP_KEEPIDLE": 1, "TCP_KEEPINTVL": 1, "TCP_USER_TIMEOUT": 1000}
    monkeypatch.setattr(sockets, "_DEAD_LINE", sockets._DEAD_LINE | quick)
    pip = await hall.call()
    await pip.open("underover")
    drop_every_packet(pip)
    if has_output:
        hall.sysop.ok("broadcast", "Anyone there?")
    await until(lambda: not hall.query("SELECT 1 FROM calls"), 30)


@pytest.mark.parametrize("who_cuts", ["the door", "the board"])
async def test_the_boards_minutes_stop_the_clock(installed, who_cuts):
    drop_file = write_door32(installed.folder / "Pip", minutes=1)
    if who_cuts == "the door":  # only DOOR.SYS counts in seconds
        drop_file = drop_file.with_name("DOOR.SYS")
        drop_file.write_bytes(edited("enigma-accents/DOOR.SYS", {10: "Pip", 18: "15", 36: "Pip"}))
    zed = await installed.by_door("Zed")
    pip = await installed.on_pipes(installed.door(path=drop_file))
    await pip.caller.come_in()
    await start_clock(pip.caller, zed.caller)
    if who_cuts == "the board":
        pip.cut()
    else:
        await pip.caller.see(
            r"(?s)time is up. The clock with Zed is off.*7 days, or\s+forfeit\s+\$50"
        )
    await zed.caller.see("The hall has stopped the clock")
    assert installed.query("SELECT count(*) FROM turn_clocks") == [(0,)]


async def test_word_of_a_stopped_clock_stays_when_the_other_caller_then_goes(hall):
    pip, zed = await meet(hall, "")
    await agree_clock(pip, zed)
    ((call, player),) = hall.query(
        "SELECT id, player FROM calls WHERE player = ?", await hall.player()
    )
    await hall.store.write(arrivals.stop_clocks, ActiveCall(player, call))
    await zed.see("The hall has stopped the clock")
    await pip.hang_up()
    await zed.asked("who is not on")
    assert "The hall has stopped the clock" in zed.text


@pytest.mark.parametrize("how", ["terminate", "kill"])
async def test_both_are_told_once_that_a_restart_stopped_the_clock(installed, how):
    server = await installed.serve()
    pip, zed = await installed.at_the_menu(server), await installed.at_the_menu(server, "Zed")
    await start_clock(pip, zed)
    getattr(server, how)()
    await server.wait()
    if how == "terminate":
        await pip.see(r"clock\s+with\s+Zed\s+is\s+off")
        await zed.see(r"clock\s+with\s+Pip\s+is\s+off")
    server = await installed.serve()
    await until(lambda: not installed.query("SELECT 1 FROM turn_clocks"))
    for name, other in (("Pip", "Zed"), ("Zed", "Pip")):
        await (await installed.at_the_menu(server, name)).see(f"The clock with {other} is off")
    assert b"is off" not in (await installed.at_the_menu(server)).raw


async def test_one_who_has_got_up_is_told_too(hall):
    pip, zed = await meet(hall, "")
    await agree_clock(pip, zed)
    await zed.type(F3, "The clock still runs")
    hall.sysop.ok("kick", "Pip")
    await zed.see("The clock with Pip is off")


async def test_nobody_who_leaves_a_running_clock_is_told_that_all_is_saved(hall):
    pip, zed = await meet(hall, "")
    await agree_clock(pip, zed)
    await pip.type("\x03", r"The clock runs on with Zed: move in time, or forfeit \$50")
    assert "saved" not in pip.text


@pytest.mark.parametrize("settings", ["[time]\nidle_seconds = 4"])
async def test_falling_idle_does_not_stop_it_and_says_so(hall):
    pip, zed = await meet(hall, "")
    await agree_clock(pip, zed)
    await pip.see(r"idle too long, so this call is over. The clock runs on")
    assert hall.query("SELECT count(due) FROM turn_clocks") == [(1,)]


async def test_a_move_that_is_nearly_overdue_is_announced_on_arrival(hall):
    pip, _ = await meet(hall, "")
    await pip.hang_up()
    await hall.pass_days(6)
    await (await hall.call()).see(r"Move against Zed within 24 hours, or forfeit \$50")


@pytest.mark.parametrize("settings", ["[time]\nidle_seconds = 2"])
async def test_waiting_in_the_lobby_is_not_idling(hall):
    waiting, idle = await hall.call(), await hall.call("Zed")
    await waiting.open("lobby")
    await idle.type("0")
    await idle.see("idle too long")
    assert b"Still there" not in waiting.raw
    await waiting.type("q", "Pick a game")


async def test_the_farewell_gives_a_moves_deadline_with_the_name_as_it_is(hall):
    pip, other = await hall.call(), await hall.call("|04Z{x}")
    await pip.challenge("yahtsee", 50)
    await step(other, "l1", "will play you")
    await step(other, "a", "Waiting for Pip")
    await pip.leave(F7, linger=True)
    await pip.see(r"Move against \|04Z\{x\} within 7 days, or forfeit \$50")
