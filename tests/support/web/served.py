"""The real command, with its web port open."""

import asyncio
import re
import subprocess

from tests.support.hall_parts.processes import PATIENCE


async def serve_web(installed, port=0):
    """The server's process, with its `port` and the page's `url`."""
    command = installed.command("serve", "--port", 0, "--web-port", port)
    server = await installed.start(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    async with asyncio.timeout(PATIENCE):
        while line := (await server.stdout.readline()).decode():
            if found := re.match(r"Listening for browsers on 127\.0\.0\.1:(\d+)", line):
                server.port, server.url = int(found[1]), f"http://127.0.0.1:{found[1]}"
                return server
    raise AssertionError("the server never opened its web port")
