"""What the sysop's acts do to badges. Each is held to its round."""

from collections.abc import Iterator

from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.badges.catalogue import hall_feats
from door.features.badges.headlines import BadgeEarned
from door.features.badges.store import holds
from door.features.news import store as news
from door.sysop import events, merging
from door.sysop.audit.rounds import step_of


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    of_hall = hall_feats()
    for name, badge, round_id, record, counts in tx.rows(
        """SELECT name, badge, round, record,
               owner = player AND state = 'done' AND unaided IS NULL
           FROM badges JOIN players ON players.id = player JOIN rounds ON rounds.id = round"""
    ):
        step = None if badge in of_hall else step_of(record)
        if not counts or (step and badge not in step.feats):
            yield f"{name} has the badge {badge}, which round {round_id} does not show."


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    merging.hand_over(tx, old, kept, "badges")


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("badges")


@events.moments.handler
def _moments() -> dict[str, str]:
    return {"badges": "at"}


@events.round_voided.handler
def _void(tx: Tx, void: RoundRow, reason: str) -> None:
    """Its own badges go, and so do those of the hall's that rested on it."""
    player = void.owner
    for key, round_id in tx.rows("SELECT badge, round FROM badges WHERE player = ?", player):
        if round_id == void.id or not _still_stands(tx, key, round_id):
            tx.run("DELETE FROM badges WHERE badge = ? AND round = ?", key, round_id)
            if not holds(tx, player, key):
                news.withdraw(tx, BadgeEarned(key), player)


def _still_stands(tx: Tx, key: str, round_id: int) -> bool:
    if (feat := hall_feats().get(key)) is None:
        return True
    row = rows.get(tx, round_id)
    return row is not None and feat.is_done(tx, row)
