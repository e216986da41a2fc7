"""One connection to the broker, and plain words for each way in which it can fail."""

import asyncio
import logging
import socket
import ssl
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import aiomqtt
from aiomqtt.exceptions import MqttConnectError
from msgspec import Struct

from door.config import League
from door.errors import Problem
from door.league.inbox import Inbox
from door.league.message import topic

T = TypeVar("T")

_ANSWER_SECONDS = 8
_KEEPALIVE_SECONDS = 20  # also bounds the TLS handshake
_DOWNLOAD_SECONDS = 90
_ECHO_SECONDS = 1
_CANCEL_SECONDS = 0.5
_SENDS = 3  # a broker under a flood may drop an echo
_NOT_AUTHORISED = (134, 135)

_silent = logging.Logger("mqtt", logging.CRITICAL + 1)  # each failure is told once, by us


class BrokerDown(Problem):
    """Trouble that may well pass by itself."""


class Address(Struct, frozen=True):
    host: str
    port: int
    tls: bool
    username: str
    password: str

    @classmethod
    def of(cls, league: League) -> "Address":
        scheme, _, rest = league.broker.partition("://")
        login, _, place = rest.rpartition("@")  # urlsplit would stop at a # in the password
        user, _, secret = login.partition(":")
        url, tls = urlsplit(f"//{place}"), scheme == "mqtts"
        password = league.password or unquote(secret)
        username = league.username or unquote(user) or (league.board if password else "")
        return cls(url.hostname or "", url.port or (8883 if tls else 1883), tls, username, password)

    def __repr__(self) -> str:
        """Never the credentials."""
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Connection:
    def __init__(self, client: aiomqtt.Client, league: League, inbox: Inbox) -> None:
        self._client = client
        self._league = league
        self._inbox = inbox

    async def fetch(self) -> None:
        """Returns once every retained message is in the inbox; later ones follow by themselves."""
        # At QoS 0 the broker sends them all at once, with no window of messages in flight.
        await self._client.subscribe(topic(self._league, "+"), timeout=_DOWNLOAD_SECONDS)
        await self._catch_up()

    async def publish(self, payload: bytes) -> None:
        """A broker acknowledges even what its access list denies, so only the echo is proof."""
        own, echoed = topic(self._league, self._league.board), self._inbox.expect(payload)
        for _ in range(_SENDS):
            await self._client.publish(own, payload, qos=1, retain=True, timeout=_DOWNLOAD_SECONDS)
            await self._catch_up()
            with suppress(TimeoutError):
                async with asyncio.timeout(_ECHO_SECONDS):
                    await echoed.wait()
                    return
        raise Problem(
            f"The broker at {Address.of(self._league)} did not take this board's standings. "
            f"Its access list must let this user read and write {own}."
        )

    async def _catch_up(self) -> None:
        """Ask for nothing: the answer comes behind all that the broker has queued for us."""
        await self._client.unsubscribe(topic(self._league, "-/-"), timeout=_DOWNLOAD_SECONDS)


async def connected(
    league: League, inbox: Inbox, work: Callable[[Connection], Coroutine[Any, Any, T]]
) -> T:
    """Do `work` over a new connection. Losing that ends it at once, with a `Problem`."""
    address = Address.of(league)
    tls = await asyncio.to_thread(_tls_context, league.ca_file) if address.tls else None
    client = _client(address, tls, inbox)

    async def connect_and_work() -> T:
        async with client:
            return await work(Connection(client, league, inbox))

    working = asyncio.create_task(connect_and_work())
    lost = asyncio.create_task(client.messages.__anext__())  # no message is ever queued
    try:
        await asyncio.wait([working, lost], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            await asyncio.wait([working], timeout=1)  # it may be we who hung up
        if not working.done():
            lost.result()
        return working.result()
    except (aiomqtt.MqttError, UnicodeError) as error:
        raise _explained(error, address) from None
    finally:
        await _end(working, lost)


async def _end(*tasks: asyncio.Task[Any]) -> None:
    """Cancel until it takes. aiomqtt waits with `wait_for`, which in Python 3.11 swallows a
    cancellation that arrives together with the answer."""
    ended = asyncio.gather(*tasks, return_exceptions=True)
    while not ended.done():
        for task in tasks:
            task.cancel()
        await asyncio.wait([ended], timeout=_CANCEL_SECONDS)


def _client(address: Address, tls: ssl.SSLContext | None, inbox: Inbox) -> aiomqtt.Client:
    class Unqueued(asyncio.Queue[aiomqtt.Message]):
        """A queue would grow under a flood, or else drop the good with the bad."""

        def put_nowait(self, item: aiomqtt.Message) -> None:
            inbox.offer(item.topic.value, item.payload)

    # MQTT 3.1.1: every broker has it, and it brings us no properties written by other boards.
    return aiomqtt.Client(
        address.host,
        address.port,
        username=address.username or None,
        password=address.password or None,
        tls_context=tls,
        queue_type=Unqueued,
        timeout=_ANSWER_SECONDS,
        keepalive=_KEEPALIVE_SECONDS,
        logger=_silent,
        socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],
    )


def _tls_context(ca_file: str) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file or None)
    except ssl.SSLError:
        raise Problem(f"league.ca_file, {ca_file}, holds no PEM certificate.") from None
    except OSError as error:
        raise Problem(f"Cannot read league.ca_file, {ca_file}: {error.strerror}.") from None


def _explained(error: Exception, address: Address) -> Problem:
    broker, cause = f"broker at {address}", error.__context__
    if isinstance(error, MqttConnectError):
        if getattr(error.rc, "value", error.rc) in _NOT_AUTHORISED:
            return Problem(f"The {broker} refused this board's user name or password.")
        return BrokerDown(f"The {broker} refused the connection: {error.rc}.")
    if isinstance(cause, ssl.SSLCertVerificationError):
        reason = cause.verify_message.rstrip(".")
        return Problem(f"The {broker} has a bad certificate ({reason}). Is league.ca_file right?")
    if isinstance(error, UnicodeError):
        return Problem(f"Cannot reach the {broker}: that is not a host name.")
    hung_up = ssl.SSLError | ConnectionResetError | TimeoutError
    if isinstance(cause, OSError) and not isinstance(cause, hung_up):
        return BrokerDown(f"Cannot reach the {broker}: {cause.strerror or cause}.")
    other = "mqtt" if address.tls else "mqtts"
    return BrokerDown(f"The {broker} hung up or did not answer. Is it down, or {other}:// only?")
