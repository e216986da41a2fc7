"""/scores and /healthz. Anyone may ask for either, so each is worked out only so often."""

import asyncio
import logging
import time

from aiohttp import web

from door.base.cache import Cached
from door.base.errors import Problem
from door.base.log import SPARINGLY
from door.core import signals
from door.core.admission import switches
from door.core.hall.hall import Hall
from door.db.tx import Tx
from door.features.bulletins.publish import read_scores
from door.features.bulletins.web import hall_page
from door.server.web.files import Document

log = logging.getLogger(__name__)

SCORES_SECONDS, HEALTH_SECONDS = 5.0, 0.5  # for which an answer is given again
PATIENCE = 3.0  # seconds
_NOBODY = 0  # no player has this number


class Reports:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._scores = Cached(self._read_scores)
        self._trouble = Cached(self._find_trouble)

    async def scores(self, request: web.Request) -> web.Response:
        if document := await self._scores.get(SCORES_SECONDS):
            return document.response(request)
        return web.Response(status=503, text="The scores cannot be read just now.\n")

    async def health(self, request: web.Request) -> web.Response:
        trouble = await self._trouble.get(HEALTH_SECONDS)
        return web.Response(status=503 if trouble else 200, text=f"{trouble or 'OK'}\n")

    async def _read_scores(self) -> Document | None:
        config, now = self._hall.config, self._hall.store.clock()

        def read() -> Document:
            scores = read_scores(config, now, time.monotonic() + PATIENCE)
            return Document(hall_page(scores), ".html")

        try:
            return await asyncio.to_thread(read)
        except Problem as problem:
            log.warning("The scores were not served: %s", problem, extra=SPARINGLY)
            return None

    async def _find_trouble(self) -> str:
        try:
            async with asyncio.timeout(PATIENCE):
                is_closed = await self._hall.store.write(_try_a_write)
        except (Problem, TimeoutError) as problem:
            reason = str(problem) or "a write is still waiting for the database"
            log.warning("The hall cannot take a move: %s", reason, extra=SPARINGLY)
            return "The hall cannot save a move."
        return "The hall is closed for maintenance." if is_closed else ""


def _try_a_write(tx: Tx) -> bool:
    """Only a real commit meets a full disk. Returns whether the sysop has closed the hall."""
    signals.send(tx, _NOBODY)
    return switches.read(tx).is_closed
