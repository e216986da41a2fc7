"""From download to door on Windows: the folder that has a Python, and the small archive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from scripts.release.archive import build_archive
from scripts.release.wheel import ROOT, uv
from scripts.release.windows_python import FOR_WINDOWS, PYTHON_VERSION, windows_python
from tests.support.installed import bet
from tests.support.wine.hall import on_windows


@pytest.fixture
def xtrn():
    """A folder whose path is short enough for Synchronet's commands."""
    with TemporaryDirectory() as folder:
        yield Path(folder)


async def install_and_play(wine, folder, **how):
    """By the entry that Synchronet would be given, twice on one connection."""
    status, shown, told = await wine.call("cmd", "/c", "install.bat", "sbbs", cwd=folder, **how)
    assert status == 0, shown + told
    assert "door.bat" in (folder / "install-xtrn.ini").read_text("utf-8")

    _, caller = await wine.board(
        "socket", (folder / "door.bat", wine.drop_file, "--node", 1, "--socket", "HANDLE")
    )
    for visit in range(2):
        caller.send("D")
        await caller.come_in()
        if visit == 0:
            bankroll = await bet(caller)
        await caller.leave()
        await caller.see("Back at the board, with status 0")

    status, shown, told = await wine.call("cmd", "/c", "desk.bat", "doctor", cwd=folder)
    assert status == 0, shown + told
    _, shown, _ = await wine.call("cmd", "/c", "desk.bat", "players", cwd=folder)
    assert f"${bankroll:,}" in shown
    assert (folder / "data/dicehall.db").exists()


async def test_the_folder_needs_no_other_python(xtrn, wine, windows_folder):
    folder = shutil.copytree(windows_folder, xtrn / "Dés hall")
    await install_and_play(wine, folder)
    _, shown, _ = await wine.call("cmd", "/c", "dicehall.bat", "--version", cwd=folder)
    assert shown.startswith("dicehall, version")


async def test_the_archive_installs_with_the_sysops_python(xtrn, wine):
    folder = xtrn / "dicehall"
    shutil.unpack_archive(build_archive(wine.folder), folder)
    status, _, told = await wine.call("cmd", "/c", "install.bat", "sbbs", cwd=folder)
    assert status == 2 and "needs a 64-bit Python" in told

    python = wine.folder / "python"
    shutil.copytree(windows_python(), python, ignore=shutil.ignore_patterns("_wmi.*", "*.pdb"))
    variables = {
        "WINEPATH": f"{on_windows(python)};{on_windows(python / 'Library/bin')}",
        "PIP_NO_INDEX": "1",
        "PIP_COMPILE": "0",  # slow under Wine, and most of it is never imported
        "PIP_FIND_LINKS": on_windows(download_libraries(wine.folder / "wheels")),
    }
    others = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    await install_and_play(wine, folder, env=others | variables)


def download_libraries(folder):
    """From outside Wine, whose Python knows nothing of this machine's certificates and mirrors."""
    wanted = folder.with_suffix(".txt")
    locked = ("--constraint", ROOT / "requirements.lock", ROOT / "pyproject.toml")
    uv("pip", "compile", *FOR_WINDOWS, "--python", sys.executable, *locked, "-o", wanted)
    platform = ("--platform", "win_amd64", "--python-version", PYTHON_VERSION)
    download = (sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *platform)
    subprocess.run([*download, "--requirement", wanted, "--dest", folder], check=True)
    return folder
