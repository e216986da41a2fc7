"""Release 1.1.0's own program and page, from the repository's history."""

import io
import subprocess
import sys
import tarfile

import pytest

from tests.support.releases import ROOT

_COMMIT = "ea8226c"


def previous_release_in(folder):
    """Returns the command that runs it."""
    export = ["git", "archive", _COMMIT, "door", "dropfiles", "engine", "config.toml"]
    done = subprocess.run(export, cwd=ROOT, capture_output=True)
    if done.returncode:
        pytest.skip(f"Needs commit {_COMMIT} from the repository's history.")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as files:
        files.extractall(folder, filter="data")
    return ("env", f"PYTHONPATH={folder}", sys.executable, "-P", "-m", "door")
