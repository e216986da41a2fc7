"""What a call shows of who is behind it: a browser, proven SSH keys and a public address."""

import hmac
from collections.abc import Iterator
from ipaddress import ip_network

from door.base.addresses import is_within, public_block
from door.base.config import Config
from door.base.ticket import Ticket
from door.db.tx import Tx
from door.features.spares import store
from door.features.spares.store import Kind

_WIDEST_BOARD = 16  # bits. A wider network lets a board in from anywhere, and is not where it is


def note(tx: Tx, player: int, ticket: Ticket) -> None:
    for kind, trace in _left_by(ticket, tx.config):
        digest = hmac.digest(store.salt(tx), f"{kind} {trace}".encode(), "sha256")
        store.note(tx, player, kind, digest[:16])


def _left_by(ticket: Ticket, config: Config) -> Iterator[tuple[Kind, str]]:
    if ticket.browser:
        yield "browser", ticket.browser
    for key in ticket.credentials.proven if ticket.credentials else ():
        yield "key", key.fingerprint
    block = public_block(ticket.address)
    if block and not (ticket.is_passed_on or _passes_callers_on(config, ticket.address)):
        yield "address", block


def _passes_callers_on(config: Config, address: str) -> bool:
    """A board's callers may also reach the hall by its telnet gateway."""
    boards = (ip_network(each, strict=False) for board in config.boards for each in board.addresses)
    networks = [network for network in boards if network.prefixlen >= _WIDEST_BOARD]
    networks += (ip_network(each, strict=False) for each in config.server.proxies)
    return any(is_within(address, network) for network in networks)
