"""Two real servers and a broker."""

import asyncio
import re
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager

from tests.support.caller import Caller
from tests.support.league.boards import until, write_config


@asynccontextmanager
async def serving(folder, broker):
    config = write_config(folder, folder.name, **broker.login(folder.name))
    command = ("-m", "door", "serve", "--port", "0", "--config", config)
    server = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdout=PIPE, stderr=PIPE
    )
    try:
        yield int(re.search(rb":(\d+)", await server.stdout.readline())[1])
    finally:
        server.terminate()
        _, errors = await server.communicate()
    assert (server.returncode, errors) == (0, b"")


async def file_holds(file, text):
    async def holds():
        return file.exists() and text in file.read_text()

    await until(holds)


async def test_servers_keep_in_step_and_play_never_waits_for_the_broker(broker, tmp_path):
    attic, barn = tmp_path / "attic", tmp_path / "barn"
    broker.stop()
    async with serving(attic, broker) as attic_port, serving(barn, broker) as barn_port:
        pip, zed = await Caller.dial(attic_port), await Caller.dial(barn_port)
        await pip.sign_up("Pip")
        await file_holds(attic / "data/dicehall.log", "Cannot reach the broker")
        broker.start()
        await file_holds(barn / "data/bulletins/league-richest.txt", "Pip")
        await zed.sign_up("Zed")
        await file_holds(attic / "data/bulletins/league-richest.txt", "Zed")

        await pip.type("0", "UNDER 7")
        held = (await pip.type("25 u\r", r"Pip .* (\$975|\$1,025) "))[1]
        await file_holds(barn / "data/bulletins/league-richest.txt", held)
        pages = int((await zed.type("s", r"HIGH SCORES 1 OF (\d+)"))[1])
        for page in range(2, pages + 1):
            await zed.type(" ", f"HIGH SCORES {page} OF")
            await zed.settle("Press Enter")
            if "League: richest" in zed.text:
                break
        await zed.see(rf"(?s)Pip.*\{held}.*attic")
        await pip.hang_up()
        await zed.hang_up()
    log = (attic / "data/dicehall.log").read_text()
    assert log.count("keeps trying") == 1 and "ERROR" not in log and "pw#" not in log
