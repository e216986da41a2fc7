"""What `serve` prints when it is ready."""

import logging
from collections.abc import Callable
from ipaddress import ip_address

from door.server.server import Port
from door.server.sockets import shown

log = logging.getLogger(__name__)

_DIRECTIONS = {
    "telnet": "telnet {host} {number}",
    "ssh": "ssh -p {number} {host}",
    "browsers": "http://{both}/",
}


def announce(ports: list[Port], fingerprints: dict[str, str], say: Callable[[str], None]) -> None:
    lines = [f"Listening for {port}" for port in ports]
    lines += [f"SSH host key ({kind}): {each}" for kind, each in fingerprints.items()]
    for line in lines:
        log.info("%s", line)
        say(line)
    ways = {port.purpose: port for port in ports if port.purpose in _DIRECTIONS}
    if len(ways) > 1:
        say("Come in by any of:")
        for port in ways.values():
            say(f"  {_directions(port)}")


def _directions(port: Port) -> str:
    host = port.listener.getsockname()[0]
    if ip_address(host).is_unspecified:
        host = "localhost"
    both = shown(host, port.number)
    return _DIRECTIONS[port.purpose].format(host=host, number=port.number, both=both)
