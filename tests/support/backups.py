"""The backups that a hall makes by itself."""

import asyncio

from tests.support.hall_parts.processes import PATIENCE


def dailies(installed, pattern="daily-*.db"):
    return sorted((installed.data / "backups").glob(pattern))


async def first_call(installed, name="Pip"):
    """The day's first, which hangs up at the menu. Returns the log's line about the backup."""
    log = installed.data / "dicehall.log"
    before = len(log.read_text()) if log.exists() else 0
    door = await installed.on_pipes(installed.door_for(name))
    await door.caller.come_in()
    door.cut()
    await door.status()
    async with asyncio.timeout(PATIENCE):
        while "Today's backup" not in installed.log[before:]:
            await asyncio.sleep(0.05)
    return next(line for line in installed.log[before:].splitlines() if "Today's backup" in line)
