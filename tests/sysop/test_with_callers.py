"""The commands as a sysop uses them: one process serves callers, and each command is another."""

import asyncio
import json
import re
import sys
from asyncio.subprocess import PIPE

import pytest

from tests.support.caller import Caller
from tests.support.terminal import PATIENCE


class Board:
    def __init__(self, data):
        self.data, self.callers, self.port = data, [], 0

    def start(self, *arguments):
        command = (sys.executable, "-m", "door", *map(str, arguments), "--data", self.data)
        return asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=PIPE)

    async def sysop(self, *arguments, typed="", status=0):
        process = await self.start("sysop", *arguments)
        out, err = await process.communicate(typed.encode())
        assert process.returncode == status, err
        return (err if status else out).decode()

    async def dial(self):
        self.callers.append(await Caller.dial(self.port))
        return self.callers[-1]

    async def eventually(self, check):
        async with asyncio.timeout(PATIENCE):
            while not await check():
                await asyncio.sleep(0.1)

    async def is_empty(self):
        return await self.sysop("who") == "Nobody is on.\n"


@pytest.fixture
async def board(tmp_path):
    board = Board(tmp_path / "data")
    server = await board.start("serve", "--port", 0)
    board.port = int(re.findall(rb":(\d+)", await server.stdout.readline())[-1])
    yield board
    for caller in board.callers:
        await caller.hang_up()
    server.terminate()
    await server.communicate()
    assert "Traceback" not in (board.data / "dicehall.log").read_text()


async def ended(caller, why):
    await caller.dropped()
    assert why in " ".join(caller.text.split())


async def test_a_caller_sees_what_the_sysop_does(board):
    await (pip := await board.dial()).sign_up("Pip")
    assert "Pip" in await board.sysop("who")
    await board.sysop("adjust", "Pip", "234", "a prize")
    await pip.see(r"\$1,234")
    await board.sysop("rename", "Pip", "Pippin")
    await ended(pip, "renamed you Pippin")

    await (pip := await board.dial()).sign_in("Pippin")
    await board.sysop("password", "Pippin", typed="a new phrase\n")
    await ended(pip, "changed your password")

    await (pip := await board.dial()).sign_in("Pippin", "a new phrase")
    await (zed := await board.dial()).sign_up("Zed")
    await board.sysop("merge", "Zed", "Pippin", "--yes")
    await ended(zed, "joined your two players")
    await ended(pip, "joined your two players")

    await (pip := await board.dial()).sign_in("Zed")
    await pip.see(r"\$2,234")
    await board.sysop("ban", "Pippin")
    await ended(pip, "closed the hall to you")

    await (ada := await board.dial()).sign_up("Ada")
    await board.sysop("delete", "Ada", "--yes")
    await ended(ada, "removed you")
    await board.sysop("check")


async def test_play_reaches_the_bulletins_and_a_restore_undoes_it(board, tmp_path):
    await (pip := await board.dial()).sign_up("Pip")
    await board.sysop("backup", saved := tmp_path / "saved.db")
    await pip.type("0")
    await pip.asked("[Bb]et")
    await pip.type("400\ru")
    await board.eventually(lambda: board.sysop("rounds"))
    net = json.loads(await board.sysop("rounds"))["net"]

    async def is_listed():
        file = board.data / "bulletins/richest.txt"
        return file.exists() and f"${1000 + net:,}" in file.read_text()

    await board.eventually(is_listed)
    assert "Pip is on" in await board.sysop("restore", saved, "--yes", status=2)
    await pip.hang_up()
    await board.eventually(board.is_empty)
    await board.sysop("restore", saved, "--yes")

    await (pip := await board.dial()).sign_in("Pip")
    await pip.see(r"\$1,000")
    await board.sysop("adjust", "Pip", "-1", "to see that the server still listens")
    await pip.see(r"\$999")
    assert "0 rounds" in await board.sysop("check")
