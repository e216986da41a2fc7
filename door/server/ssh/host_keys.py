"""The keys by which callers know this hall. They are made once, and never replaced."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import asyncssh
from asyncssh import SSHKey

from door.base.errors import Problem
from door.base.key_files import read_or_make

# Some BBS terminals know only RSA.
_KINDS: dict[str, tuple[str, dict[str, Any]]] = {
    "ed25519": ("ssh-ed25519", {}),
    "rsa": ("ssh-rsa", {"key_size": 3072}),
}


def host_keys(folder: Path) -> dict[str, SSHKey]:
    """By kind. Raises Problem for a file that cannot be made or used."""
    keys = {}
    for kind, (algorithm, details) in _KINDS.items():
        file = folder / f"ssh_host_{kind}_key"
        try:
            content = read_or_make(file, partial(_generate, algorithm, details))
        except OSError as error:
            raise Problem(f"Cannot use the SSH host key {file}: {error.strerror}.") from None
        keys[kind] = _parse(file, content, algorithm)
    return keys


def _generate(algorithm: str, details: dict[str, Any]) -> bytes:
    return asyncssh.generate_private_key(algorithm, **details).export_private_key()


def _parse(file: Path, content: bytes, algorithm: str) -> SSHKey:
    with suppress(ValueError):
        key = asyncssh.import_private_key(content)
        if key.get_algorithm() == algorithm:
            return key
    raise Problem(
        f"{file} is not an {algorithm} private key without a passphrase. Put back a copy, or "
        "remove it to have a new one made; callers will then be warned that it has changed."
    )
