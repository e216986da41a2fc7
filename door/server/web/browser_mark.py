"""A cookie that outlasts signing out, by which accounts that share a browser are linked.

It opens nothing, so every hall on a host may use the same one. It is set only on signing in.
"""

import secrets

from aiohttp import web

_NAME = "dicehall-browser"
_SECONDS = 60 * 24 * 60 * 60  # longer than a link lasts; each visit renews it


def mark_of(request: web.Request) -> str:
    mark = request.cookies.get(_NAME, "")
    return mark if mark.isascii() and mark.isalnum() else ""


def keep_mark(response: web.Response, mark: str, *, is_secure: bool) -> None:
    response.set_cookie(
        _NAME,
        mark or secrets.token_hex(16),
        max_age=_SECONDS,
        secure=is_secure,
        httponly=True,
        samesite="Strict",
    )
