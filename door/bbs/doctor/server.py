"""Whether the server is running, where callers need it."""

import errno
import socket
from collections.abc import Iterator

from door.base.config import Config, Server
from door.bbs.doctor.finding import Finding
from door.db import locks

_START = "Start `dicehall serve` with this hall's --config."
_NOT_IN_USE = (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)


def is_configured(config: Config) -> bool:
    """The default telnet port says nothing: a door's config has it too."""
    return bool(_ports(config) or config.boards or config.server.proxies)


def findings(config: Config) -> Iterator[Finding]:
    ports = _ports(config)
    if not locks.any_running(config):
        yield _stopped(config, list(ports))
    elif idle := [way for way, address in ports.items() if not _is_listened_on(*address)]:
        yield Finding(
            f"No server is listening for {', '.join(idle)}.",
            f"{_START} If it is running, restart it, and give it no other ports.",
        )
    if config.server.rlogin_port and not config.boards:
        yield Finding(
            "No board is listed, so nobody can come in by rlogin.",
            "Add the [[boards]] entry that `dicehall serve` prints, or set rlogin_port to 0.",
        )


def _stopped(config: Config, ways: list[str]) -> Finding:
    if is_configured(config):
        by = f" by {', '.join(ways)}" if ways else ""
        return Finding(f"The server is not running, so nobody can come in{by}.", _START)
    return Finding(
        "The server is not running, and no door is set up.",
        f"{_START} For a door, run `dicehall sysop setup HOST`.",
    )


def _ports(config: Config) -> dict[str, tuple[str, int]]:
    """Those that the config asks for, each under the words that name it."""
    server, usual = config.server, Server()
    ways = {"rlogin": server.rlogin_port, "SSH": server.ssh_port, "the web": server.web_port}
    if (server.host, server.port) != (usual.host, usual.port):
        ways = {"telnet": server.port, **ways}
    addresses = {f"{way} on port {port}": (server.host, port) for way, port in ways.items() if port}
    return addresses | {f"node port {node.port}": ("127.0.0.1", node.port) for node in config.nodes}


def _is_listened_on(host: str, port: int) -> bool:
    """Found by trying to take the port. A call would be logged, and use up a node's drop file."""
    try:
        family, *_, address = socket.getaddrinfo(host or None, port, flags=socket.AI_PASSIVE)[0]
        socket.create_server(address, family=family).close()
    except (socket.gaierror, ValueError):
        return False
    except OSError as error:
        return error.errno not in _NOT_IN_USE  # a port below 1024 is not every user's to try
    return False
