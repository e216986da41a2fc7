"""The cookie that keeps a browser signed in, and which pages may use it.

A browser sends a host's cookies to every hall on it, whatever the port or path. So a hall's cookie
is the one that it recognises, and it makes a new one under a name that is not in use.
"""

import asyncio
import secrets

from aiohttp import web

from door.core.guests import BROWSER_SECONDS
from door.core.hall.hall import Hall
from door.core.sign_in.sessions import Session
from door.server.web.browser_mark import keep_mark, mark_of

_TLS_PREFIX = "__Host-"  # a browser takes such a cookie only from this very host, and over TLS
_USUAL_PORTS = {"http": ":80", "https": ":443"}
_CLAIM_SECONDS = 60
_NAMES = ("dicehall", *(f"dicehall-{number}" for number in range(2, 17)))
_SECONDS = 400 * 24 * 60 * 60  # the most that browsers allow; each visit renews it


class Cookie:
    """`session` is what it stands for; with none of this hall's, nobody is signed in."""

    def __init__(self, hall: Hall, request: web.Request) -> None:
        self.session = Session(hall)
        self._is_secure, self._mark = is_over_tls(request), mark_of(request)
        names = [_TLS_PREFIX + name for name in _NAMES] if self._is_secure else _NAMES
        self._sent = {name: request.cookies[name] for name in names if request.cookies.get(name)}
        # Ended sign-ins leave theirs behind, and cannot be told from another hall's.
        free = (name for name in names if name not in self._sent)
        self._name = next(free, None) or secrets.choice(names)

    async def find(self) -> Session:
        """Or raise StoreFailure."""
        for name, secret in self._sent.items():
            self.session.secret = secret
            if await self.session.name():
                self._name = name
                return self.session
        self.session.secret = ""
        return self.session

    def set_in(self, response: web.Response) -> None:
        """Or remove it, if it has been signed out."""
        session = self.session
        seconds = BROWSER_SECONDS if session.is_guest else _SECONDS
        response.set_cookie(
            self._name,
            session.secret,
            max_age=seconds if session.secret else 0,
            secure=self._is_secure,
            httponly=True,
            samesite="Strict",
        )
        if session.secret:
            keep_mark(response, self._mark, is_secure=self._is_secure)


class Claims:
    """Gets a cookie to a browser that signed in over its socket, where none can be set.

    The page is sent a claim, and trades it by POST. So no script ever holds the cookie's secret.
    """

    def __init__(self) -> None:
        self._secrets: dict[str, str] = {}

    def offer(self, secret: str) -> str:
        claim = secrets.token_urlsafe(24)
        self._secrets[claim] = secret
        asyncio.get_running_loop().call_later(_CLAIM_SECONDS, self.take, claim)
        return claim

    def take(self, claim: str) -> str:
        """The secret, once; after that, or too late, nothing."""
        return self._secrets.pop(claim, "")


def is_over_tls(request: web.Request) -> bool:
    """Anyone's word will do, since all that a lie can do is spoil the liar's own cookie."""
    return (
        request.headers.get("X-Forwarded-Proto", "").lower().startswith("https")
        or request.headers.get("Origin", "").startswith("https://")
        or any(name.startswith(f"{_TLS_PREFIX}dicehall") for name in request.cookies)
    )


def require_own_origin(request: web.Request) -> None:
    """A browser always names the page behind a POST or a socket. Other programs need not."""
    if (origin := request.headers.get("Origin")) is None:
        return
    scheme = "https" if is_over_tls(request) else "http"
    host = request.headers.get("Host", "").lower().removesuffix(_USUAL_PORTS[scheme])
    if origin.lower().removesuffix(_USUAL_PORTS[scheme]) != f"{scheme}://{host}":
        raise web.HTTPForbidden(
            text='{"error": "That came from a page which is not this hall\'s own."}',
            content_type="application/json",
        )
