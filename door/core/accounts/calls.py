"""Who is on, and whether a call is still its player's."""

from msgspec import Struct

from door.core import signals
from door.db import locks
from door.db.tx import Tx


class ActiveCall(Struct, frozen=True):
    player: int
    call: int


class Present(Struct, frozen=True):
    player: int
    name: str
    way: str
    node: int | None
    address: str
    began: float
    place: str  # see `entries.room_title`


def require(tx: Tx, caller: ActiveCall) -> int:
    """The caller's bankroll, provided that this is still their call."""
    held = tx.value(
        "SELECT bankroll FROM calls JOIN players ON players.id = player WHERE calls.id = ?",
        caller.call,
    )
    if held is None:
        raise signals.why_ended(tx, caller.call)
    return int(held)


def is_on(tx: Tx, player: int | None) -> bool:
    """A killed door's call counts until it is cleared away."""
    return bool(tx.value("SELECT 1 FROM calls WHERE player = ?", player))


def present(tx: Tx) -> list[Present]:
    """Everyone who is on, the latest to arrive first."""
    alive = processes(tx, running=True)
    rows = tx.rows(
        """SELECT process, player, name, way, node, address, began, place
           FROM calls JOIN players ON players.id = player ORDER BY calls.id DESC"""
    )
    return [Present(*details) for process, *details in rows if process in alive]


def processes(tx: Tx, *, running: bool) -> set[str]:
    names = (name for (name,) in tx.rows("SELECT DISTINCT process FROM calls"))
    return {name for name in names if locks.is_running(tx.config, name) == running}
