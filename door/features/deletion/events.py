"""Carrying out deletions as time passes, and reminding those who wait for one."""

import logging

from door.core import events
from door.core.accounts import players
from door.core.deadlines import Deadline, feature_deadlines
from door.db.tx import Tx

log = logging.getLogger(__name__)


def _due(tx: Tx) -> list[int]:
    if not tx.value("SELECT 1 FROM deletions LIMIT 1"):
        return []
    from door.core import deletions

    return deletions.due(tx)


@events.is_behind.handler
def _is_behind(tx: Tx) -> bool:
    return bool(_due(tx))


@events.time_passed.handler
def _delete(tx: Tx) -> None:
    for player in _due(tx):
        from door.sysop import removal

        log.info("%s is deleted, as they asked", players.name_of(tx, player))
        removal.delete(tx, player)


@feature_deadlines.handler
def _deadlines(tx: Tx, player: int) -> list[Deadline]:
    from door.core import deletions

    if not (found := deletions.of_player(tx, player)):
        return []
    left, reminder = found.seconds_left, found.reminder
    return [Deadline("deletion", left, reminder, is_pressing=True, interrupts=True)]
