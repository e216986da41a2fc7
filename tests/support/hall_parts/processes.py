"""Child processes, on stand-ins for each kind of line that a host gives a door."""

import asyncio
import os
import pty
import shutil
import socket
import subprocess
import termios
from contextlib import ExitStack, suppress

import pytest

from tests.support.caller import Caller

PATIENCE = 60


def require_program(program):
    if not (path := shutil.which(program, path=f"{os.environ['PATH']}:/usr/games:/usr/sbin")):
        assert not os.environ.get("CI"), f"{program} is not installed"
        pytest.skip(f"{program} is not installed")
    return path


class Child:
    """A process and its caller. `cut` closes the caller's end of the line."""

    def __init__(self, process, caller, cut, is_as_found=lambda: True):
        self.process, self.caller, self.cut, self.is_as_found = process, caller, cut, is_as_found

    async def status(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE)


class Processes:
    """Starts them, and at `close` ends every one."""

    def __init__(self):
        self._processes, self._callers, self._files = [], [], ExitStack()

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

    async def close(self):
        for process in self._processes:
            with suppress(ProcessLookupError):
                process.kill()
        for caller in self._callers:
            await caller.hang_up()
        self._files.close()
        for process in self._processes:
            await process.wait()
