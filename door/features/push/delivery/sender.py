"""A server's work beside its calls: finding who has something to be told, and telling them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import aclosing

from door.base.errors import StoreFailure
from door.base.log import SPARINGLY
from door.core.hall.hall import Hall
from door.features.push import service, store
from door.features.push.delivery.posting import Outcome, PushClient
from door.features.push.delivery.vapid import HallKey

log = logging.getLogger(__name__)

MOST_AT_ONCE = 32  # players whose notices are on their way
_MOST_IN_HAND = 512  # and those whose pages are being asked, or who wait to join them
_BRISK, _SLOW = 0.25, 2.0  # seconds between polls: with any subscriber, and without

IsLooking = Callable[[int], Awaitable[bool]]  # whether the player has a page of this server in view


class Sender:
    def __init__(self, hall: Hall, key: HallKey, is_looking: IsLooking) -> None:
        self._hall, self._store, self._is_looking = hall, hall.store, is_looking
        self._client = PushClient(key, hall.config.push)
        self._in_hand: set[int] = set()
        self._turns = asyncio.Semaphore(MOST_AT_ONCE)
        self._rest = _BRISK

    def start(self) -> None:
        self._hall.chores.start(self._close_with_hall())
        self._hall.chores.every(lambda: self._rest, self._poll)

    async def _close_with_hall(self) -> None:
        async with aclosing(self._client):
            await asyncio.Future()

    async def _poll(self) -> None:
        self._rest = _SLOW
        if not await self._store.read(store.has_subscribers):
            return
        for player in await self._store.read(store.players_due, self._hall.process):
            if player not in self._in_hand and len(self._in_hand) < _MOST_IN_HAND:
                self._in_hand.add(player)
                self._hall.chores.start(self._see_to(player))
        self._rest = _BRISK

    async def _see_to(self, player: int) -> None:
        try:
            if await self._is_looking(player):
                await self._store.write(store.note_here, player)
            else:
                async with self._turns:
                    await self._tell(player)
        except StoreFailure:  # which the hall reports for itself
            await asyncio.sleep(service.FIRST_RETRY_SECONDS)
        except Exception:
            log.exception("A notification failed", extra=SPARINGLY)
            await asyncio.sleep(service.FIRST_RETRY_SECONDS)
        finally:
            self._in_hand.discard(player)

    async def _tell(self, player: int) -> None:
        """The words are made only now, so that they are true as they go."""
        if (dispatch := await self._store.write(service.take_dispatch, player)) is None:
            return
        browsers = dispatch.subscriptions
        outcomes = await asyncio.gather(
            *(self._client.post(dispatch.notice, to) for to in browsers)
        )
        for browser, outcome in zip(browsers, outcomes, strict=True):
            if outcome is Outcome.GONE:
                await self._store.write(store.drop, browser)
        if Outcome.NOT_NOW in outcomes and Outcome.TAKEN not in outcomes:
            await self._store.write(service.try_again_later, dispatch)
