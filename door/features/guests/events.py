"""When guests are forgotten. A hall that has none loads no more of this."""

from door.core import events
from door.core.accounts import players
from door.core.hall import hall as running
from door.core.hall.hall import Hall
from door.db.tx import Tx


@events.guest_came.handler
def _make_room(tx: Tx, guest: int) -> None:
    from door.features.guests import store

    store.make_room(tx, guest)


@events.housekeeping.handler
def _forget_the_gone(tx: Tx) -> None:
    if tx.value("SELECT 1 FROM players WHERE is_guest LIMIT 1"):
        from door.features.guests import store

        store.forget_expired(tx)


@running.player_left.handler
def _player_left(hall: Hall, player: int) -> None:
    hall.store.write_and_forget(_forget_if_gone, player)


def _forget_if_gone(tx: Tx, player: int) -> None:
    if players.is_guest(tx, player):
        from door.features.guests import store

        store.forget_expired(tx, player)
