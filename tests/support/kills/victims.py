"""Starting the processes that are to be killed, and killing them. It needs Linux."""

import asyncio
import fcntl
import json
import os
import signal
import socket
import struct
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tests.support.faults.fast_caller import readable

_CHECKOUT = Path(__file__).parents[3]
_FLOCK, _WRITE_LOCK_BYTE = "hhqqi4x", 120


class Victim:
    """`line` is the other end of its input and output. `reap` returns its exit status."""

    def __init__(self, hall, pid, line=None, alarm=None, reap=None):
        self.pid, self.line = pid, line
        self.was_writing = False  # when it was killed
        self._is_killed = False
        self._hall, self._alarm, self._reap = hall, alarm, reap
        self._handle = os.pidfd_open(pid)  # by which no other process can be signalled

    def is_writing(self):
        """Whether it holds SQLite's write lock, which is a byte of the side file."""
        asked = struct.pack(_FLOCK, fcntl.F_WRLCK, os.SEEK_SET, _WRITE_LOCK_BYTE, 1, 0)
        with suppress(FileNotFoundError), Path(f"{self._hall.database}-shm").open("rb") as file:
            return struct.unpack(_FLOCK, fcntl.fcntl(file, fcntl.F_GETLK, asked))[-1] == self.pid
        return False

    async def tripped(self):
        """The name of the wire that has stopped it; or nothing, if it ends first."""
        await readable(self._alarm or self._handle)
        return os.read(self._alarm, 100).decode() if self._alarm else ""

    def kill(self):
        """It is stopped first, so that what is seen of the lock is what the kill meets."""
        if self._is_killed:
            return
        self._is_killed = True
        with suppress(ProcessLookupError):
            signal.pidfd_send_signal(self._handle, signal.SIGSTOP)
            self.was_writing = self.is_writing()
            signal.pidfd_send_signal(self._handle, signal.SIGKILL)

    async def status(self):
        await readable(self._handle)
        for file in filter(None, (self._handle, self._alarm)):
            os.close(file)
        return self._reap and await self._reap()

    def children(self):
        listed = Path(f"/proc/{self.pid}/task").glob("*/children")
        return [Victim(self._hall, int(pid)) for file in listed for pid in file.read_text().split()]


class Launcher:
    """Runs one checkout's `dicehall`, forked from `parent.py` or else afresh."""

    def __init__(self, requests):
        self._requests, self._asking = requests, asyncio.Lock()

    async def fork(self, hall, *words, wire=None):
        ours, theirs = _line()
        alarm, its_alarm = os.pipe()
        words = [str(word) for word in (*words, *hall.options)]
        calendar = hall.folder / "ahead"
        request = {"words": words, "wire": wire, "calendar": calendar.exists() and str(calendar)}
        with theirs:
            pid = await self._ask(request, [theirs.fileno(), its_alarm])
        os.close(its_alarm)
        return Victim(hall, pid, ours, alarm, lambda: self._ask({"reap": pid}, []))

    async def start_afresh(self, hall, *words):
        ours, theirs = _line()
        with theirs:
            process = await hall.start(hall.command(*words), stdin=theirs, stdout=theirs)
        return Victim(hall, process.pid, ours, reap=process.wait)

    async def run(self, hall, *words):
        """To its end. Returns the exit status, and all that it wrote."""
        process, said = await self.fork(hall, *words), b""
        with process.line as line:
            while more := await asyncio.get_running_loop().sock_recv(line, 1 << 20):
                said += more
        return await process.status(), said.decode()

    async def _ask(self, request, files):
        async with self._asking:
            socket.send_fds(self._requests, [json.dumps(request).encode()], files)
            return int(await asyncio.get_running_loop().sock_recv(self._requests, 100))


@asynccontextmanager
async def open_launcher(checkout=None):
    """Of this checkout, or another release's. No process that it forked outlives it."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    ours.setblocking(False)
    command = [sys.executable, Path(__file__).with_name("parent.py"), str(theirs.fileno())]
    with theirs:
        parent = await asyncio.create_subprocess_exec(
            *command,
            *([] if checkout else ["--rehearse"]),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
            env=os.environ | {"PYTHONPATH": str(checkout or _CHECKOUT)},
        )
    try:
        with ours:
            yield Launcher(ours)
    finally:
        await parent.wait()


def _line():
    ours, theirs = socket.socketpair()
    ours.setblocking(False)
    return ours, theirs
