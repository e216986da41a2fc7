"""Removing players: one by name, those who are idle, or all."""

from door.core import arrivals, signals
from door.core.accounts import sysops
from door.core.rounds import rows, seating, settlement, sitting
from door.db.tx import Tx
from door.sysop import events

# A ban, or the sysop's menu, must not go with players who are removed in bulk.
_REMOVABLE = "NOT banned AND id NOT IN (SELECT player FROM sysops WHERE player IS NOT NULL)"
# At a table with a code, one who stood up again has no seat, but may have rows in the ledger.
_NOBODY_ELSES = """NOT EXISTS (SELECT 1 FROM seats WHERE round = rounds.id AND (
    player != ?1 OR stake AND (SELECT code IS NOT NULL FROM parties WHERE parties.id = party)))"""


def delete(tx: Tx, player: int) -> None:
    """They forfeit their seats, and whoever played them keeps the rounds that they shared."""
    sysops.revoke(tx, player)
    arrivals.end_for(tx, player, "The sysop has removed you from the hall.")
    for row in seating.unfinished(tx, player):
        if row.state == "offered":
            sitting.vacate(tx, row, player, "called off")
        else:
            settlement.forfeit(tx, row, row.players.index(player))
    tx.run(f"DELETE FROM rounds WHERE {rows.OF_PLAYER} AND {_NOBODY_ELSES}", player)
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
    seated = tx.rows("SELECT player FROM seats WHERE ended IS NULL")
    spared = {player for (player,) in seated} | sysops.holders(tx)
    spared.update(*events.spared_by_purge(tx))
    return [player for (player,) in found if player not in spared]


def forget_all(tx: Tx) -> None:
    """For a hall whose rounds have gone, but for attempts at today's Daily."""
    sysops.pin(tx)
    tx.run(f"DELETE FROM rounds WHERE owner IN (SELECT id FROM players WHERE {_REMOVABLE})")
    tx.run(f"DELETE FROM players WHERE {_REMOVABLE}")
