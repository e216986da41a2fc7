"""Getting a cookie to a browser that signed in over its socket, where no cookie can be set.

The page is sent a claim, and trades it by POST. So no script ever holds the cookie's own secret.
"""

import asyncio
import secrets

_SECONDS = 60


class Claims:
    def __init__(self) -> None:
        self._secrets: dict[str, str] = {}

    def offer(self, secret: str) -> str:
        claim = secrets.token_urlsafe(24)
        self._secrets[claim] = secret
        asyncio.get_running_loop().call_later(_SECONDS, self.take, claim)
        return claim

    def take(self, claim: str) -> str:
        """The secret, once; after that, or too late, nothing."""
        return self._secrets.pop(claim, "")
