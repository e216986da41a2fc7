"""The key by which push services know this hall (VAPID, RFC 8292). It is made once."""

from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from msgspec import json

from door.base.errors import Problem
from door.base.key_files import PUSH_KEY, read_or_make
from door.features.push.delivery.encryption import point_of

_VALID_SECONDS = 12 * 3600  # half of what is allowed, so that the clock may be out either way
_RENEWED_SECONDS = 3600  # Apple asks for a new token no oftener
_MOST_KEPT = 256


class HallKey:
    def __init__(self, folder: Path) -> None:
        """Raises Problem for a file that cannot be made or used."""
        self._key = _load(folder / PUSH_KEY)
        self.public = _base64(point_of(self._key.public_key()))
        self._tokens: dict[tuple[str, str, int], str] = {}

    def authorization(self, service: str, hall_host: str, now: float) -> str:
        expiry = int(now - now % _RENEWED_SECONDS) + _VALID_SECONDS
        if (terms := (service, hall_host, expiry)) not in self._tokens:
            if len(self._tokens) >= _MOST_KEPT:
                self._tokens.clear()
            self._tokens[terms] = self._token(*terms)
        return f"vapid t={self._tokens[terms]}, k={self.public}"

    def _token(self, service: str, hall_host: str, expiry: int) -> str:
        # Apple refuses a subject that is made up, such as an address at localhost.
        claims = {"aud": service, "exp": expiry, "sub": f"https://{hall_host}"}
        text = ".".join(
            _base64(json.encode(each)) for each in ({"typ": "JWT", "alg": "ES256"}, claims)
        )
        halves = decode_dss_signature(self._key.sign(text.encode(), ec.ECDSA(SHA256())))
        return f"{text}.{_base64(b''.join(half.to_bytes(32) for half in halves))}"


def _load(file: Path) -> ec.EllipticCurvePrivateKey:
    try:
        content = read_or_make(file, _new_key)
    except OSError as error:
        raise Problem(f"Cannot use the push key {file}: {error.strerror}.") from None
    with suppress(ValueError, TypeError, UnsupportedAlgorithm):
        key = serialization.load_pem_private_key(content, None)
        if isinstance(key, ec.EllipticCurvePrivateKey) and isinstance(key.curve, ec.SECP256R1):
            return key
    raise Problem(
        f"{file} is not a P-256 private key without a passphrase. Put back a copy, or remove it "
        "to have a new one made; each browser is then notified again after its next visit."
    )


def _new_key() -> bytes:
    return ec.generate_private_key(ec.SECP256R1()).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def _base64(content: bytes) -> str:
    return urlsafe_b64encode(content).rstrip(b"=").decode()
