"""Carrying out deletions as time passes, and reminding those who wait for one."""

import logging

from door.core import deletions, events
from door.core.accounts import players
from door.core.deadlines import Deadline, feature_deadlines
from door.db.tx import Tx

log = logging.getLogger(__name__)


@events.is_behind.handler
def _is_behind(tx: Tx) -> bool:
    return bool(deletions.due(tx))


@events.time_passed.handler
def _delete(tx: Tx) -> None:
    for player in deletions.due(tx):
        from door.sysop import removal

        log.info("%s is deleted, as they asked", players.name_of(tx, player))
        removal.delete(tx, player)


@feature_deadlines.handler
def _deadlines(tx: Tx, player: int) -> list[Deadline]:
    if not (deletion := deletions.of_player(tx, player)):
        return []
    return [
        Deadline(
            "deletion", deletion.seconds_left, deletion.reminder, is_pressing=True, interrupts=True
        )
    ]
