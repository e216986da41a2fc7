"""Loading a door cheaply, since it starts afresh for every caller."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

_OWN_HASHES = ["_md5", "_sha1", "_sha3", "_blake2"]
_OWN_HASHES += ["_sha2"] if sys.version_info >= (3, 12) else ["_sha256", "_sha512"]


@contextmanager
def lean_imports() -> Iterator[None]:
    """Without OpenSSL, which takes 4 MB, and with no search for garbage among the modules."""
    if all(map(find_spec, _OWN_HASHES)):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]  # asyncio does without
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        if sys.modules["ssl"] is None:
            del sys.modules["ssl"]
