"""/push, by which a signed-in browser asks for notifications; and starting to send them."""

import logging
import re
from urllib.parse import parse_qsl

from aiohttp import web

from door.base.errors import Problem, Refused, StoreFailure
from door.core.hall.hall import Hall
from door.features.push import store
from door.features.push.delivery.encryption import browser_keys
from door.features.push.delivery.sender import IsLooking, Sender
from door.features.push.delivery.vapid import HallKey
from door.features.push.endpoints import service_of
from door.features.push.store import Subscription
from door.server.web.cookies import Cookie, require_own_origin

log = logging.getLogger(__name__)

_NOT_SIGNED_IN = "Notifications need an account. Please sign in."
_HOST = re.compile(r"[a-z0-9.-]{1,253}")


class Push:
    def __init__(self, hall: Hall, is_looking: IsLooking) -> None:
        self._hall = hall
        self._key = _key_of(hall)
        if self._key:
            Sender(hall, self._key, is_looking).start()

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/push", self._get), web.post("/push", self._post)]

    async def _get(self, request: web.Request) -> web.Response:
        return web.json_response({"key": self._key and self._key.public})

    async def _post(self, request: web.Request) -> web.Response:
        """With no endpoint, it ends this browser's subscription."""
        require_own_origin(request)
        fields = dict(parse_qsl((await request.read()).decode(errors="replace")))
        try:
            session = await Cookie(self._hall, request).find()
            if session.is_guest or not session.secret:
                raise Refused(_NOT_SIGNED_IN)
            if "endpoint" not in fields:
                await self._hall.store.write(store.unsubscribe, session.digest)
            else:
                subscription = self._subscription(fields, request)
                if not await self._hall.store.write(store.subscribe, session.digest, subscription):
                    raise Refused(_NOT_SIGNED_IN)
        except Refused as refusal:
            return web.json_response({"error": str(refusal)}, status=400)
        except StoreFailure:
            return web.json_response({"error": "The hall cannot save that just now."}, status=503)
        return web.json_response({})

    def _subscription(self, fields: dict[str, str], request: web.Request) -> Subscription:
        if self._key is None:
            raise Refused("This hall sends no notifications.")
        if not service_of(fields["endpoint"], self._hall.config.push):
            raise Refused("This hall does not send to this browser's push service.")
        try:
            keys = browser_keys(fields.get("p256dh", ""), fields.get("auth", ""))
        except ValueError:
            raise Refused("This browser gave keys that the hall cannot use.") from None
        host = _HOST.match(request.host.lower())
        return Subscription(fields["endpoint"], *keys, host[0] if host else "localhost")


def _key_of(hall: Hall) -> HallKey | None:
    """The hall opens without one."""
    try:
        return HallKey(hall.config.data) if hall.config.push.open else None
    except Problem as problem:
        log.error("No notifications will be sent. %s", problem)
        return None
