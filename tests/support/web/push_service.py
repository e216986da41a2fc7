"""A stand-in for a push service, on loopback, and for the browsers that subscribe to it.

It refuses what a real one would, and decrypts the rest. `decrypt` is held to RFC 8291's example.
"""

import asyncio
import hmac
import json
import os
import re
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import asynccontextmanager

from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.clock import DAY
from tests.support.hall_parts.processes import PATIENCE

P256 = ec.SECP256R1()


def from_base64(text):
    return urlsafe_b64decode(text + "==")


def to_base64(content):
    return urlsafe_b64encode(content).decode().rstrip("=")


def _point(private_key):
    return private_key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _derived(salt, source, purpose):
    return hmac.digest(hmac.digest(salt, source, "sha256"), purpose + b"\1", "sha256")


def decrypt(body, private_key, secret):
    salt, record_size, (sender, record) = body[:16], body[16:20], (body[21:86], body[86:])
    assert body[20] == len(sender) and len(record) <= int.from_bytes(record_size)
    agreed = private_key.exchange(
        ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(P256, sender)
    )
    source = _derived(secret, agreed, b"WebPush: info\0" + _point(private_key) + sender)
    key = _derived(salt, source, b"Content-Encoding: aes128gcm\0")[:16]
    nonce = _derived(salt, source, b"Content-Encoding: nonce\0")[:12]
    padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\2")
    return padded[:-1]


def _verified_claims(authorization, hall_key):
    token, key = re.fullmatch(r"vapid t=([\w.-]+), k=([\w-]+)", authorization).groups()
    assert key == hall_key
    header, claims, signature = token.split(".")
    assert json.loads(from_base64(header)) == {"typ": "JWT", "alg": "ES256"}
    both = from_base64(signature)
    assert len(both) == 64
    halves = encode_dss_signature(int.from_bytes(both[:32]), int.from_bytes(both[32:]))
    signer = ec.EllipticCurvePublicKey.from_encoded_point(P256, from_base64(key))
    signer.verify(halves, f"{header}.{claims}".encode(), ec.ECDSA(SHA256()))
    return json.loads(from_base64(claims))


class Inbox:
    """One subscription. `answer` may be set to a handler that stands for a service in trouble."""

    def __init__(self, origin, hall_key):
        self._origin, self._hall_key = origin, hall_key
        self._key, self._secret = ec.generate_private_key(P256), os.urandom(16)
        self.path = f"/send/{to_base64(os.urandom(24))}?token=a%2Bb%2f"
        self.fields = {
            "endpoint": origin + self.path,
            "p256dh": to_base64(_point(self._key)),
            "auth": to_base64(self._secret),
        }
        self.answer = None
        self.posts = 0
        self.notices = []  # that it has taken
        self._unread = asyncio.Queue()

    @property
    def titles(self):
        return [notice["title"] for notice in self.notices]

    async def next(self):
        return await asyncio.wait_for(self._unread.get(), PATIENCE)

    async def take(self, request):
        self.posts += 1
        if self.answer:
            return await self.answer(request)
        self.headers, body = request.headers, await request.read()
        self.claims = _verified_claims(self.headers["Authorization"], self._hall_key)
        assert self.claims["aud"] == self._origin
        assert time.time() < self.claims["exp"] <= time.time() + DAY
        assert self.headers["Content-Encoding"] == "aes128gcm" and int(self.headers["TTL"]) > 0
        assert len(body) <= 4096
        self.notices.append(notice := json.loads(decrypt(body, self._key, self._secret)))
        self._unread.put_nowait(notice)
        return web.Response(status=201)


class PushService:
    def __init__(self):
        self.origin = ""
        self.faults = []
        self._inboxes = {}

    @property
    def settings(self):
        return f'[push]\nservices = ["{self.origin}"]\n'

    def new_inbox(self, hall_key):
        inbox = Inbox(self.origin, hall_key)
        self._inboxes[inbox.path] = inbox
        return inbox

    async def subscribe(self, visitor):
        """As the page of a visitor who is signed in does."""
        inbox = self.new_inbox((await (await visitor.get("/push")).json())["key"])
        assert (await visitor.post("/push", **inbox.fields)).status == 200
        return inbox

    async def handle(self, request):
        try:
            assert request.method == "POST"
            return await self._inboxes[request.raw_path].take(request)
        except Exception as fault:
            self.faults.append(fault)
            return web.Response(status=400)


@asynccontextmanager
async def push_service():
    service = PushService()
    server = web.Server(service.handle, handler_cancellation=True, access_log=None)
    runner = web.ServerRunner(server, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    service.origin = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield service
    finally:
        await runner.cleanup()
    assert service.faults == []
