"""/play: the page's socket, and the call that runs over it."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Literal

import msgspec
from msgspec.structs import replace

from door.base.errors import StoreFailure
from door.base.log import SPARINGLY
from door.base.ticket import Ticket
from door.core.hall.hall import Hall
from door.core.hall.player import Player
from door.core.sign_in.sessions import SIGNED_OUT, Session
from door.screens.answer import answer_console
from door.server.web.cookies import Claims, Cookie
from door.server.web.receipts import Receipts
from door.server.web.websocket import WebSocket
from door.transports.throttle import Throttle
from door.ui.browser_console import BrowserConsole, Message, Sent, SentAct

log = logging.getLogger(__name__)

REPLACED = "The hall is open in another tab now. Everything is saved."
MALFORMED = "The page sent something that the hall could not read."
FLOODED = "Too much input, too fast."
OUT_OF_DATE = "The hall has been upgraded. Reload this page to play on. Everything is saved."
_LEAST_COST = 16  # a message counts as at least this many bytes typed at a terminal
_SECONDS_TO_ANSWER = 3
_LONGEST_ROOT = 200

Why = Literal["quit", "closing", "replaced", "signed-out", "out-of-date", "ended"]


class _Ping(msgspec.Struct, tag="ping"):
    hidden: bool = False


_DECODER = msgspec.json.Decoder(Sent | _Ping)


def say_bye(socket: WebSocket, why: Why, words: str) -> None:
    bye = {"type": "bye", "words": words, "why": why, "reconnect": why == "closing"}
    socket.send(msgspec.json.encode(bye))


class PageCalls:
    """The calls from browsers. Each browser has one at a time, and the newest wins."""

    def __init__(self, hall: Hall, claims: Claims) -> None:
        self.hall = hall
        self.is_closing = False
        self.receipts = Receipts()
        self._claims = claims
        self._by_secret: dict[str, _PageCall] = {}

    async def answer(
        self, socket: WebSocket, cookie: Cookie, ticket: Ticket, query: Mapping[str, str]
    ) -> None:
        """The query may say which screen to open `at`, which action is `in-doubt`, and the hall's
        `root` as that browser reaches it.
        """
        with suppress(StoreFailure):  # which the call will meet too, and explain
            await cookie.find()
        session, secret = cookie.session, cookie.session.secret
        call = _PageCall(self, socket, session, query.get("root", "")[:_LONGEST_ROOT])

        def renewed(player: Player) -> None:
            nonlocal secret
            self._release(secret, call)
            secret = session.secret
            self._by_secret[secret] = call
            who = {"name": player.name, "guest": player.is_guest}
            call.send({"type": "signed-in", **who, "claim": self._claims.offer(secret)})

        session.on_renewal = renewed
        earlier = self._by_secret.get(secret)
        if secret:
            self._by_secret[secret] = call
        try:
            ticket = replace(ticket, opens_at=query.get("at", ""))
            await call.run(ticket, query.get("in-doubt"), after=earlier)
        finally:
            self._release(secret, call)
            session.on_renewal = None

    def sign_out(self, secret: str) -> None:
        if call := self._by_secret.get(secret):
            call.stop("signed-out", SIGNED_OUT)

    async def is_looking(self, player: int) -> bool:
        calls = (call for call in self._by_secret.values() if call.player == player)
        return any(await asyncio.gather(*(call.is_in_view() for call in calls)))

    def _release(self, secret: str, call: "_PageCall") -> None:
        if self._by_secret.get(secret) is call:
            del self._by_secret[secret]


class _PageCall:
    def __init__(self, calls: PageCalls, socket: WebSocket, session: Session, root: str) -> None:
        self._calls, self._socket, self._session = calls, socket, session
        self._console = BrowserConsole(self, root)
        self._stopped: tuple[Why, str] | None = None
        self._has_left = asyncio.Event()
        self._in_view: asyncio.Future[bool] | None = None

    async def run(self, ticket: Ticket, in_doubt: str | None, after: "_PageCall | None") -> None:
        reader = asyncio.create_task(self._read())
        try:
            if after:  # whose options and table must be saved before they are read again
                after.stop("replaced", REPLACED)
                await after._has_left.wait()
                after = None
            if in_doubt:
                self.send(
                    {"type": "receipt", "arrived": self._calls.receipts.has_arrived(in_doubt)}
                )
            if self._console.gone or self._calls.is_closing:
                await self.end("")
            else:
                await answer_console(self._calls.hall, self._console, ticket, self._session)
        finally:
            self._has_left.set()
            reader.cancel()
            await asyncio.wait([reader])
            del self._console  # which refers back to this

    def stop(self, why: Why, words: str) -> None:
        self._stopped = self._stopped or (why, words)
        self._hang_up()

    @property
    def player(self) -> int | None:
        return self._session.player

    async def is_in_view(self) -> bool:
        """A page that is hidden says so, and one whose phone is asleep says nothing."""
        self._in_view = answer = asyncio.get_running_loop().create_future()
        self.send({"type": "are-you-there"})
        await asyncio.wait([answer], timeout=_SECONDS_TO_ANSWER)
        return answer.done() and answer.result()

    # The console's side.

    @property
    def unsent(self) -> int:
        return self._socket.unsent

    def send(self, message: Message) -> None:
        self._socket.send(msgspec.json.encode(message))

    async def end(self, last_words: str) -> None:
        self._has_left.set()
        if self._stopped:
            say_bye(self._socket, *self._stopped)
        elif not self._console.gone:
            say_bye(self._socket, await self._why(last_words), last_words)
        await self._socket.close()

    async def _why(self, last_words: str) -> Why:
        if self._calls.is_closing:
            return "closing"
        if self._console.is_taken_over:
            return "replaced"
        with suppress(StoreFailure):
            if self._session.secret and not await self._session.name():
                return "signed-out"
        return "ended" if last_words else "quit"

    # The page's side.

    async def _read(self) -> None:
        throttle = Throttle(self._calls.hall.config.limits)
        throttle.open()
        try:
            async for data in self._socket.messages():
                message = _DECODER.decode(data)
                typed = sum(map(len, message.args)) if isinstance(message, SentAct) else 0
                if not throttle.add(partial(self._obey, message), max(typed, _LEAST_COST)):
                    self.stop("ended", FLOODED)
                    break
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            log.info("Dropped a caller for a malformed message", extra=SPARINGLY)
            self.stop("ended", MALFORMED)
        finally:
            throttle.clear()
            self._hang_up()

    def _obey(self, message: Sent | _Ping) -> None:
        if isinstance(message, _Ping):
            self._console.heard()
            if self._in_view and not self._in_view.done():
                self._in_view.set_result(not message.hidden)
            self.send({"type": "pong"})
        else:
            self._console.received(message)

    def _hang_up(self) -> None:
        if not self._console.gone:
            self._console.hung_up()
            self._calls.receipts.keep(self._console)
