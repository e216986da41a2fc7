"""A process that loads the program once, opens no hall, and forks a `dicehall` for each request.

A fresh Python takes ten times as long to start. Its argument is the socket of the requests.
"""

import gc
import json
import mmap
import os
import pkgutil
import signal
import socket
import sys
import time
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from tripwire import Tripwire

_UNWANTED = (
    "door.__main__",
    "door.server",
    "door.features.league",
    "door.transports",
)  # which slow each fork


class Calendar:
    """As in `shifted_clock.py`, but each child has a file of its own."""

    ahead = (0.0,)
    real = time.time

    @classmethod
    def now(cls):
        return cls.real() + cls.ahead[0]

    @classmethod
    def follow(cls, path):
        with Path(path).open("rb") as file:
            cls.ahead = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)).cast("d")


def load(*, rehearse):
    for module in pkgutil.walk_packages(import_module("door").__path__, "door."):
        if not module.name.startswith(_UNWANTED):
            with suppress(ImportError):  # another system's
                import_module(module.name)
    if rehearse:
        from door.server import warm_up
        from engine.games import GAMES
        from engine.record import new_record

        for module in ("door.server.run", "engine.grade"):
            import_module(module)
        for game in GAMES:
            warm_up._rehearse(new_record(game))
    gc.freeze()


def be_child(request, line, alarm):
    from door.cli import main

    for standard in (0, 1, 2):
        os.dup2(line, standard)
    os.close(line)
    if request["calendar"]:
        Calendar.follow(request["calendar"])
    if request["wire"]:
        Tripwire(alarm, **request["wire"]).lay()
    sys.argv[1:] = request["words"]
    try:
        main()
    except SystemExit as leaving:
        sys.stdout.flush()
        os._exit(leaving.code or 0)


def fork(requests, request, files):
    if pid := os.fork():
        for file in files:
            os.close(file)
        return pid
    try:
        requests.close()
        be_child(request, *files)
    except BaseException:
        traceback.print_exc()
    os._exit(70)


def serve(requests):
    """A child is reaped only when asked for, so that its number is nobody else's until then."""
    children = set()
    try:
        while (received := socket.recv_fds(requests, 65536, 2))[0]:
            request = json.loads(received[0])
            if "reap" in request:
                children.remove(request["reap"])
                reply = os.waitstatus_to_exitcode(os.waitpid(request["reap"], 0)[1])
            else:
                children.add(reply := fork(requests, request, received[1]))
            requests.send(str(reply).encode())
    finally:
        for child in children:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


if __name__ == "__main__":
    time.time = Calendar.now
    load(rehearse="--rehearse" in sys.argv)
    serve(socket.socket(fileno=int(sys.argv[1])))
