"""The worker's one script. It holds the offline page whole, so the browser need cache nothing."""

import hashlib
from base64 import b64encode
from functools import lru_cache
from pathlib import Path

from aiohttp import web
from jinja2 import Template
from msgspec import json

from door.base.text import visible
from door.call.entries import declared
from door.core.hall.hall import Hall
from door.server.web.files import Document


class ServiceWorker:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._script_for = lru_cache(maxsize=1)(_script_for)
        self._script_for(hall.config.hall.name)  # now, while nobody is kept waiting

    def routes(self) -> list[web.RouteDef]:
        """At the hall's root, which is thereby its scope."""
        return [web.get("/service-worker.js", self._get)]

    async def _get(self, request: web.Request) -> web.Response:
        return self._script_for(self._hall.config.hall.name).response(request)


def _script_for(hall_name: str) -> Document:
    name, style, script = visible(hall_name), _read("offline.css"), _read("offline.js")
    page = Template(_read("offline.html"), autoescape=True)
    hall = {
        "name": name,
        "addresses": ["games", *(word for entry in declared() for word in entry.addresses)],
        "offlinePage": page.render(name=name, style=style, script=script),
        "offlinePolicy": (
            f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
            "img-src data:; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'"
        ),
    }
    source = b"const HALL = %b;\n%b" % (json.encode(hall), _read("worker.js").encode())
    return Document(source, ".js")


def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _hash(inline: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
