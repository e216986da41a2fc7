import asyncio

from door.call import waiting
from tests.support.caller import Caller


async def test_a_broadcast_reaches_every_process_and_leaves_typing_alone(installed):
    server = await installed.serve()
    door = (await installed.by_door("Zed")).caller
    await door.no_delay()
    await door.open("underover", "Your bet")
    await door.type("2")
    guest, newcomer = [installed.keep(await Caller.dial(server.telnet)) for _ in range(2)]
    for caller, keys, then in ((guest, "guest\r", "Pick a game"), (newcomer, "An", "name: An")):
        await caller.see("Press Enter")
        await caller.type(f"\r{keys}", then)
    await installed.run("sysop", "broadcast", "Tea \x1b[2Jat six. " + "more " * 30 + "END")
    for caller in (door, guest, newcomer):
        await caller.see(r"(?s)From the sysop: Tea \[2Jat six.*END")
    await newcomer.type("n\r", "Ann is new here")
    await door.type("5 u\r", r"You (win|lose) \$25")
    late = await installed.at_the_menu(server)
    await installed.run("sysop", "broadcast", "second")
    await late.see("second")
    assert b"Tea" not in late.raw


async def test_plain_mode_says_it_once_and_asks_again(hall):
    caller = await hall.dial(terminal="dumb", answers=False)
    await caller.see("Press Enter")
    await caller.type("\rgue", "Your name: gue")
    for times in (1, 2):
        hall.sysop.ok("broadcast", "Tea")
        await caller.see(r"(From the sysop: Tea\s+Your name: gue\s*)" + f"{{{times}}}")
    await caller.type("st\r", "Pick a game")
    assert caller.raw.count(b"From the sysop") == 2


async def test_a_broadcast_waits_for_a_caller_who_is_away(hall, pip, monkeypatch):
    monkeypatch.setattr(waiting, "_TIME_TO_READ", 0)
    hall.sysop.ok("broadcast", "Tea")
    await pip.see("sysop: Tea")
    await asyncio.sleep(0.3)
    assert "sysop: Tea" in pip.text
    await pip.open("options")
    assert "sysop: Tea" not in pip.text


async def test_a_broadcast_shows_over_the_sysops_art(hall):
    (hall.folder / "open.ans").write_bytes(b"ART\r\n" * 22 + b"FOOT")
    hall.reopen('opening_art = "open.ans"')
    caller = await hall.dial()
    await caller.see("Press Enter")
    hall.sysop.ok("broadcast", "Tea")
    await caller.see("(?s)sysop: Tea.*FOOT")


async def test_the_message_of_the_day_greets_each_caller_and_takes_no_key(hall):
    hall.sysop.ok("motd", "Cup", "on", "Friday")
    caller = await hall.call(quick=False)
    await caller.see(r"(?s)\$1,000.*Today: Cup on Friday")
    assert "Cup on Friday" in hall.sysop.ok("motd")
    hall.sysop.ok("motd", "--clear")
    assert b"Today:" not in (await hall.call("Zed")).raw
