"""How many calls the hall has taken, and for how long. One row, which outlives any player."""

from msgspec import Struct

from door.core import events
from door.db.tx import Tx


class CallTotals(Struct, frozen=True):
    calls: int  # that came in, as a player or a guest, including those still on
    guest_calls: int  # of those
    seconds: int  # of the calls that have ended

    @property
    def minutes(self) -> int:
        return round(self.seconds / 60)


def read(tx: Tx) -> CallTotals:
    return CallTotals(*tx.row("SELECT calls, guest_calls, seconds FROM call_totals") or (0, 0, 0))


def count(tx: Tx, calls: int, guest_calls: int) -> None:
    sql = "UPDATE call_totals SET calls = max(0, calls + ?), guest_calls = max(0, guest_calls + ?)"
    tx.run(sql, calls, guest_calls)
    events.calls_counted(tx, calls, guest_calls)


def add_time(tx: Tx, seconds: float) -> None:
    tx.run("UPDATE call_totals SET seconds = seconds + ?", max(0, round(seconds)))
