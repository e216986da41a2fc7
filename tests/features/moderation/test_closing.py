import pytest

from door.base.errors import CallEnded, Refused
from door.core.accounts import calls, players
from door.core.admission import switches
from door.features.moderation import service
from tests.support.caller import Caller
from tests.support.hall_parts.database import query
from tests.support.installed import bet

CLOSED = "closed for maintenance: new disk"


async def test_closing_ends_and_refuses_calls_by_server_and_door(installed):
    server = await installed.serve()
    pip, zed = await installed.at_the_menu(server), (await installed.by_door("Zed")).caller
    bankroll = await bet(pip)
    stranger = installed.keep(await Caller.dial(server.telnet))
    await stranger.see("Press Enter")
    await installed.run("sysop", "close", "new", "disk")
    late = installed.keep(await Caller.dial(server.telnet))
    late_by_door = (await installed.on_pipes(installed.door_for("Ann"))).caller
    for caller in (pip, zed, stranger, late, late_by_door):
        await caller.see(CLOSED)
    await installed.logged(f"Call refused: Ann; door, board BBS, node 1; The hall is {CLOSED}")
    await installed.run("sysop", "open")
    await installed.at_the_menu(server)
    assert installed.bankrolls() == {"Pip": bankroll, "Zed": 1000}


async def test_nobody_moves_or_forfeits_while_the_hall_is_closed(hall):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    await hall.tables.sit_down(pip, zed)
    await hall.pass_days(5)
    await hall.store.write(service.close_hall, "new disk")
    with pytest.raises(CallEnded, match=CLOSED):
        await hall.store.write(calls.require, pip)
    await hall.pass_days(10)
    await hall.store.write(service.open_hall)
    await hall.pass_days(1.5)
    assert hall.query("SELECT state FROM rounds") == [("open",)]
    await hall.pass_days(1)
    assert hall.query("SELECT state FROM rounds") == [("done",)]


async def test_a_restore_neither_opens_nor_closes_the_hall(hall, tmp_path):
    hall.sysop.ok("backup", tmp_path / "open.db")
    hall.sysop.ok("close", "new disk")
    hall.sysop.ok("backup", tmp_path / "closed.db")
    hall.sysop.ok("restore", tmp_path / "open.db", "--yes")
    assert (await hall.store.read(switches.read)).closed_for == "new disk"
    hall.sysop.ok("open")
    hall.sysop.ok("restore", tmp_path / "closed.db", "--yes")
    assert not (await hall.store.read(switches.read)).is_closed
    hall.sysop.ok("restore", tmp_path / "closed.db", "--yes", "--data", tmp_path / "moved")
    assert query(tmp_path / "moved/dicehall.db", "SELECT closed_at FROM switches") == [(None,)]


async def test_the_front_desk_and_options_stop_offering_what_is_closed(hall):
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\rguest\r", "Pick a game")
    await (await hall.dial()).sign_up("Pip")
    hall.sysop.ok("sign-ups", "off")
    hall.sysop.ok("guests", "OFF")
    caller = await hall.dial()
    await caller.see("Press Enter")
    await caller.type("\r", "Sign-ups are closed")
    assert "GUEST" not in caller.text.upper()
    await caller.type("guest\r", "closed to guests")
    await caller.type("Ann\r", "sign-ups are closed")
    await caller.type("Pip\ropen sesame\r", "Pick a game")
    await guest.open("options", "Table chat")
    assert "Sign up" not in guest.text
    await hall.call("From A Board")
    hall.sysop.ok("sign-ups", "on")
    await (await hall.dial()).sign_up("Ann")


async def test_the_config_closes_sign_ups_for_good(hall):
    hall.reopen("[moderation]\nsign_ups = false")
    assert "moderation.sign_ups" in hall.sysop.run("sign-ups", "on").err
    with pytest.raises(Refused, match="sign-ups are closed"):
        await hall.store.write(players.sign_up, "Ann", "hash")
