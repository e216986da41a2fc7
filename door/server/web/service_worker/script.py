"""The worker's one script. It holds the offline page whole, so the browser need cache nothing."""

import hashlib
from base64 import b64encode
from pathlib import Path

from aiohttp import web
from jinja2 import Template
from msgspec import json

from door.base.config import Config
from door.base.text import visible
from door.call.entries import declared
from door.server.web.files import Document


class ServiceWorker:
    def __init__(self, config: Config) -> None:
        name, style, script = visible(config.hall.name), _read("offline.css"), _read("offline.js")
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
        self._script = Document(source, ".js")

    def routes(self) -> list[web.RouteDef]:
        """At the hall's root, which is thereby its scope."""
        return [web.get("/service-worker.js", self._get)]

    async def _get(self, request: web.Request) -> web.Response:
        return self._script.response(request)


def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _hash(inline: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
