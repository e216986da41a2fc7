"""A hall run by real processes, which share one movable calendar."""

import asyncio
import os
import re
import socket
import struct
import sys
import time
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import apsw

from tests.support import installed as premises

A_TENTH = 1_899_374_400  # noon on 10 March 2030, far from any turn of the calendar


class Premises(premises.Premises):
    def __init__(self, folder):
        super().__init__(folder)
        self.database = self.data / "dicehall.db"
        self.before = ()  # a command that each process is run by
        self._ahead = A_TENTH - time.time()
        (folder / "ahead").touch()
        self.advance(0)

    def advance(self, days):
        self._ahead += days * 86400
        with (self.folder / "ahead").open("r+b") as file:
            file.write(struct.pack("d", self._ahead))

    def command(self, *words):
        shifted = (sys.executable, "-m", "tests.support.faults.shifted", self.folder / "ahead")
        return (*self.before, *shifted, *words, *self.options)

    async def start(self, command, **how):
        compiled = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # or each start takes twice as long
        how = {"cwd": Path(__file__).parents[3], "env": compiled, "stderr": PIPE, **how}
        return await super().start(command, **how)

    async def run(self, *words):
        """The exit status, the output and the complaints."""
        process = await self.start(self.command(*words), stdout=PIPE)
        out, err = await asyncio.wait_for(process.communicate(), premises.PATIENCE)
        return process.returncode, out.decode(), err.decode()

    def door_for(self, name, ansi=True):
        drop = self.folder / name / "door32.sys"
        drop.parent.mkdir(exist_ok=True)
        drop.write_text(f"0\n-1\n38400\nBoard\n0\n{name}\n{name}\n50\n600\n{ansi:d}\n1\n")
        return self.door(path=drop)

    async def plain_door(self, name):
        """The process, and the caller's end of its line."""
        ours, theirs = socket.socketpair()
        ours.setblocking(False)
        with theirs:
            return await self.start(self.door_for(name, False), stdin=theirs, stdout=theirs), ours

    async def by_door(self, name="Pip"):
        """A door, with its caller at the menu."""
        child = await self.on_pipes(self.door_for(name))
        await child.caller.come_in()
        return child

    def query(self, sql, *values):
        with self._connected() as db:
            return db.execute(sql, values).fetchall()

    @contextmanager
    def locked(self):
        """As another program would leave it, part-way through a change."""
        with self._connected() as db:
            db.execute("BEGIN IMMEDIATE")
            yield

    def is_writing(self, process):
        """Whether it holds SQLite's write lock, byte 120 of the side file. Only Linux can tell."""
        table = Path("/proc/locks")
        held = rf"WRITE +{process.pid} \S+ 120 "
        return not table.exists() or bool(re.search(held, table.read_text()))

    async def logged(self, words):
        async with asyncio.timeout(premises.PATIENCE):
            while words not in self.log:
                await asyncio.sleep(0.05)

    def _connected(self):
        db = apsw.Connection(str(self.database), apsw.SQLITE_OPEN_READWRITE)
        db.set_busy_timeout(10_000)
        return closing(db)


@asynccontextmanager
async def open_premises(folder):
    opened = Premises(folder)
    try:
        yield opened
    finally:
        await opened.clear()
