"""A hall run by the real command, as child processes."""

import asyncio
import json
import re
import struct
import subprocess
import sys
import time
import tomllib
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.caller import Caller
from tests.support.clock import DAY
from tests.support.dropfiles import write_door32
from tests.support.hall_parts import database
from tests.support.hall_parts.processes import PATIENCE, Processes
from tests.support.hall_parts.sysop import run

DICEHALL = (sys.executable, "-m", "door")
_SHIFTED = (sys.executable, "-P", Path(__file__).parent / "hall_parts/shifted_clock.py")
_LOOPBACK = '\n[[boards]]\ntag = "LOCAL"\naddresses = ["127.0.0.0/8"]\ncallers = 6000\n'


class InstalledHall(Processes):
    """One hall's folder. Given a `start_time`, its processes share a calendar that can be moved."""

    def __init__(self, folder, start_time=None):
        super().__init__()
        self.folder, self.data = folder, folder / "data"
        self.database = self.data / "dicehall.db"
        self.drop_file = write_door32(folder / "node1")
        self.options = ("--config", folder / "config.toml", "--data", self.data)
        self.run_by = ()  # a command that each process is run by
        self.program = DICEHALL
        self.configure("")
        if start_time is not None:
            self.program = (*_SHIFTED, folder / "ahead")
            self._ahead = start_time - time.time()
            (folder / "ahead").touch()
            self.advance(0)

    def configure(self, settings):
        """With no daily backup, whose process would outlive its door, unless they say so."""
        if "backups" not in settings:
            settings = f"backups.days = 0\n{settings}"
        (self.folder / "config.toml").write_text(settings, "utf-8")

    def list_loopback(self):
        """As the board LOCAL, unless the settings have boards of their own."""
        settings = (self.folder / "config.toml").read_text("utf-8")
        if "boards" not in tomllib.loads(settings):
            self.configure(settings + _LOOPBACK)

    def advance(self, days):
        self._ahead += days * DAY
        with (self.folder / "ahead").open("r+b") as file:
            file.write(struct.pack("d", self._ahead))

    def command(self, *words):
        return (*self.run_by, *self.program, *words, *self.options)

    def door(self, *more, path=None):
        return self.command("door", path or self.drop_file, *more)

    def door_for(self, name, ansi=True):
        return self.door(path=self.drop_file_for(name, ansi))

    def drop_file_for(self, name, ansi):
        drop = self.folder / name / "door32.sys"
        drop.parent.mkdir(exist_ok=True)
        drop.write_text(f"0\n-1\n38400\nBoard\n0\n{name}\n{name}\n50\n600\n{ansi:d}\n1\n")
        return drop

    async def run(self, *words):
        """The exit status, the output and the complaints."""
        outputs = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = await self.start(self.command(*words), **outputs)
        out, err = await asyncio.wait_for(process.communicate(), PATIENCE)
        return process.returncode, out.decode(), err.decode()

    def sysop(self, *words):
        done = subprocess.run(self.command("sysop", *words), capture_output=True, check=True)
        return done.stdout

    def bankrolls(self):
        words = ("players", "--json")
        if self.program[0] == sys.executable and not self.run_by:  # today's needs no process
            status, listed, complaints = run("sysop", *words, *self.options)
            assert status == 0, complaints
        else:
            listed = self.sysop(*words)
        players = json.loads(listed)
        return {player["name"]: player["bankroll"] for player in players}

    async def serve(self, before=(), *, lists_loopback=True):
        """The server's process, with its `telnet` and `rlogin` ports."""
        if lists_loopback:
            self.list_loopback()
        command = (*before, *self.command("serve", "--port", 0, "--rlogin-port", 0))
        server = await self.start(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        for way in ("telnet", "rlogin"):
            line = (await asyncio.wait_for(server.stdout.readline(), PATIENCE)).decode()
            found = re.fullmatch(rf"Listening for {way} on 127\.0\.0\.1:(\d+)\n", line)
            assert found, line
            setattr(server, way, int(found[1]))
        return server

    async def at_the_menu(self, server, name="Pip"):
        caller = self.keep(await Caller.rlogin(server.rlogin, name))
        await caller.come_in()
        return caller

    async def by_door(self, name="Pip"):
        """A door, with its caller at the menu."""
        child = await self.on_pipes(self.door_for(name))
        await child.caller.come_in()
        return child

    @property
    def log(self):
        return (self.data / "dicehall.log").read_text("utf-8")

    async def logged(self, words):
        async with asyncio.timeout(PATIENCE):
            while words not in self.log:
                await asyncio.sleep(0.05)

    def query(self, sql, *values):
        return database.query(self.database, sql, *values)

    def locked(self):
        return database.locked(self.database)


@asynccontextmanager
async def install_hall(folder, start_time=None):
    installed = InstalledHall(folder, start_time)
    try:
        yield installed
    finally:
        await installed.close()


async def bet(caller, bankroll=1000):
    """From the menu, put $25 on Under. Returns the bankroll after it."""
    await caller.no_delay()
    await caller.open("underover", "Your bet")
    result = await caller.bet(25, "u", r"You (win|lose) \$25")
    bankroll += 25 if result[1] == "win" else -25
    await caller.see(rf"\${bankroll:,}")
    return bankroll
