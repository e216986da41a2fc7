"""A board wipes the screen when a call ends, so the last words wait for a key."""

import asyncio

import pytest

from tests.support.dropfiles import write_bbsdev


async def is_held(ending):
    return not (await asyncio.wait([ending], timeout=1))[0]


@pytest.mark.parametrize("ending", ["time up", "cannot open", "banned"])
async def test_a_door_holds_them_past_typed_ahead_keys_and_terminal_replies(installed, ending):
    changes = {"time up": {11: "2001-01-01T00:00:00Z"}, "cannot open": {1: "2.0"}, "banned": {}}
    command = installed.door(path=write_bbsdev(installed.folder, changes[ending]))
    if ending == "banned":
        first = await installed.on_pipes(command)
        await first.caller.come_in()
        installed.sysop("ban", "Zoë")
    door = await installed.on_pipes(command)
    if ending == "cannot open":
        door.caller.send("\n")
    await door.caller.see("(?i)time is up|cannot open|barred|banned|sysop has")
    door.caller.send("\x1b[?1;0c")
    exiting = asyncio.create_task(door.status())
    assert await is_held(exiting)
    await exiting


@pytest.mark.parametrize("by", ["key", "hang-up"])
@pytest.mark.parametrize("ending", ["farewell", "refusal"])
async def test_a_key_or_a_hang_up_ends_the_wait(hall, monkeypatch, ending, by):
    for module in ("door.ui.console", "door.server.rejection"):
        monkeypatch.setattr(f"{module}.LINGER_SECONDS", 600)
    if ending == "farewell":
        caller = await hall.call()
        await caller.leave(linger=True)
    else:
        caller = await hall.rlogin(" ")
        await caller.see("did not send your name")
    closing = asyncio.create_task(caller.until(lambda: caller.closed))
    assert await is_held(closing)
    if by == "key":
        caller.send("x")
    else:
        caller.writer.write_eof()
    await closing


async def test_a_greeting_that_comes_after_the_refusal_is_no_key(hall, monkeypatch):
    monkeypatch.setattr("door.server.rejection.LINGER_SECONDS", 600)
    hall.reopen('[[boards]]\ntag = "FAR"\naddresses = ["192.0.2.7"]')
    await hall.serve()
    reader, writer = await asyncio.open_connection("127.0.0.1", hall.rlogin_port)
    assert b"does not admit" in await reader.readline()
    writer.write(b"\0Pip\0Pip\0ansi/9600\0")
    closing = asyncio.create_task(reader.read())
    assert await is_held(closing)
    writer.write(b"x")
    assert await asyncio.wait_for(closing, 60) == b""
    writer.close()
