"""What could otherwise fill the disk: rounds that cost nothing, and all that guests play."""

from collections.abc import Sequence

from door.base.errors import Refused
from door.core import ledger
from door.core.accounts.players import is_guest
from door.db.tx import Tx

_RECORD_OF_A_ROUND = 2048  # bytes; only redeals and bets taken back make one much longer
_LINE_BYTES = 60  # what a line of chat takes beside its text
ROUND_BYTES = 400  # what a round takes beside its record, with its ledger rows and indexes


def count_round(tx: Tx, player: int, *, may_refuse: bool = True) -> None:
    """Before it is stored. A refusal writes nothing, so the store has nothing to undo."""
    limit = tx.config.limits.free_rounds_per_day
    if not (limit and may_refuse):
        ledger.use(tx, player, "free", 1)
    elif not tx.run(
        """INSERT INTO allowances (day, player, free) VALUES (?, ?, 1)
           ON CONFLICT DO UPDATE SET free = free + 1 WHERE free < ?""",
        *(tx.today, player, limit),
    ):
        raise Refused(f"You have had today's {limit:,} free rounds. There are more tomorrow.")


def count_growth(tx: Tx, player: int | None, before: str, record: str) -> None:
    """A round that is drawn out counts as several, but is never stopped for it."""
    more = len(record) // _RECORD_OF_A_ROUND - len(before) // _RECORD_OF_A_ROUND
    if more > 0 and player is not None:
        ledger.use(tx, player, "free", more)


def count_guest_bytes(tx: Tx, players: Sequence[int | None], size: int) -> None:
    """Against the first of them who is a guest, if any is."""
    marks = ", ".join("?" * len(players))
    tx.run(
        f"""UPDATE players SET guest_bytes = guest_bytes + ?
            WHERE id = (SELECT min(id) FROM players WHERE id IN ({marks}) AND is_guest)""",
        *(size, *players),
    )


def count_line(tx: Tx, player: int, text: str) -> None:
    """Of chat. Raises Refused for a guest, once guests have taken all their room."""
    if is_guest(tx, player) and guest_bytes(tx) >= tx.config.limits.guest_store_bytes:
        raise Refused("The hall has no room for more of its guests' chat.")
    count_guest_bytes(tx, [player], _LINE_BYTES + len(text.encode()))


def guest_bytes(tx: Tx) -> int:
    return int(tx.value("SELECT total(guest_bytes) FROM players WHERE is_guest"))
