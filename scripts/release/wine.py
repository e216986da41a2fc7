"""Runs tests/windows against a newly built Windows folder, under Wine. Arguments go to pytest."""

import fcntl
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.release.wheel import ROOT
from scripts.release.windows_folder import build_windows_folder
from scripts.release.windows_python import CACHE, Unavailable, windows_python

_PREFIX = CACHE / "wine"
_QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
_VARIABLES = {
    "WINEPREFIX": str(_PREFIX),
    "WINEDEBUG": "-all",
    # No offer to download .NET or a browser, no desktop menus, and no debugger to hold up a crash.
    # No mount manager either: it is asked for a disk's serial number at every look at a file.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,mountmgr.sys=d",
    "LC_ALL": "C.UTF-8",  # for the names of files
}


def try_under_wine(arguments: list[str]) -> int:
    if platform.machine() != "x86_64":
        raise Unavailable("the Windows Python needs an x86-64 processor")
    if not (shutil.which("wine") and shutil.which("wineserver")):
        raise Unavailable("Wine is not installed")
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "wine.lock").open("w") as lock, TemporaryDirectory() as scratch:
        fcntl.flock(lock, fcntl.LOCK_EX)  # each run ends everything in the prefix
        windows_python()
        with _running_wine():
            folder = build_windows_folder(Path(scratch))
            (folder / "python/DLLs/_wmi.pyd").unlink()  # Wine 8 aborts in it
            os.environ["DICEHALL_WINDOWS_FOLDER"] = str(folder)
            again = ("--reruns", "2", "--only-rerun", "WineCrashed", "-raR")
            pytest = (sys.executable, "-m", "pytest", "-o", "testpaths=tests/windows", *again)
            return subprocess.call([*pytest, *arguments], cwd=ROOT)


@contextmanager
def _running_wine() -> Iterator[None]:
    """Started here, or its services would inherit a test's pipes and hold them open."""
    os.environ.update(_VARIABLES)
    for name in ("DISPLAY", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)
    _PREFIX.mkdir(exist_ok=True)
    try:
        subprocess.call(["wineserver", "--persistent"], **_QUIET)
        if not any(_boots() for _ in range(3)):
            raise Unavailable("Wine does not start on this machine")
        yield
    finally:
        subprocess.call(["wineserver", "--kill"], **_QUIET)


def _boots() -> bool:
    steps = (["wineboot"], ["wine", "winecfg", "-v", "win10"])
    return all(subprocess.call(step, timeout=300, **_QUIET) == 0 for step in steps)


if __name__ == "__main__":
    try:
        sys.exit(try_under_wine(sys.argv[1:]))
    except Unavailable as reason:
        print(f"Skipped the tests on Windows: {reason}.")
