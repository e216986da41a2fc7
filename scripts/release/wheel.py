"""What both builds start from: the wheel, and the text files that go beside it."""

import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
FILES = Path(__file__).parent / "files"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def uv(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


def build_wheel(folder: Path) -> Path:
    uv("build", "--wheel", "--no-create-gitignore", "--out-dir", folder, ROOT)
    return next(folder.glob("dicehall-*.whl"))


def dos_text(text: str) -> bytes:
    """As a board's file lister, Notepad and cmd.exe all read it."""
    return text.replace("@VERSION@", VERSION).replace("\n", "\r\n").encode("ascii")


def dos_file(name: str) -> bytes:
    return dos_text((FILES / name).read_text("ascii"))
