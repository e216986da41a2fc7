"""One connection to the broker, proof that it serves the league, and plain words if it does not."""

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

from door.base.config import League
from door.base.errors import Problem
from door.features.league.inbox import Inbox
from door.features.league.message import topic

_NOT_AUTHORISED = (134, 135)
T = TypeVar("T")

_ANSWER_SECONDS = 8
_KEEPALIVE_SECONDS = 20  # also bounds the TLS handshake
_DOWNLOAD_SECONDS = 90
_ECHO_SECONDS = 1
_CANCEL_SECONDS = 0.5
_SENDS = 3  # a broker under a flood may drop an echo
_RETAINED_SECONDS = 3  # some brokers look them up at leisure
_REFUSED = 0x80  # and above, in the answer to a subscription


_silent = logging.Logger("mqtt", logging.CRITICAL + 1)  # each failure is told once, by us


class BrokerDown(Problem):
    """Trouble that may well pass by itself."""


class SubscriptionRefused(Problem):
    pass


class Address(Struct, frozen=True):
    host: str
    port: int
    tls: bool
    username: str
    password: str

    @classmethod
    def of(cls, league: League) -> "Address":
        scheme, _, rest = league.broker.partition("://")
        login, _, host = rest.rpartition("@")  # urlsplit would stop at a # in the password
        user, _, secret = login.partition(":")
        url, tls = urlsplit(f"//{host}"), scheme == "mqtts"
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
        self._everyone, self._own = topic(league, "+"), topic(league, league.board)
        self._broker = f"The broker at {Address.of(league)}"
        self.awaiting = ""  # a request that the broker has yet to answer

    async def fetch(self) -> None:
        """Returns once every retained message is in the inbox; later ones follow by themselves."""
        # At QoS 0 the broker sends them all at once, with no window of messages in flight.
        self.awaiting = f"a subscription to {self._everyone}"
        [answer] = await self._client.subscribe(self._everyone, timeout=_DOWNLOAD_SECONDS)
        self.awaiting = ""
        if (answer if isinstance(answer, int) else answer.value) >= _REFUSED:
            raise SubscriptionRefused(
                f"{self._broker} refused this board's subscription to {self._everyone}. "
                "Its access list must let this user subscribe to that, wildcard and all."
            )
        await self._catch_up()

    async def send(self, payload: bytes) -> None:
        self.awaiting = f"a retained message on {self._own}"
        await self._client.publish(
            self._own, payload, qos=1, retain=True, timeout=_DOWNLOAD_SECONDS
        )
        self.awaiting = ""

    async def publish(self, payload: bytes) -> None:
        """A broker acknowledges even what its access list denies, so only the echo is proof."""
        echoed = self._inbox.expect(payload)
        for _ in range(_SENDS):
            await self.send(payload)
            await self._catch_up()
            if await _is_set_within(echoed, _ECHO_SECONDS):
                return
        if self._inbox.has_mail:
            raise Problem(
                f"{self._broker} did not take this board's standings. "
                f"Its access list must let this user read and write {self._own}."
            )
        # Mosquitto grants a subscription that its access list denies, and then sends nothing.
        raise Problem(
            f"{self._broker} sends nothing to this board's subscription, not even its own message. "
            f"Its access list must let this user read {self._everyone} and write {self._own}."
        )

    async def find_retention_fault(self) -> str:
        """Call after `publish`: a new subscription must then bring at least our own message."""
        if not self._inbox.got_retained.is_set():
            await self._client.unsubscribe(self._everyone, timeout=_DOWNLOAD_SECONDS)
            await self.fetch()
        if await _is_set_within(self._inbox.got_retained, _RETAINED_SECONDS):
            return ""
        return (
            f"{self._broker} sends no retained messages to the wildcard {self._everyone}, so other "
            "boards go unheard. The league needs one that does, such as Mosquitto; not RabbitMQ."
        )

    async def _catch_up(self) -> None:
        """Ask for nothing: the answer comes behind all that the broker has queued for us."""
        await self._client.unsubscribe(topic(self._league, "-/-"), timeout=_DOWNLOAD_SECONDS)


async def _is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


async def connected(
    league: League, inbox: Inbox, work: Callable[[Connection], Coroutine[Any, Any, T]]
) -> T:
    """Do `work` over a new connection. Losing that ends it at once, with a `Problem`."""
    address = Address.of(league)
    tls = await asyncio.to_thread(_tls_context, league.ca_file) if address.tls else None
    client = _client(address, tls, inbox)
    connection = Connection(client, league, inbox)

    async def connect_and_work() -> T:
        async with client:
            return await work(connection)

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
        if connection.awaiting:  # some brokers refuse by hanging up
            raise BrokerDown(
                f"The broker at {address} hung up or did not answer at {connection.awaiting}. "
                "Is it down, or does it not allow that?"
            ) from None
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
            if item.retain:
                inbox.got_retained.set()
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
        context = ssl.create_default_context(cafile=ca_file or None)
    except ssl.SSLError:
        raise Problem(f"league.ca_file, {ca_file}, holds no PEM certificate.") from None
    except OSError as error:
        raise Problem(f"Cannot read league.ca_file, {ca_file}: {error.strerror}.") from None
    # From 3.13 Python refuses a CA made by plain `openssl req -x509`, which names no key usage.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context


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
