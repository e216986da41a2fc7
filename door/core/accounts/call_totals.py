"""How many calls the hall has taken, and for how long. One row, which outlives any player."""

from msgspec import Struct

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


def count_call(tx: Tx) -> None:
    tx.run("UPDATE call_totals SET calls = calls + 1")


def count_guest(tx: Tx) -> None:
    tx.run("UPDATE call_totals SET calls = calls + 1, guest_calls = guest_calls + 1")


def uncount_guest(tx: Tx) -> None:
    """They have signed up, and the same call now counts as a player's."""
    sql = "UPDATE call_totals SET calls = calls - 1, guest_calls = guest_calls - 1"
    tx.run(f"{sql} WHERE guest_calls > 0")


def add_time(tx: Tx, seconds: float) -> None:
    tx.run("UPDATE call_totals SET seconds = seconds + ?", max(0, round(seconds)))
