"""The page, at each of the hall's addresses, with what anyone may know of that address."""

from contextlib import suppress
from urllib.parse import quote

from aiohttp import web
from jinja2 import Environment, StrictUndefined

from door.base.errors import StoreFailure
from door.base.text import visible
from door.call.addresses import Preview
from door.call.entries import game_at, owner_of
from door.core.hall.hall import Hall
from door.server.web.cookies import is_over_tls
from door.server.web.files import FOLDER, Document
from door.server.web.proxies import Proxies
from door.tables.games import screen_for
from door.tables.guide import guide_for
from door.ui.spans import without_braces
from engine.games import GAMES

ABOUT = "Dice games with friends, for play money. One tap, and you are playing."


class Pages:
    def __init__(self, hall: Hall, proxies: Proxies, edition: str) -> None:
        self._hall, self._proxies, self._edition = hall, proxies, edition
        environment = Environment(
            autoescape=True,
            finalize=lambda value: visible(value) if isinstance(value, str) else value,
            undefined=StrictUndefined,
            trim_blocks=True,
        )
        self._template = environment.from_string((FOLDER / "index.html").read_text("utf-8"))

    async def page(self, request: web.Request) -> web.Response:
        """It is the same whoever asks, and for what is private as for what is not there."""
        address, segments = request.match_info["address"], request.rel_url.raw_parts[1:]
        if address.endswith("/") and len(segments) > 1 and segments[-2]:
            raise web.HTTPPermanentRedirect(f"../{segments[-2]}")
        config, path, preview = self._hall.config, address.split("/"), None
        with suppress(StoreFailure):  # which the page will meet too, and explain
            preview = await self._preview(path, self._proxies.caller_address(request))
        is_public = not preview.is_secret if preview else not address
        scheme = "https" if is_over_tls(request) else "http"
        root = config.link_to("") or f"{scheme}://{request.host}/"
        page = self._template.render(
            edition=self._edition,
            base="../" * (len(segments) - 1) or "./",  # so that a proxy may add a path of its own
            hall=config.hall.name,
            contact=config.how_to_reach_sysop,
            title=preview.title if preview else "",
            about=preview.about if preview else ABOUT,
            is_public=is_public,
            root=root,
            link=root + quote(address) if preview else root,
        )
        is_ours = not address or game_at(path) or owner_of(path)
        response = Document(page.encode(), ".html").response(request, 200 if is_ours else 404)
        if preview and preview.is_secret:
            response.headers["Cache-Control"] = "private, no-cache"
        return response

    async def _preview(self, path: list[str], asker: str) -> Preview | None:
        if (game := game_at(path)) and self._hall.config.offers(game):
            return Preview(GAMES[game].title, without_braces(guide_for(screen_for(game)).aim))
        owner = owner_of(path)
        return await owner.preview_of(self._hall, path, asker) if owner else None
