"""A hall run by a Windows Python under Wine, with its callers outside."""

import asyncio
import json
import re
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.support.caller import Caller
from tests.support.hall_parts.processes import PATIENCE
from tests.support.installed import InstalledHall

_CRASH = re.compile(r"^wine(?:: Unhandled page fault| client error).*", re.MULTILINE)


def on_windows(word):
    """Wine's Z: is the root of this machine."""
    return "Z:" + str(word).replace("/", "\\") if isinstance(word, Path) else str(word)


class WineHall(InstalledHall):
    """Wine's locks are not SQLite's own, so the database must be read only through the desk.

    Wine gives Python no stream that it can use for a plain file, so all output goes by pipes.
    """

    def __init__(self, folder, python):
        super().__init__(folder)
        self.python = python
        self.said = ""  # on stderr, by every process
        self._listening, self._consoles = [], []

    def command(self, *words):
        return (self.python, "-m", "door", *words, *self.options)

    async def start(self, command, **how):
        how = {"stdout": subprocess.DEVNULL, "cwd": self.folder, **how, "stderr": subprocess.PIPE}
        process = await super().start(("wine", *map(on_windows, command)), **how)
        process.said = asyncio.create_task(self._listen(process.stderr))
        self._listening.append(process.said)
        return process

    async def _listen(self, stream):
        said = ""
        while line := (await stream.readline()).decode("cp1252").replace("\r\n", "\n"):
            said += line
            self.said += line
        return said

    async def call(self, *command, keys=b"", **how):
        """The exit status, the output and the complaints of any Windows program."""
        process = await self.start(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **how)
        process.stdin.write(keys)
        process.stdin.close()
        async with asyncio.timeout(3 * PATIENCE):
            output = (await process.stdout.read()).decode("cp1252").replace("\r\n", "\n")
            return await process.wait(), output, await process.said

    async def run(self, *words):
        return await self.call(*self.command(*words))

    async def sysop(self, *words):
        status, output, complaints = await self.run("sysop", *words)
        assert status == 0, output + complaints
        return output

    async def bankrolls(self):
        players = json.loads(await self.sysop("players", "--json"))
        return {player["name"]: player["bankroll"] for player in players}

    async def serve(self):
        self.list_loopback()
        command = self.command("serve", "--port", 0, "--rlogin-port", 0)
        server = await self.start(command, stdout=subprocess.PIPE)
        server.telnet, server.rlogin = [await next_number(server) for _ in range(2)]
        return server

    async def board(self, line, command):
        """The stand-in for a board, and a caller at its menu."""
        host = (self.python, Path(__file__).with_name("host.py"), line, *command)
        board = await self.start(host, stdout=subprocess.PIPE)
        return board, self.keep(await Caller.dial(await next_number(board), terminal=None))

    async def on_console(self, command):
        """Wine makes a console of the terminal that it is started on."""
        plain = InstalledHall(self.folder)
        self._consoles.append(plain)
        return await plain.on_pty(("wine", *map(on_windows, command)), charset="utf-8")

    def crash(self):
        """Wine's report of one, if there was any. Python's own failures read otherwise."""
        found = _CRASH.search(self.said)
        return found and found[0]

    async def close(self):
        await super().close()
        for console in self._consoles:
            await console.close()
        for task in self._listening:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task


async def next_number(process):
    """The number that ends its next line."""
    line = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
    assert line, await process.said
    return int(re.search(rb"\d+$", line.strip())[0])
