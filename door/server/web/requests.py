"""What a request says about the page that sent it."""

from aiohttp import web

TLS_PREFIX = "__Host-"  # a browser takes such a cookie only from this very host, and over TLS
_USUAL_PORTS = {"http": ":80", "https": ":443"}


def is_over_tls(request: web.Request) -> bool:
    """Anyone's word will do, since all that a lie can do is spoil the liar's own cookie."""
    return (
        request.headers.get("X-Forwarded-Proto", "").lower().startswith("https")
        or request.headers.get("Origin", "").startswith("https://")
        or any(name.startswith(f"{TLS_PREFIX}dicehall") for name in request.cookies)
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
