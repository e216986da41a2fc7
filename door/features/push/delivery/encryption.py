"""Encrypting a message for one browser, by RFC 8291. The push service cannot read it."""

import os
import struct
from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_CURVE = ec.SECP256R1()
_SECRET_BYTES = _SALT_BYTES = 16
_RECORD_BYTES = 4096
_LAST_RECORD = b"\x02"


def browser_keys(public_key: str, secret: str) -> tuple[bytes, bytes]:
    """From base64url, as a subscription gives them. Raises ValueError if they are of no use."""
    point, shared = (urlsafe_b64decode(f"{each}==") for each in (public_key, secret))
    if len(shared) != _SECRET_BYTES:
        raise ValueError("the secret has the wrong length")
    return point_of(ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, point)), shared


def point_of(key: ec.EllipticCurvePublicKey) -> bytes:
    return key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def encrypt(message: bytes, public_key: bytes, secret: bytes) -> bytes:
    own, salt = ec.generate_private_key(_CURVE), os.urandom(_SALT_BYTES)
    own_point = point_of(own.public_key())
    agreed = own.exchange(
        ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, public_key)
    )
    source = HKDF(SHA256(), 32, secret, b"WebPush: info\0" + public_key + own_point).derive(agreed)
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(source)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(source)
    header = salt + struct.pack("!IB", _RECORD_BYTES, len(own_point)) + own_point
    return header + AESGCM(key).encrypt(nonce, message + _LAST_RECORD, None)
