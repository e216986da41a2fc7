"""/session, and the forms that sign a browser in, up and out, by the front desk's own rules."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from urllib.parse import parse_qsl

from aiohttp import web

from door.base.errors import Refused, StoreFailure
from door.base.log import SPARINGLY
from door.base.ticket import Ticket
from door.core.accounts.players import Account
from door.core.admission import gate, switches
from door.core.hall.hall import Hall
from door.core.sign_in.front_desk import FrontDesk, check_password
from door.core.sign_in.sessions import Session
from door.server.web.cookies import Claims, Cookie, require_own_origin
from door.server.web.play import PageCalls
from door.server.web.proxies import Proxies

log = logging.getLogger(__name__)

_NO_RECORDS = "Sorry, the hall cannot reach its records just now. Please try again soon."

Fields = dict[str, str]
Action = Callable[[Session, Fields, Ticket], Awaitable[None]]


class Forms:
    def __init__(
        self, hall: Hall, proxies: Proxies, calls: PageCalls, claims: Claims, edition: str
    ) -> None:
        self._hall, self._proxies, self._calls, self._claims = hall, proxies, calls, claims
        self._edition = edition

    def routes(self) -> list[web.RouteDef]:
        actions: dict[str, Action] = {
            "/sign-in": self._sign_in,
            "/sign-up": self._sign_up,
            "/recover": self._recover,
            "/guest": self._guest,
            "/sign-out": self._sign_out,
            "/claim": self._claim,
        }
        posts = [web.post(path, partial(self._post, action)) for path, action in actions.items()]
        return [web.get("/session", self._get), *posts]

    async def _get(self, request: web.Request) -> web.Response:
        cookie = Cookie(self._hall, request)
        try:
            await cookie.find()
            return await self._reply(cookie)
        except StoreFailure as failure:
            return _failed(failure)

    async def _post(self, action: Action, request: web.Request) -> web.Response:
        require_own_origin(request)
        ticket = Ticket(way="web", address=self._proxies.caller_address(request))
        fields = await fields_of(request)
        cookie = Cookie(self._hall, request)
        try:
            session = await cookie.find()
            before = session.secret
            await action(session, fields, ticket)
            if session.secret != before:
                self._calls.sign_out(before)
            return await self._reply(cookie, is_changed=session.secret != before)
        except Refused as refusal:
            return web.json_response({"error": str(refusal)}, status=400)
        except StoreFailure as failure:
            return _failed(failure)

    async def _reply(self, cookie: Cookie, *, is_changed: bool = False) -> web.Response:
        name, open_to = await cookie.session.name(), await self._hall.store.read(switches.read)
        response = web.json_response(
            {
                "name": name,
                "guest": cookie.session.is_guest,
                "turns": await cookie.session.turns(),
                "hall": self._hall.config.hall.name,
                "guests": open_to.guests,
                "sign_ups": open_to.sign_ups,
                "edition": self._edition,
            }
        )
        if name or is_changed:
            cookie.set_in(response)
        return response

    async def _sign_in(self, session: Session, fields: Fields, ticket: Ticket) -> None:
        name, password = self._name_and_password(fields)
        desk = FrontDesk(self._hall, ticket)
        account = await self._account(desk, name, ticket)
        if not await desk.knows_password(account, password):
            raise Refused("That password is wrong.")
        await session.begin(account, ticket.address)

    async def _recover(self, session: Session, fields: Fields, ticket: Ticket) -> None:
        name, password = self._name_and_password(fields)
        check_password(password)
        desk = FrontDesk(self._hall, ticket)
        account = await self._account(desk, name, ticket)
        code_hash = await desk.code_hash(account)
        if not await desk.knows_code(account, fields.get("code", ""), code_hash):
            raise Refused("That recovery code is wrong.")
        await session.begin(await desk.recover(account, code_hash, password), ticket.address)

    async def _account(self, desk: FrontDesk, name: str, ticket: Ticket) -> Account:
        await self._hall.store.read(gate.require, ticket.address)
        if (account := await desk.find(name)) is None:
            raise Refused("Nobody of that name has an account here.")
        return account

    async def _sign_up(self, session: Session, fields: Fields, ticket: Ticket) -> None:
        name, password = self._name_and_password(fields)
        await self._hall.store.read(gate.require, ticket.address)
        desk = FrontDesk(self._hall, ticket)
        if await desk.find(name):
            raise Refused("That name is taken. If it is yours, sign in.")
        await desk.allow_sign_up(name)
        await session.begin(await desk.sign_up(name, password, session.guest), ticket.address)

    async def _guest(self, session: Session, fields: Fields, ticket: Ticket) -> None:
        await session.begin_as_guest(ticket.address, " ".join(fields.get("nickname", "").split()))

    async def _sign_out(self, session: Session, fields: Fields, ticket: Ticket) -> None:
        await session.end()

    async def _claim(self, session: Session, fields: Fields, ticket: Ticket) -> None:
        if not (secret := self._claims.take(fields.get("claim", ""))):
            raise Refused("That sign-in has lapsed. Please sign in again.")
        if secret != session.secret:
            await session.end()
            session.secret = secret

    def _name_and_password(self, fields: Fields) -> tuple[str, str]:
        name, password = " ".join(fields.get("username", "").split()), fields.get("password", "")
        longest = self._hall.config.limits.line_length
        if not (name and password):
            raise Refused("Give a name and a password.")
        if max(len(name), len(password)) > longest:
            raise Refused(f"That is too long: a line takes {longest} characters at most.")
        return name, password


async def fields_of(request: web.Request) -> Fields:
    return dict(parse_qsl((await request.read()).decode(errors="replace")))


def _failed(failure: StoreFailure) -> web.Response:
    log.error("%s", failure, extra=SPARINGLY)
    return web.json_response({"error": _NO_RECORDS}, status=503)
