"""Money, which moves only by ledger rows, and the limits of each player's day."""

from typing import Literal

from msgspec import Struct

from door.base.errors import Refused
from door.base.text import dollars
from door.db.tx import Tx

# The row that put an end to the money that player ?1 had as a guest; 0 if none has.
SIGNED_UP_AT = "(SELECT coalesce(max(id), 0) FROM ledger WHERE player = ?1 AND kind = 'sign-up')"


class Used(Struct, frozen=True):
    rounds: int = 0
    seconds: int = 0
    won: int = 0


def pay(
    tx: Tx,
    player: int,
    amount: int,
    kind: str,
    round_id: int | None = None,
    note: str | None = None,
) -> None:
    if amount:
        tx.run(
            "INSERT INTO ledger (player, amount, kind, round, note, at) VALUES (?, ?, ?, ?, ?, ?)",
            *(player, amount, kind, round_id, note, tx.now),
        )


def bankroll(tx: Tx, player: int) -> int:
    return int(tx.value("SELECT bankroll FROM players WHERE id = ?", player))


def signed_up_at(tx: Tx, player: int) -> int:
    return int(tx.value(f"SELECT {SIGNED_UP_AT}", player))


def staked(tx: Tx, player: int) -> int:
    """The player's money that is out on open rounds and offers."""
    return int(
        tx.value(
            """SELECT coalesce(sum(held), 0) FROM (
                   SELECT held FROM rounds INDEXED BY rounds_unfinished
                   WHERE kind = 'house' AND owner = ?1 AND state IN ('offered', 'open')
                   UNION ALL SELECT stake FROM seats INDEXED BY seats_unfinished
                   WHERE player = ?1 AND ended IS NULL AND state = 'taken')""",
            player,
        )
    )


def require_funds(held: int, stake: int) -> None:
    if stake > held:
        raise Refused(f"You have only {dollars(held)}.")


def used_today(tx: Tx, player: int) -> Used:
    sql = "SELECT rounds, seconds, won FROM allowances WHERE day = ? AND player = ?"
    return Used(*tx.row(sql, tx.today, player) or ())


def use(tx: Tx, player: int, what: Literal["rounds", "seconds", "won", "free"], amount: int) -> int:
    """Add to one of today's counts, and return it."""
    return int(
        tx.value(
            f"""INSERT INTO allowances (day, player, {what}) VALUES (?, ?, ?3)
                ON CONFLICT DO UPDATE SET {what} = {what} + ?3 RETURNING {what}""",
            *(tx.today, player, amount),
        )
    )


def count_staked_round(tx: Tx, player: int) -> None:
    limit = tx.config.money.rounds_per_day
    if limit and use(tx, player, "rounds", 1) > limit:
        raise Refused(f"You have played today's {limit:,} rounds for money. Free games are open.")


def history(tx: Tx, player: int, count: int) -> list[int]:
    """The bankroll after each of the latest rounds and adjustments, oldest first."""
    rows = tx.rows(
        "SELECT amount, round FROM ledger WHERE player = ? ORDER BY id DESC LIMIT ?",
        *(player, count * 3),
    )
    balance, balances, last = bankroll(tx, player), [], None
    for amount, round_id in rows:
        if round_id is None or round_id != last:
            balances.append(balance)
        balance, last = balance - amount, round_id
    return balances[:count][::-1]
