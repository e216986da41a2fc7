"""Ports for a program that must be told its own before it starts."""

import random
import socket
from contextlib import suppress


def free_ports(count):
    """Below those that the system hands out, so that no other test is given one meanwhile."""
    found = set()
    while len(found) < count:
        port = random.SystemRandom().randrange(15000, 32000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            found.add(port)
    return list(found)
