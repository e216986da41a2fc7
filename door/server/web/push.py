"""/push, by which a signed-in browser asks for notifications; and starting to send them."""

import logging
import re
from typing import TYPE_CHECKING

from aiohttp import web

from door.base.errors import Problem, Refused, StoreFailure
from door.core.hall.hall import Hall
from door.features.push import store
from door.features.push.endpoints import service_of
from door.features.push.store import Subscription
from door.server.web.cookies import Cookie, require_own_origin
from door.server.web.forms import Fields, fields_of

if TYPE_CHECKING:
    from door.features.push.delivery.sender import IsLooking

log = logging.getLogger(__name__)

_NOT_SIGNED_IN = "Notifications need an account. Please sign in."
_HOST = re.compile(r"[a-z0-9.-]{1,253}")


class Push:
    def __init__(self, hall: Hall, is_looking: "IsLooking") -> None:
        self._hall = hall
        self._public_key = _start_sending(hall, is_looking) if hall.config.push.open else None

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/push", self._get), web.post("/push", self._post)]

    async def _get(self, request: web.Request) -> web.Response:
        return web.json_response({"key": self._public_key})

    async def _post(self, request: web.Request) -> web.Response:
        """With no endpoint, it ends this browser's subscription."""
        require_own_origin(request)
        fields = await fields_of(request)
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

    def _subscription(self, fields: Fields, request: web.Request) -> Subscription:
        if self._public_key is None:
            raise Refused("This hall sends no notifications.")
        from door.features.push.delivery.encryption import browser_keys

        if not service_of(fields["endpoint"], self._hall.config.push):
            raise Refused("This hall does not send to this browser's push service.")
        try:
            keys = browser_keys(fields.get("p256dh", ""), fields.get("auth", ""))
        except ValueError:
            raise Refused("This browser gave keys that the hall cannot use.") from None
        host = _HOST.match(request.host.lower())
        return Subscription(fields["endpoint"], *keys, host[0] if host else "localhost")


def _start_sending(hall: Hall, is_looking: "IsLooking") -> str | None:
    """Returns the hall's public key. The hall opens without one, or without the library."""
    try:
        from door.features.push.delivery.sender import Sender
        from door.features.push.delivery.vapid import HallKey

        key = HallKey(hall.config.data)
    except (Problem, ImportError) as problem:  # cryptography does not load under Wine 8
        log.warning("No notifications will be sent. %s", problem)
        return None
    Sender(hall, key, is_looking).start()
    return key.public
