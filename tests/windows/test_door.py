"""`dicehall door` on Windows, under a stand-in for a board."""

import asyncio
import socket

import pytest

from tests.support.caller import Caller
from tests.support.installed import bet
from tests.support.wine.hall import next_number

COMMANDS = b"\xff\xfd\x03\xff\xfb\x31"  # "1" is Liar Dice


def door_on(wine, line):
    return wine.door("--socket", "HANDLE") if line.endswith("socket") else wine.door()


@pytest.mark.parametrize("line", ["socket", "non-blocking socket", "socket as stdio", "pipes"])
async def test_a_board_launches_the_door_twice_and_keeps_its_caller(wine, line):
    wine.configure("[backups]")
    _, caller = await wine.board(line, door_on(wine, line))
    bankroll = 1000
    for visit in range(2):
        caller.send("D")
        await caller.come_in()
        await caller.see(rf"\${bankroll:,}")
        if visit == 0:
            caller.send(COMMANDS)
            bankroll = await bet(caller)
            assert "╔" in caller.text
        await caller.leave()
        await caller.see("Back at the board, with status 0")
        await caller.type("x", f"The board heard x, blocking {line != 'non-blocking socket'}")
    await wine.logged("Today's backup is")
    assert "WARNING" not in wine.log and "ERROR" not in wine.log


@pytest.mark.parametrize("line", ["socket", "pipes"])
async def test_a_hang_up_ends_the_door_and_the_result_stands(wine, line):
    board, caller = await wine.board(line, door_on(wine, line))
    caller.send("D")
    await caller.come_in()
    bankroll = await bet(caller)
    await caller.hang_up()
    assert await next_number(board) == 0
    assert await wine.bankrolls() == {"Pip": bankroll}
    assert "ERROR" not in wine.log


async def test_the_door_dials_back_and_a_name_is_never_a_pattern(wine):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        door = await wine.start(wine.door("--connect", listener.getsockname()[1], "--user", "n*"))
        line, _ = await asyncio.wait_for(asyncio.get_running_loop().sock_accept(listener), 60)
    caller = wine.keep(Caller(*await asyncio.open_connection(sock=line)))
    await caller.come_in()
    await caller.leave()
    await caller.dropped()
    assert await door.wait() == 0
    assert list(await wine.bankrolls()) == ["n*"]  # and not node1, the folder


async def test_after_an_apology_the_board_has_its_caller(wine):
    wine.data.mkdir()
    wine.database.write_bytes(b"not a database" * 500)
    _, caller = await wine.board("socket", door_on(wine, "socket"))
    caller.send("D")
    await caller.see("Back at the board, with status 2")
    assert b"Sorry" in caller.raw and b"dicehall.db" not in caller.raw
    await caller.type("x", "The board heard x")
    assert "dicehall.db is damaged" in wine.log
    assert "dicehall.db is damaged" in wine.said


@pytest.mark.parametrize("handle", ["-1", "7777"])
async def test_a_socket_that_is_none_is_one_clear_line(wine, handle):
    status, _, told = await wine.call(*wine.door("--socket", handle))
    assert status == 2
    assert told.splitlines() == [
        f"dicehall: --socket {handle} is not an open socket; does the host use stdio?"
    ]


async def test_a_flood_ends_the_call(wine):
    board, caller = await wine.board("socket", door_on(wine, "socket"))
    caller.send("D")
    await caller.come_in()
    caller.send(b"\0" * 500_000)
    assert await next_number(board) == 0
    assert "flood of input" in wine.log
