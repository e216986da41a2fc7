"""Whether the server is running where callers need it, and whether each of its ports answers."""

import errno
import socket
from collections.abc import Iterator
from urllib.parse import urlsplit

from door.base.addresses import reached_at, shown
from door.base.config import Config, Server
from door.bbs.doctor import ports
from door.bbs.doctor.finding import Finding
from door.db import locks

_START = "Start `dicehall serve` with this hall's --config."
_RESTART = f"{_START} If it is running, restart it, and give it no other ports."
_LET_IN = (
    "Point that name at this machine, and open the port in any firewall or router. "
    "Some routers let in only strangers, so try a phone too."
)
_NOT_IN_USE = (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)
_GREETINGS = {"telnet": ports.telnet_fault, "SSH": ports.ssh_fault}


def is_configured(config: Config) -> bool:
    """The default telnet port says nothing: a door's config has it too."""
    return bool(_ports(config) or config.boards or config.server.proxies)


def examine(config: Config) -> Iterator[tuple[str, list[Finding]]]:
    is_running, found = locks.any_running(config), []
    if not is_running:
        found.append(_stopped(config))
    if config.server.rlogin_port and not config.boards:
        remedy = "Add the [[boards]] entry that `dicehall serve` prints, or set rlogin_port to 0."
        found.append(Finding("No board is listed, so nobody can come in by rlogin.", remedy))
    yield "Server", found
    if is_running:
        for way, host, port in _ports(config):
            yield from _examine_port(config, way, host, port)


def _stopped(config: Config) -> Finding:
    if is_configured(config):
        ways = ", ".join(f"{way} on port {port}" for way, _, port in _ports(config))
        by = f" by {ways}" if ways else ""
        return Finding(f"The server is not running, so nobody can come in{by}.", _START)
    return Finding(
        "The server is not running, and no door is set up.",
        f"{_START} For a door, run `dicehall sysop setup HOST`.",
    )


def _ports(config: Config) -> list[tuple[str, str, int]]:
    """The way in, the host and the port, of each that the config asks for."""
    server, usual = config.server, Server()
    ways = {"rlogin": server.rlogin_port, "SSH": server.ssh_port, "the web": server.web_port}
    if (server.host, server.port) != (usual.host, usual.port):
        ways = {"telnet": server.port, **ways}
    found = [(way, server.host, port) for way, port in ways.items() if port]
    return found + [("a node", "127.0.0.1", node.port) for node in config.nodes]


def _examine_port(
    config: Config, way: str, host: str, port: int
) -> Iterator[tuple[str, list[Finding]]]:
    """On this machine, and if it answers there, by the hall's public name."""
    subject = f"Port {port}, for {way}"
    if fault := _local_fault(way, host, port):
        yield subject, [Finding(f"The hall does not answer for {way} there. {fault}", _RESTART)]
        return
    yield subject, []
    if not (url := config.link_to("")):
        return
    if way == "the web":
        yield url, _public_web_findings(url)
    elif way in _GREETINGS and host != Server().host:
        name = urlsplit(url).hostname or ""
        fault = _GREETINGS[way](name, port)
        # A router may forward another port to it, or let only strangers in by that name.
        found = [Finding(f"It cannot be reached from here. {fault}", _LET_IN, stops_play=False)]
        yield f"{shown(name, port)}, for {way}", found if fault else []


def _local_fault(way: str, host: str, port: int) -> str:
    if way in _GREETINGS:
        return _GREETINGS[way](reached_at(host), port)
    if way == "the web":
        return ports.web_fault(f"http://{shown(reached_at(host), port)}/")
    return "" if _is_listened_on(host, port) else "Nothing is listening."


def _public_web_findings(url: str) -> list[Finding]:
    if ports.is_out_of_sight(url):
        return [Finding("It cannot be reached from here.", _LET_IN, stops_play=False)]
    if not (fault := ports.web_fault(url)):
        return []
    remedy = (
        "Check the name, ports 80 and 443, the certificate, and that nginx has the site that "
        "`sysop setup server` writes."
    )
    return [Finding(f"Browsers cannot play there. {fault}", remedy)]


def _is_listened_on(host: str, port: int) -> bool:
    """Found by trying to take the port, since a call would use up a node's drop file."""
    try:
        family, *_, address = socket.getaddrinfo(host or None, port, flags=socket.AI_PASSIVE)[0]
        socket.create_server(address, family=family).close()
    except (socket.gaierror, ValueError):
        return False
    except OSError as error:
        return error.errno not in _NOT_IN_USE  # a port below 1024 is not every user's to try
    return False
