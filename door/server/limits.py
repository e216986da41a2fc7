"""Counting connections: in all, by address and by board."""

import logging
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress

from msgspec.structs import replace

from door.base.addresses import Address, address_block
from door.base.config import Board, Config, Current
from door.core.hall.passwords import allowances
from door.server.rejection import Rejected

log = logging.getLogger(__name__)

FULL = "The hall is full. Please call again soon."
_RESERVED_DESCRIPTORS = 24  # for the database, the log, bulletins and the league
_EACH_BROWSER = 7  # connections: six that load the page, and its socket
_SELECT_SOCKETS = 512  # on Windows; one more is an error that ends the event loop


class ConnectionLimits:
    """Each method holds a slot for the length of a `with` block, or raises Rejected."""

    def __init__(self, config: Current) -> None:
        self._config = config
        self._held: Counter[str] = Counter()

    def any_caller(self) -> AbstractContextManager[None]:
        return self._hold("limits.connections", self._config().limits.connections, FULL)

    @contextmanager
    def from_address(self, address: str) -> Iterator[None]:
        message = "Too many connections from your address. Please close one and call again."
        allowed = allowances(address, self._config().limits.connections_per_address)
        with ExitStack() as held:
            for whose, most in allowed.items():
                limit = f"limits.connections_per_address for {whose}"
                held.enter_context(self._hold(limit, most, message))
            yield

    def to_web_port(self, address: Address) -> AbstractContextManager[None]:
        """Any connection there. Those that become calls count under `from_address` too."""
        return self._hold(
            f"the limit on browsers' connections from {address_block(address)}",
            self._config().limits.connections_per_address * _EACH_BROWSER,
            "Too many connections from your address. Please try again soon.",
        )

    def awaiting_handshake(
        self, address: Address, boards: list[Board]
    ) -> AbstractContextManager[None]:
        """An rlogin connection that has yet to say which of these boards it is from."""
        return self._hold(
            f"the limit on unfinished rlogin handshakes from {address_block(address)}",
            self._config().limits.connections_per_address + sum(board.callers for board in boards),
            FULL,
        )

    def from_board(self, board: Board) -> AbstractContextManager[None]:
        return self._hold(
            f"boards.callers for {board.tag.upper()}",
            board.callers,
            "Too many callers from your board are here. Please call again soon.",
        )

    @contextmanager
    def _hold(self, limit: str, most: int, message: str) -> Iterator[None]:
        if self._held[limit] >= most:
            raise Rejected(message, f"{limit} is reached")
        self._held[limit] += 1
        try:
            yield
        finally:
            self._held[limit] -= 1
            if not self._held[limit]:
                del self._held[limit]


def raise_descriptor_limit(config: Config) -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = config.limits.connections + len(config.nodes) + 10 * _RESERVED_DESCRIPTORS
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def within_select_limit(config: Config) -> Config:
    """The settings, with no more connections than a selector on Windows can watch."""
    most = max(1, _SELECT_SOCKETS - _RESERVED_DESCRIPTORS - len(config.nodes))
    if config.limits.connections <= most:
        return config
    log.info("On Windows, a server in a league takes %d connections at most", most)
    return replace(config, limits=replace(config.limits, connections=most))


def is_reserved(descriptor: int) -> bool:
    """The system hands out the lowest free number, so the highest few can be kept from callers."""
    if sys.platform == "win32":
        return False
    import resource

    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return 0 <= soft <= descriptor + _RESERVED_DESCRIPTORS
