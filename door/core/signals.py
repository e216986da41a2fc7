"""Word between processes. A signal says only that something changed, or that a call must end."""

from msgspec import Struct

from door.base.errors import CallEnded, TakenOver
from door.db.tx import Tx

_KEPT_SECONDS = 600
_TAKEN_OVER = "You have called again from somewhere else, so this call is over. All is saved."


class Signal(Struct, frozen=True):
    id: int
    player: int | None  # None: whoever is in the lobby
    ends_call: int | None
    reason: str | None  # the sysop's, for ending it. With none, a newer call has taken over

    @property
    def ending(self) -> CallEnded:
        return CallEnded(self.reason) if self.reason else TakenOver(_TAKEN_OVER)


def send(tx: Tx, player: int | None, ends_call: int | None = None, reason: str = "") -> None:
    sql = "INSERT INTO signals (player, ends_call, reason, at) VALUES (?, ?, ?, ?)"
    tx.run(sql, player, ends_call, reason or None, tx.now)


def announce_presence(tx: Tx, player: int) -> None:
    """The player has come or gone: tell the lobby, and whoever has a round open with them."""
    tx.run(
        """INSERT INTO signals (player, at)
           SELECT NULL, ?2
           UNION SELECT other.player, ?2 FROM seats AS own INDEXED BY seats_unfinished
           JOIN seats AS other ON other.round = own.round AND other.player != ?1
           WHERE own.player = ?1 AND own.ended IS NULL""",
        *(player, tx.now),
    )


def latest(tx: Tx) -> int:
    return int(tx.value("SELECT coalesce(max(id), 0) FROM signals"))


def since(tx: Tx, last: int) -> list[Signal]:
    sql = "SELECT id, player, ends_call, reason FROM signals WHERE id > ? ORDER BY id"
    return [Signal(*row) for row in tx.rows(sql, last)]


def why_ended(tx: Tx, call: int) -> CallEnded:
    row = tx.row("SELECT id, player, ends_call, reason FROM signals WHERE ends_call = ?", call)
    return Signal(*row).ending if row else CallEnded("This call has been ended.")


def prune(tx: Tx) -> None:
    tx.run("DELETE FROM signals WHERE abs(at - ?) > ?", tx.now, _KEPT_SECONDS)
