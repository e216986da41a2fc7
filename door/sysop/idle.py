"""The players who may be removed in bulk. A ban, or the sysop's menu, must not go with them."""

from door.core.accounts import sysops
from door.core.rounds.rows import UNFINISHED
from door.db.tx import Tx
from door.sysop import events

_REMOVABLE = "NOT banned AND id NOT IN (SELECT player FROM sysops WHERE player IS NOT NULL)"


def since(tx: Tx, moment: float) -> list[int]:
    """Those whose last call was before it, unless they hold a title or another caller waits."""
    found = tx.rows(
        f"""SELECT id FROM players WHERE coalesce(last_call, created) < ? AND {_REMOVABLE}
                AND id NOT IN (SELECT player FROM calls)
            ORDER BY name_key""",
        moment,
    )
    tables = tx.rows(f"SELECT player0, player1 FROM rounds WHERE kind = 'live' AND {UNFINISHED}")
    spared = {player for table in tables for player in table} | sysops.holders(tx)
    spared.update(*events.spared_by_purge(tx))
    return [player for (player,) in found if player not in spared]


def forget_all(tx: Tx) -> None:
    """For a hall whose rounds have gone, but for attempts at today's Daily."""
    sysops.pin(tx)
    tx.run(f"DELETE FROM rounds WHERE player0 IN (SELECT id FROM players WHERE {_REMOVABLE})")
    tx.run(f"DELETE FROM players WHERE {_REMOVABLE}")
