"""The cookie that keeps a browser signed in.

A browser sends a host's cookies to every hall on it, whatever the port or path. So a hall's cookie
is the one that it recognises, and it makes a new one under a name that is not in use.
"""

import secrets

from aiohttp import web

from door.core.accounts.sessions import GUEST_SECONDS
from door.core.hall.hall import Hall
from door.core.sign_in.sessions import Session
from door.server.web.requests import TLS_PREFIX, is_over_tls

_NAMES = ("dicehall", *(f"dicehall-{number}" for number in range(2, 17)))
_SECONDS = 400 * 24 * 60 * 60  # the most that browsers allow; each visit renews it


class Cookie:
    """`session` is what it stands for; with none of this hall's, nobody is signed in."""

    def __init__(self, hall: Hall, request: web.Request) -> None:
        self.session = Session(hall)
        self._is_secure = is_over_tls(request)
        names = [TLS_PREFIX + name for name in _NAMES] if self._is_secure else _NAMES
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
        seconds = GUEST_SECONDS if session.is_guest else _SECONDS
        response.set_cookie(
            self._name,
            session.secret,
            max_age=seconds if session.secret else 0,
            secure=self._is_secure,
            httponly=True,
            samesite="Strict",
        )
