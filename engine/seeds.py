"""Bytes that follow from a secret, and say nothing of it."""


def derive(secret: bytes, purpose: str) -> bytes:
    import hmac  # noqa: PLC0415 (a door's first screen does without it)

    return hmac.digest(secret, purpose.encode(), "sha256")
