"""Bytes that follow from a secret, and say nothing of it."""


def derive(secret: bytes, purpose: str) -> bytes:
    import hmac  # with OpenSSL, which most calls never need

    return hmac.digest(secret, purpose.encode(), "sha256")
