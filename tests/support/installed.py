"""The real command as a child process, under stand-ins for what each host gives a door."""

import asyncio
import json
import os
import pty
import re
import shutil
import socket
import subprocess
import sys
import termios
from contextlib import ExitStack, suppress

import pytest

from tests.support.caller import Caller
from tests.support.dropfiles import write_door32

DICEHALL = (sys.executable, "-m", "door")
PATIENCE = 60


def installed(program):
    if not (path := shutil.which(program)):
        assert not os.environ.get("CI"), f"{program} is not installed"
        pytest.skip(f"{program} is not installed")
    return path


class Child:
    """A process and its caller. `cut` closes the caller's end of the line."""

    def __init__(self, process, caller, cut, is_as_found=lambda: True):
        self.process, self.caller, self.cut, self.is_as_found = process, caller, cut, is_as_found

    async def status(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE)


class Premises:
    """One hall's folder, and all that a test starts there."""

    def __init__(self, folder):
        self.folder, self.data = folder, folder / "data"
        self.drop_file = write_door32(folder / "node1")
        self.options = ("--config", folder / "config.toml", "--data", self.data)
        self.configure("")
        self._processes, self._callers, self._files = [], [], ExitStack()

    def configure(self, settings):
        (self.folder / "config.toml").write_text(settings, "utf-8")

    def command(self, *words):
        return (*DICEHALL, *words, *self.options)

    def door(self, *more, path=None):
        return self.command("door", path or self.drop_file, *more)

    @property
    def log(self):
        return (self.data / "dicehall.log").read_text("utf-8")

    def sysop(self, *words):
        done = subprocess.run(self.command("sysop", *words), capture_output=True, check=True)
        return done.stdout

    def bankrolls(self):
        players = json.loads(self.sysop("players", "--json"))
        return {player["name"]: player["bankroll"] for player in players}

    async def start(self, command, **how):
        how = {"stdin": subprocess.DEVNULL, "start_new_session": True, **how}
        self._processes.append(await asyncio.create_subprocess_exec(*map(str, command), **how))
        return self._processes[-1]

    def keep(self, caller):
        self._callers.append(caller)
        return caller

    async def on_pty(self, command, *, size=(24, 80), env=None, **caller):
        """In line mode with echo, as the child's controlling terminal and all its stdio."""
        master, slave = pty.openpty()
        self._files.callback(os.close, slave)
        termios.tcsetwinsize(slave, size)
        found = termios.tcgetattr(slave)
        on_it = ("sh", "-c", 'exec "$@" <>"$0" >&0 2>&0', os.ttyname(slave), *command)
        process = await self.start(on_it, env={**os.environ, **(env or {})}, cwd="/")
        loop, reader = asyncio.get_running_loop(), asyncio.StreamReader()
        screen, _ = await loop.connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(reader), os.fdopen(master, "rb", 0)
        )
        keys, _ = await loop.connect_write_pipe(
            asyncio.Protocol, os.fdopen(os.dup(master), "wb", 0)
        )
        self._files.callback(screen.close)

        def cut():
            keys.close()
            screen.close()

        caller = self.keep(Caller(reader, keys, **caller))
        child = Child(process, caller, cut, lambda: termios.tcgetattr(slave) == found)
        child.terminal = slave
        return child

    async def on_pipes(self, command, stderr=subprocess.STDOUT, **caller):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": stderr}
        process = await self.start(command, **pipes)
        caller = self.keep(Caller(process.stdout, process.stdin, **caller))
        return Child(process, caller, process.stdin.close)

    async def on_socket(self, command, **how):
        """An inherited TCP socket, which the host keeps open too."""
        with socket.create_server(("127.0.0.1", 0)) as listener:
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            handle = self._files.enter_context(listener.accept()[0]).fileno()
        process = await self.start((*command, "--socket", handle), pass_fds=[handle], **how)
        caller = self.keep(Caller(reader, writer))
        child = Child(process, caller, writer.close, lambda: os.get_blocking(handle))
        child.handle = handle
        return child

    async def dialled_back(self, command):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setblocking(False)
            process = await self.start((*command, "--connect", listener.getsockname()[1]))
            accepting = asyncio.get_running_loop().sock_accept(listener)
            line, _ = await asyncio.wait_for(accepting, PATIENCE)
        reader, writer = await asyncio.open_connection(sock=line)
        return Child(process, self.keep(Caller(reader, writer)), writer.close)

    async def serve(self, before=()):
        """The server's process, with its `telnet` and `rlogin` ports."""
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

    async def clear(self):
        for process in self._processes:
            with suppress(ProcessLookupError):
                process.kill()
        for caller in self._callers:
            await caller.hang_up()
        self._files.close()
        for process in self._processes:
            await process.wait()


async def bet(caller, bankroll=1000):
    """From the menu, put $25 on Under. Returns the bankroll after it."""
    await caller.no_delay()
    await caller.type("0", "Your bet")
    result = await caller.type("25 u\r", r"You (win|lose) \$25")
    bankroll += 25 if result[1] == "win" else -25
    await caller.see(rf"\${bankroll:,}")
    return bankroll


async def leave(caller):
    await caller.type("/q\r", "Come again")
    caller.send(" ")
