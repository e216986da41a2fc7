"""Builds the Windows folder that needs no Python, as it holds one of its own.

A frozen program would be no smaller, and could be built only on Windows.
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.release.wheel import ROOT, VERSION, build_wheel, dos_file, dos_text, uv
from scripts.release.windows_python import FOR_WINDOWS, PYTHON_VERSION, Unavailable, windows_python

# Windows 10 and later have their own C runtime. The rest is for windows, tests and developers.
_LEFT_OUT = shutil.ignore_patterns(
    *("api-ms-win-*", "ucrtbase.dll", "vcamp*", "vccorlib*", "vcomp*", "concrt*", "*.pdb"),
    *("tcl*", "tk*", "_tkinter*", "turtle*", "idlelib", "pythonw.exe"),
    *("test", "_test*", "_ctypes_test*", "xxlimited*", "lib2to3", "pydoc_data"),
    *("ensurepip", "venv", "site-packages", "__pycache__"),
)


def build_windows_folder(parent: Path) -> Path:
    folder = parent / f"dicehall-{VERSION}-windows"
    source = windows_python()
    if (folder / "data").exists() or (folder / "config.toml").exists():
        sys.exit(f"{folder} has been set up as a hall. Move it, or build somewhere else.")
    shutil.rmtree(folder, ignore_errors=True)
    _copy_python(source, folder / "python")
    with TemporaryDirectory() as scratch:
        uv(
            *("pip", "install", *FOR_WINDOWS, "--python", sys.executable, "--link-mode", "copy"),
            *("--constraint", ROOT / "requirements.lock", "--only-binary", ":all:"),
            *("--target", folder / "python/Lib/site-packages", build_wheel(Path(scratch))),
        )
    _forget_this_machine(folder / "python/Lib/site-packages")
    for name in ("dicehall.bat", "install.bat", "MANUAL.TXT"):
        (folder / name).write_bytes(dos_file(name))
    (folder / "LICENSE.TXT").write_bytes(dos_text((ROOT / "LICENSE").read_text("ascii")))
    return folder


def _copy_python(source: Path, target: Path) -> None:
    for name in ("DLLs", "Lib", "licences"):
        shutil.copytree(source / name, target / name, ignore=_LEFT_OUT)
    # Windows looks for a library beside the program, and conda's own place is not on the PATH.
    files = [source / "python.exe", *source.glob("*.dll"), *source.glob("Library/bin/*.dll")]
    for file in files:
        if not _LEFT_OUT(file.parent, [file.name]):
            shutil.copyfile(file, target / file.name)
    # With this file, Python heeds neither the registry nor any other Python's variables.
    paths = target / f"python{PYTHON_VERSION.replace('.', '')}._pth"
    paths.write_bytes(dos_text("DLLs\nLib\nLib\\site-packages\n"))


def _forget_this_machine(packages: Path) -> None:
    """The installer leaves commands that name our Python, and a note of where the wheel lay."""
    shutil.rmtree(packages / "bin", ignore_errors=True)
    for pattern in (".lock", "*.dist-info/direct_url.json", "*.dist-info/uv_cache.json"):
        for file in packages.glob(pattern):
            file.unlink()


if __name__ == "__main__":
    try:
        built = build_windows_folder(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist")
    except Unavailable as reason:
        sys.exit(f"Cannot build the Windows folder: {reason}.")
    print(built)
    print(shutil.make_archive(str(built), "zip", built.parent, built.name))
