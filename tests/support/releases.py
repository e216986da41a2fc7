"""The releases' samples, and their own programs."""

import atexit
import gzip
import io
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from functools import cache
from pathlib import Path

import pytest

from door.core import ledger
from door.core.accounts import naming, players
from door.core.rounds import rows
from door.features.scores.store import high_scores

ROOT = Path(__file__).parents[2]
RELEASES = ROOT / "tests/releases"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
PASSWORD = "open sesame"
NAMES = ("Renée", "Pip")

_COMMITS = {"1.0.0": "58dbf2f", "1.1.0": "ea8226c"}


def unpack_sample(version, data):
    """Puts that release's database in the folder, and returns its note."""
    data.mkdir(parents=True, exist_ok=True)
    packed = (RELEASES / f"{version}.db.gz").read_bytes()
    (data / "dicehall.db").write_bytes(gzip.decompress(packed))
    return json.loads((RELEASES / f"{version}.json").read_text())


@cache
def release_command(version):
    """Its source comes from the repository's history, once, so that it is compiled once too."""
    commit = _COMMITS[version]
    export = ["git", "archive", commit, "door", "dropfiles", "engine", "tests", "config.toml"]
    done = subprocess.run(export, cwd=ROOT, capture_output=True)
    if done.returncode:  # in CI too, whose clone may be shallow
        pytest.skip(f"Needs commit {commit} from the repository's history.")
    folder = tempfile.mkdtemp(prefix="dicehall-release-")
    atexit.register(shutil.rmtree, folder)
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as files:
        files.extractall(folder, filter="data")
    return ("env", f"PYTHONPATH={folder}", sys.executable, "-P", "-m", "door")


async def contents(store):
    """What a hall holds, in terms that do not depend on how it is stored."""
    return json.loads(json.dumps(await store.read(_read)))


def _read(tx):
    found = {name: naming.find(tx, name) for name in NAMES}
    return {
        "money": {n: (ledger.bankroll(tx, p), ledger.staked(tx, p)) for n, p in found.items()},
        "rounds": [
            f"{players.name_of(tx, row.players[0])} {row.kind} {row.state} {row.record}"
            for row in rows.select(tx, "ORDER BY id")
        ],
        "fame": [" ".join(map(str, title)) for title in high_scores.fame(tx, 99)],
    }
