"""What the sysop's acts do to callers' lines."""

from door.db.tx import Tx
from door.sysop import events, merging


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    merging.hand_over(tx, old, kept, "posts")


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("posts")


@events.moments.handler
def _moments() -> dict[str, str]:
    return {"posts": "at"}
