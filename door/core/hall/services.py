"""What the calls of one process share, and the background work of each such thing.

A door starts afresh for every caller. So whatever an arrival does not need is loaded, made and
started only when it is first wanted.
"""

import asyncio
from collections.abc import Coroutine
from functools import cached_property
from typing import TYPE_CHECKING, Any

from door.core.hall.busy import BusyMeter
from door.core.hall.daily_backup import DailyBackup
from door.core.hall.guest_limits import GuestRoom, GuestRounds
from door.core.hall.notifications import Notifications
from door.core.hall.orders import Orders
from door.core.hall.whereabouts import Whereabouts
from door.core.store import Store
from door.features.bulletins.service import Publisher

if TYPE_CHECKING:
    from door.core.hall.chance import Chance
    from door.core.hall.common_reads import CommonReads
    from door.core.hall.passwords import Passwords
    from door.features.cup.service.solving import CupSolver
    from door.features.main_hall.service.noticeboard import Noticeboard
    from door.features.ratings.service import Grader
    from door.features.scores.service import ScoreBoard
    from door.features.watching.service.shared import Watching


class Services:
    def __init__(self, store: Store, process: str) -> None:
        self.config = store.config
        self.store = store
        self.process = process
        self.guest_room = GuestRoom(self.config.limits)
        self.guest_rounds = GuestRounds(self.config.limits)
        self.notifications = Notifications(store)
        self.orders = Orders(store)
        self.whereabouts = Whereabouts(store, process)
        self.meter = BusyMeter()
        self.publisher = Publisher(store, self.meter)
        self.daily_backup = DailyBackup(store)
        self._chores: list[asyncio.Task[None]] = []
        self._start(
            self.notifications.run(),
            self.orders.run(),
            self.whereabouts.run(),
            self.publisher.run(),
            self.daily_backup.run(),
        )

    @cached_property
    def chance(self) -> "Chance":
        from door.core.hall.chance import Chance

        return Chance()

    @cached_property
    def passwords(self) -> "Passwords":
        from door.core.hall.passwords import Passwords

        return Passwords(self.config.limits)

    @cached_property
    def common(self) -> "CommonReads":
        from door.core.hall.common_reads import CommonReads

        return CommonReads(self.store, self.notifications)

    @cached_property
    def score_board(self) -> "ScoreBoard":
        from door.features.scores.service import ScoreBoard

        return ScoreBoard(self.store)

    @cached_property
    def noticeboard(self) -> "Noticeboard":
        from door.features.main_hall.service.noticeboard import Noticeboard

        noticeboard = Noticeboard(self.store)
        self._start(noticeboard.run())
        return noticeboard

    @cached_property
    def watching(self) -> "Watching":
        from door.features.watching.service.shared import Watching

        watching = Watching(self.store, self.process)
        self._start(watching.run())
        return watching

    @cached_property
    def grader(self) -> "Grader":
        from door.features.ratings.service import Grader

        grader = Grader(self.store, self.meter, self.publisher.changed)
        self._start(grader.run())
        return grader

    @cached_property
    def cup_solver(self) -> "CupSolver":
        from door.features.cup.service.solving import CupSolver

        cup_solver = CupSolver(self.store, self.publisher.changed)
        self._start(cup_solver.run())
        return cup_solver

    def start_every_service(self) -> None:
        """For a server, where no caller should wait for one to load."""
        for name, member in vars(Services).items():
            if isinstance(member, cached_property):
                getattr(self, name)

    def _start(self, *chores: Coroutine[Any, Any, None]) -> None:
        self._chores += map(asyncio.create_task, chores)

    async def _finish(self) -> None:
        """Stop the background work, and do what of it should not wait for another process."""
        grader, cup_solver = self.grader, self.cup_solver  # now, as making one starts its chore
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        await grader.flush()
        await cup_solver.hurry()
        await self.publisher.flush()
