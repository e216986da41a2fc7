"""Removing players: one by name, those who are idle, or all."""

from door.core import arrivals, signals
from door.core.accounts import sysops
from door.core.rounds import settlement
from door.core.rounds.rows import UNFINISHED
from door.db.tx import Tx
from door.sysop import events, roster

# A ban, or the sysop's menu, must not go with players who are removed in bulk.
_REMOVABLE = "NOT banned AND id NOT IN (SELECT player FROM sysops WHERE player IS NOT NULL)"


def delete(tx: Tx, player: int) -> None:
    """Whoever was playing them wins by forfeit, and keeps the rounds that they shared."""
    sysops.revoke(tx, player)
    arrivals.end_for(tx, player, "The sysop has removed you from the hall.")
    for row in roster.unfinished(tx, player):
        if row.state == "offered":
            settlement.refund(tx, row)
        elif row.kind == "live":
            settlement.forfeit(tx, row, int(row.player1 == player))
    theirs_alone = """WHERE (owner = ?1 OR player1 = ?1)
                      AND coalesce(owner, ?1) = ?1 AND coalesce(player1, ?1) = ?1"""
    tx.run(f"DELETE FROM rounds {theirs_alone}", player)
    tx.run("DELETE FROM players WHERE id = ?", player)
    signals.send(tx, None)


def idle_since(tx: Tx, moment: float) -> list[int]:
    """Those whose last call was before it, unless they hold a title or another caller waits."""
    found = tx.rows(
        f"""SELECT id FROM players WHERE coalesce(last_call, created) < ? AND {_REMOVABLE}
                AND NOT is_guest AND id NOT IN (SELECT player FROM calls)
            ORDER BY name_key""",
        moment,
    )
    tables = tx.rows(f"SELECT owner, player1 FROM rounds WHERE kind = 'live' AND {UNFINISHED}")
    spared = {player for table in tables for player in table} | sysops.holders(tx)
    spared.update(*events.spared_by_purge(tx))
    return [player for (player,) in found if player not in spared]


def forget_all(tx: Tx) -> None:
    """For a hall whose rounds have gone, but for attempts at today's Daily."""
    sysops.pin(tx)
    tx.run(f"DELETE FROM rounds WHERE owner IN (SELECT id FROM players WHERE {_REMOVABLE})")
    tx.run(f"DELETE FROM players WHERE {_REMOVABLE}")
