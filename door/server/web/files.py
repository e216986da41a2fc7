"""The page's own files, read once and compressed once. No path from a request reaches the disk."""

import gzip
import hashlib
from pathlib import Path

from aiohttp import web

FOLDER = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


class Document:
    def __init__(self, content: bytes, suffix: str) -> None:
        self._content, self._zipped = content, gzip.compress(content, mtime=0)
        self._tag = hashlib.sha256(content).hexdigest()[:16]
        # An address stays the same from release to release, so a browser asks whether it changed.
        self._headers = {
            "Content-Type": _TYPES[suffix],
            "Cache-Control": "no-cache",
            "ETag": f'W/"{self._tag}"',
            "Vary": "Accept-Encoding",
        }

    def response(self, request: web.Request, status: int = 200) -> web.Response:
        if status == 200 and any(known.value == self._tag for known in request.if_none_match or ()):
            return web.Response(status=304, headers=self._headers)
        accepted = request.headers.get("Accept-Encoding", "").replace(" ", "").split(",")
        if "gzip" in accepted and len(self._zipped) < len(self._content):
            headers = {**self._headers, "Content-Encoding": "gzip"}
            return web.Response(body=self._zipped, status=status, headers=headers)
        return web.Response(body=self._content, status=status, headers=self._headers)


class StaticFiles:
    def __init__(self) -> None:
        contents = {
            file.relative_to(FOLDER).as_posix(): file.read_bytes()
            for file in sorted(FOLDER.rglob("*"))
            if file.suffix in _TYPES
        }
        # By which a page that was left open finds that it is out of date.
        self.edition = hashlib.sha256(b"\0".join(contents.values())).hexdigest()[:16]
        del contents["index.html"]  # a template
        self._documents = {
            name: Document(content, Path(name).suffix) for name, content in contents.items()
        }

    async def file(self, request: web.Request) -> web.Response:
        if (document := self._documents.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return document.response(request)
