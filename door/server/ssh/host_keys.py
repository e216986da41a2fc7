"""The keys by which callers know this hall. They are made once, and never replaced."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import asyncssh
from asyncssh import SSHKey

from door.base.errors import Problem
from door.base.files import commit_to_disk
from engine.drafts import Draft

# Some BBS terminals know only RSA.
_KINDS: dict[str, tuple[str, dict[str, Any]]] = {
    "ed25519": ("ssh-ed25519", {}),
    "rsa": ("ssh-rsa", {"key_size": 3072}),
}
_OWNER_ALONE = 0o600


def host_keys(folder: Path) -> dict[str, SSHKey]:
    """By kind. Raises Problem for a file that cannot be made or used."""
    keys = {}
    for kind, (algorithm, details) in _KINDS.items():
        file = folder / f"ssh_host_{kind}_key"
        try:
            if not os.path.lexists(file):
                _write(file, asyncssh.generate_private_key(algorithm, **details))
            keys[kind] = _read(file, algorithm)
        except OSError as error:
            raise Problem(f"Cannot use the SSH host key {file}: {error.strerror}.") from None
    return keys


def _write(file: Path, key: SSHKey) -> None:
    with Draft(file, key.export_private_key(), mode=_OWNER_ALONE) as draft:
        if sys.platform != "win32" and os.geteuid() == 0:
            # A first run by root must not shut the hall's own user out.
            with suppress(OSError):
                os.lchown(draft.path, file.parent.stat().st_uid, -1)
        commit_to_disk(draft)


def _read(file: Path, algorithm: str) -> SSHKey:
    if sys.platform != "win32" and (mode := stat.S_IMODE(file.stat().st_mode)) & ~stat.S_IRWXU:
        with suppress(OSError):
            file.chmod(mode & _OWNER_ALONE)
    with suppress(ValueError):
        key = asyncssh.import_private_key(file.read_bytes())
        if key.get_algorithm() == algorithm:
            return key
    raise Problem(
        f"{file} is not an {algorithm} private key without a passphrase. Put back a copy, or "
        "remove it to have a new one made; callers will then be warned that it has changed."
    )
