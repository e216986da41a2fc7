"""Replacing files that a board may be showing at any moment."""

from contextlib import suppress
from pathlib import Path

from door.bulletins.formats import without_sauce
from door.errors import Problem
from door.store.db.ownership import share_like


def replace_files(folder: Path, files: dict[str, bytes], data: Path) -> None:
    """All are drafted before any is replaced, so a full disk leaves the old set whole."""
    drafts: dict[Path, Path] = {}
    target = folder
    try:
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            share_like(folder, data, also=0o055)
        for name, content in files.items():
            target = folder / name
            if not _already_holds(target, content):
                drafts[target] = folder / f".{name}.new"
                _write(drafts[target], content)
        for target, draft in drafts.items():
            draft.replace(target)
    except OSError as error:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        raise Problem(f"Cannot write {target}: {error.strerror}.") from None


def _already_holds(file: Path, content: bytes) -> bool:
    """Boards announce a bulletin as new by its date, so a change of SAUCE date is no change."""
    try:
        old = file.read_bytes()
    except OSError:
        return False
    return len(old) == len(content) and without_sauce(old) == without_sauce(content)


def _write(draft: Path, content: bytes) -> None:
    draft.unlink(missing_ok=True)  # left by a process that was killed
    with draft.open("xb") as stream:
        stream.write(content)
    with suppress(OSError):  # not every file system has permissions
        draft.chmod(0o644)
