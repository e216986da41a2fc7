"""What the sysop's acts do to attendance. A reset leaves it, as it leaves the count of calls."""

from collections import Counter

from msgspec.structs import replace

from door.db.tx import Tx
from door.features.attendance import store
from door.sysop import events
from door.sysop.views import when


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    tx.run(
        """INSERT INTO last_calls SELECT ?, address, way, at FROM last_calls WHERE player = ?
           ON CONFLICT DO UPDATE SET way = excluded.way, at = excluded.at WHERE excluded.at > at""",
        *(kept, old),
    )


@events.clock_turned_back.handler
def _bring_days_back(tx: Tx, undone: Counter[str]) -> None:
    for day in store.take_days_after(tx, tx.today):
        store.count(tx, replace(day, day=tx.today))


@events.moments.handler
def _moments() -> dict[str, str]:
    return {"last_calls": "at"}


@events.facts_about.handler
def _facts(tx: Tx, player: int) -> list[tuple[str, str]]:
    return [
        ("Address", f"{call.address}, by {call.way}, last on {when(tx.zone, call.at)}")
        for call in store.last_calls(tx, player)
        if call.address
    ]
