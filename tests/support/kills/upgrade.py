"""Killing the first door of this release while it upgrades a database of 1.0.0."""

import asyncio
import gzip
import json
import random
import shutil
import signal
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import apsw

from door.base.config_file import load_config
from door.db import marks
from door.db.opening import open_database
from tests.support.installed import InstalledHall
from tests.support.kills.tally import Tally

UPGRADE = "the upgrade from 1.0.0"
_RELEASES = Path(__file__).parents[2] / "releases"
_OVERSHOOT = 1.4  # of the upgrade's statements: a fuse that outlasts them ends around the commit
_MONEY = (
    "SELECT id, bankroll FROM players",
    "SELECT * FROM ledger",
    "SELECT id, state, record, held, net FROM rounds",
)


class UpgradeRun:
    """`release` launches 1.0.0 itself, if there is a checkout of it."""

    def __init__(self, launcher, release, folder, seed):
        self.launcher, self.release, self.rng = launcher, release, random.Random(seed)
        self.tally = Tally()
        then = json.loads((_RELEASES / "1.0.0.json").read_text())["at"]
        self.hall, self.copy = (InstalledHall(folder / name, then) for name in ("hall", "copy"))
        self._install_old()
        self._fuse = int(_OVERSHOOT * _statements_to_upgrade(self._remains()))
        self._whole, self._money = _everything(self.hall), self._money_in(self.hall)

    async def play(self, kills):
        """Until an upgrade commits, each door meets whatever the last kill left."""
        while self.tally.kills < kills and not self.tally.faults:
            await self._kill_door()
            if await self._check():
                self._install_old()

    def _install_old(self):
        shutil.rmtree(self.hall.data, ignore_errors=True)
        self.hall.data.mkdir()
        self.hall.database.write_bytes(gzip.decompress((_RELEASES / "1.0.0.db.gz").read_bytes()))

    async def _kill_door(self):
        """Its caller is new, and so changes nobody's money if the door gets so far."""
        wires = {UPGRADE: ("BEGIN IMMEDIATE", 1, self._fuse)}
        wire = {"seed": self.rng.random(), "wires": wires, "commit_seconds": 0.025}
        words = self.hall, "door", self.hall.drop_file_for("Newcomer", False)
        door = await self.launcher.fork(*words, wire=wire)
        with door.line:
            await asyncio.wait_for(door.tripped(), 60)
            door.kill()
            if (status := await door.status()) != -signal.SIGKILL:
                self.tally.faults.append(f"Exit status {status} from an upgrade.")
        self.tally.count("a door", UPGRADE, door, by_wire=True)

    async def _check(self):
        """Whether the upgrade had committed."""
        ((version,),) = self._remains().query("PRAGMA user_version")
        is_upgraded = version == marks.latest_format()
        self.tally.found[f"upgrades {'committed' if is_upgraded else 'undone'}"] += 1
        pairs = zip(self._money, self._money_in(self.copy), strict=True)
        if any(now[: len(before)] != before for before, now in pairs):
            self.tally.faults.append("A killed upgrade changed the money.")
        if not is_upgraded and _everything(self.copy) != self._whole:
            self.tally.faults.append("A killed upgrade was left half done.")
        await self._audit(self.launcher, "this release")
        if self.release and not is_upgraded:
            await self._audit(self.release, "1.0.0")
        return is_upgraded

    async def _audit(self, launcher, name):
        status, said = await launcher.run(self._remains(), "sysop", "check")
        if status:
            self.tally.faults.append(f"After a killed upgrade, {name} says: {said}")
        self.tally.found[f"killed upgrades opened by {name}"] += 1

    def _remains(self):
        """A copy, since whoever opens the files first tidies them."""
        shutil.rmtree(self.copy.data, ignore_errors=True)
        shutil.copytree(self.hall.data, self.copy.data)
        return self.copy

    def _money_in(self, hall):
        return [hall.query(f"{sql} ORDER BY id") for sql in _MONEY]


def _statements_to_upgrade(hall):
    run = []

    def count(db):
        db.exec_trace = lambda cursor, sql, values: run.append(sql) or True

    with patch.object(apsw, "connection_hooks", [count]):
        open_database(load_config(None, hall.data)).close()
    return run.index("COMMIT", run.index("BEGIN IMMEDIATE")) - run.index("BEGIN IMMEDIATE")


def _everything(hall):
    with closing(apsw.Connection(str(hall.database))) as db:
        parts = db.execute("SELECT type, name, sql FROM sqlite_schema").fetchall()
        tables = [name for kind, name, _ in parts if kind == "table"]
        return parts, [db.execute(f"SELECT * FROM {table}").fetchall() for table in tables]
