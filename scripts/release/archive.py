"""Builds the archive that sysops expect of a door: unpack it, run the installer, paste an entry."""

import stat
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from door.bbs.entry import MARK
from door.bbs.hosts import install_xtrn
from scripts.release.wheel import FILES, ROOT, VERSION, build_wheel, dos_file, dos_text


def build_archive(parent: Path) -> Path:
    """Its files are at the top, where boards look for FILE_ID.DIZ."""
    parent.mkdir(parents=True, exist_ok=True)
    archive = parent / f"dicehall-{VERSION}.zip"
    with TemporaryDirectory() as scratch, ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
        wheel = build_wheel(Path(scratch))
        for name, content in {**_texts(), wheel.name: wheel.read_bytes()}.items():
            zipped.writestr(name, content)
            mode = 0o755 if name.endswith(".sh") else 0o644
            zipped.getinfo(name).external_attr = (stat.S_IFREG | mode) << 16
    return archive


def _texts() -> dict[str, bytes]:
    # The mark lets set-up replace it with one for the sysop's own system and folder.
    ini = f"; {MARK}\n{install_xtrn('door.sh %f --node %#', needs='door.sh')}"
    _, _, versions = (ROOT / "requirements.lock").read_text("ascii").partition("\n")
    return {
        **{name: dos_file(name) for name in ("FILE_ID.DIZ", "MANUAL.TXT", "install.bat")},
        "install.sh": (FILES / "install.sh").read_bytes().replace(b"@VERSION@", VERSION.encode()),
        "install-xtrn.ini": dos_text(ini),
        "LICENSE.TXT": dos_text((ROOT / "LICENSE").read_text("ascii")),
        "VERSIONS.TXT": dos_text(f"# The installer keeps to these, which were tested.\n{versions}"),
    }


if __name__ == "__main__":
    print(build_archive(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist"))
