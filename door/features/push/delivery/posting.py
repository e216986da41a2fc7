"""Posting one notice to one browser's push service (RFC 8030)."""

import asyncio
import logging
import socket
import time
from enum import Enum, auto

import aiohttp
from aiohttp.abc import ResolveResult
from msgspec import json
from yarl import URL

from door.base.config import Push
from door.base.log import SPARINGLY
from door.features.push.delivery.encryption import encrypt
from door.features.push.delivery.vapid import HallKey
from door.features.push.endpoints import service_of
from door.features.push.service import FRESH_SECONDS, Notice
from door.features.push.store import Subscription

log = logging.getLogger(__name__)

ANSWER_SECONDS = 15
_CONNECT_SECONDS = 8
_MOST_CONNECTIONS = 64


class Outcome(Enum):
    TAKEN = auto()  # or perhaps so, which rules out another try
    NOT_NOW = auto()
    REFUSED = auto()
    GONE = auto()


class PushClient:
    def __init__(self, key: HallKey, settings: Push) -> None:
        self._key, self._settings = key, settings
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=_MOST_CONNECTIONS, resolver=_SparingResolver()),
            timeout=aiohttp.ClientTimeout(total=ANSWER_SECONDS, connect=_CONNECT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
        )

    async def aclose(self) -> None:
        await self._http.close()

    async def post(self, notice: Notice, to: Subscription) -> Outcome:
        if (service := service_of(to.endpoint, self._settings)) is None:
            return Outcome.GONE
        try:
            status = await self._status_of(notice, to, service)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            kind = type(error).__name__  # its own words may quote the endpoint
            log.warning("No answer from the push service %s: %s", service, kind, extra=SPARINGLY)
            is_unsent = isinstance(
                error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError
            )
            return Outcome.NOT_NOW if is_unsent else Outcome.TAKEN
        if 200 <= status < 300:
            return Outcome.TAKEN
        if status in (404, 410):
            return Outcome.GONE
        log.warning("The push service %s answered %d", service, status, extra=SPARINGLY)
        return Outcome.NOT_NOW if status == 429 or status >= 500 else Outcome.REFUSED

    async def _status_of(self, notice: Notice, to: Subscription, service: str) -> int:
        """The rest of the answer is never read."""
        headers = {
            "Authorization": self._key.authorization(service, to.hall_host, time.time()),
            "Content-Encoding": "aes128gcm",
            "TTL": str(FRESH_SECONDS),
            "Urgency": "normal" if notice.is_quiet else "high",  # which wakes a dozing phone
        }
        body = encrypt(json.encode(notice), to.public_key, to.secret)
        url = URL(to.endpoint, encoded=True)
        async with self._http.post(url, data=body, headers=headers, allow_redirects=False) as reply:
            return reply.status


class _SparingResolver(aiohttp.ThreadedResolver):
    """A look-up that hangs holds one of the threads that also check callers' passwords."""

    def __init__(self) -> None:
        super().__init__()
        self._turns = asyncio.Semaphore(2)

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        async with self._turns:
            return await super().resolve(host, port, family)
