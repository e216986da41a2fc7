"""A real Windows Python, from conda-forge, kept in the user's cache."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from platformdirs import user_cache_path

PYTHON_VERSION = "3.12"
CACHE = user_cache_path("dicehall")
# What uv needs to choose packages for that Python, while running on another system.
FOR_WINDOWS = ("--python-platform", "windows", "--python-version", PYTHON_VERSION)


class Unavailable(Exception):
    """This machine lacks a tool, or cannot download what is needed."""


def windows_python() -> Path:
    """Its folder, downloaded if need be."""
    folder = CACHE / f"windows-python-{PYTHON_VERSION}"
    if not (folder / "complete").exists():
        shutil.rmtree(folder, ignore_errors=True)
        _download(folder)
        _keep_licences(folder)
        # It holds only pip, put where Unix would have it. Windows would take it for Lib.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        (folder / "complete").touch()
    return folder


def _download(folder: Path) -> None:
    if not shutil.which("micromamba"):
        raise Unavailable("micromamba, which fetches the Windows Python, is not installed")
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder)]
    command += ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    done = subprocess.run(
        [*command, f"python={PYTHON_VERSION}"],
        env=os.environ | {"CONDA_OVERRIDE_WIN": "10"},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise Unavailable(f"micromamba could not fetch a Windows Python: {done.stderr.strip()}")


def _keep_licences(folder: Path) -> None:
    """They stay in micromamba's own cache, which may be cleared."""
    for record in (folder / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text("utf-8"))
        texts = Path(package["extracted_package_dir"], "info", "licenses")
        if texts.is_dir():
            shutil.copytree(texts, folder / "licences" / package["name"])
