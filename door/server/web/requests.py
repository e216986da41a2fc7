"""What a request says about its caller: their address, the page that sent it, and their cookie."""

from collections.abc import Sequence

from aiohttp import web

from door.addresses import Address, Network, address_of
from door.play.sign_in.sessions import Session
from door.server.web.connection import Connection
from door.store.accounts.sessions import GUEST_SECONDS

# A browser takes a cookie with the second name only from this very host, and only over TLS.
_COOKIE, _TLS_COOKIE = "dicehall", "__Host-dicehall"
_COOKIE_SECONDS = 400 * 24 * 60 * 60  # the most that browsers allow; each visit renews it
_USUAL_PORTS = {"http": ":80", "https": ":443"}


def is_proxy(address: Address, proxies: Sequence[Network]) -> bool:
    return any(address in network for network in proxies)


def caller_address(request: web.Request, proxies: Sequence[Network]) -> Address:
    """Each proxy adds whom it heard from. What comes before the first stranger may be made up."""
    address = Connection.of(request).peer
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and is_proxy(address, proxies):
        try:
            address = address_of(hops.pop().strip())
        except ValueError:
            break
    return address


def is_over_tls(request: web.Request) -> bool:
    """Anyone's word will do, since all that a lie can do is spoil the liar's own cookie."""
    return (
        request.headers.get("X-Forwarded-Proto", "").lower().startswith("https")
        or request.headers.get("Origin", "").startswith("https://")
        or _TLS_COOKIE in request.cookies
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


def secret_in(request: web.Request) -> str:
    return request.cookies.get(_TLS_COOKIE if is_over_tls(request) else _COOKIE, "")


def set_cookie(response: web.Response, request: web.Request, session: Session) -> None:
    """Or remove it, if nobody is signed in."""
    is_secure = is_over_tls(request)
    seconds = GUEST_SECONDS if session.is_guest else _COOKIE_SECONDS
    response.set_cookie(
        _TLS_COOKIE if is_secure else _COOKIE,
        session.secret,
        max_age=seconds if session.secret else 0,
        secure=is_secure,
        httponly=True,
        samesite="Strict",
    )
