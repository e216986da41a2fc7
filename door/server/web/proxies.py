"""The web servers in front of the port: who may connect, and whose word for an address counts."""

import logging
from ipaddress import ip_address, ip_network

from aiohttp import web

from door.base.addresses import EVERY_ADDRESS, Address, address_of
from door.core.hall.passwords import Relayed
from door.server.web.connection import Connection

log = logging.getLogger(__name__)

_MOST_WARNINGS = 10
_NOT_LISTED = (
    "A web server at %s is passing callers on, and is not listed, so they share some limits. "
    'If it is yours, put proxies = ["%s"] under [server], and restart'
)


class Proxies:
    def __init__(self, listed: tuple[str, ...]) -> None:
        self._networks = [ip_network(each, strict=False) for each in listed]
        self._warned_of: set[Address] = set()

    def __contains__(self, address: Address) -> bool:
        return any(address in network for network in self._networks)

    def hosts_to_listen_on(self, host: str) -> list[str]:
        """Opening telnet to the world must not open plain HTTP past a proxy on this machine."""
        are_local = self._networks and all(each.is_loopback for each in self._networks)
        if not (are_local and host in EVERY_ADDRESS):
            return [host]
        has_ipv6 = host != "0.0.0.0" and ip_address("::1") in self
        return ["127.0.0.1", "::1"] if has_ipv6 else ["127.0.0.1"]

    def admit(self, peer: Address, own: Address) -> bool:
        """Once any is listed, only they and this machine may connect."""
        return not self._networks or peer in self or peer.is_loopback or peer == own

    def caller_address(self, request: web.Request) -> str:
        """Each proxy adds whom it heard from. Anything before the first stranger may be made up."""
        connection = Connection.of(request)
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        if hops[-1] and connection.peer not in self:
            return self._by_unlisted(request, connection, hops)
        return str(self._first_stranger(connection.peer, hops))

    def may_hide_caller(self, request: web.Request) -> bool:
        """Whether it comes through a proxy that is not listed, or from this machine."""
        connection = Connection.of(request)
        is_forwarded = "X-Forwarded-For" in request.headers
        return connection.peer not in self and (is_forwarded or connection.peer == connection.own)

    def _first_stranger(self, address: Address, hops: list[str]) -> Address:
        while address in self and (earlier := _take_last(hops)):
            address = earlier
        return address

    def _by_unlisted(self, request: web.Request, connection: Connection, hops: list[str]) -> str:
        peer = connection.peer
        if (
            peer.is_private
            and peer not in self._warned_of
            and len(self._warned_of) < _MOST_WARNINGS
        ):
            self._warned_of.add(peer)
            log.warning(_NOT_LISTED, peer, peer)
        if peer != connection.own or (last := _take_last(hops)) is None:
            return str(peer)
        said = self._first_stranger(last, hops)
        # A proxy on the caller's own side also adds X-Forwarded-For, but does not name the scheme.
        address = Relayed(said if "X-Forwarded-Proto" in request.headers else peer)
        address.proxy, address.said = str(peer), str(said)
        return address


def _take_last(hops: list[str]) -> Address | None:
    try:
        return address_of(hops.pop().strip())
    except (IndexError, ValueError):
        return None
