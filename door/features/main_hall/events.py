"""Noting where a player stood as they left, to tell them next time what has changed."""

from door.core.hall import hall as running
from door.core.hall.hall import Hall


@running.player_left.handler
def _keep_marks(hall: Hall, player: int) -> None:
    from door.features.main_hall.service import keep_marks

    hall.store.write_and_forget(keep_marks, hall, player)
