"""Replacing files that a board may be showing at any moment."""

from contextlib import ExitStack, suppress
from pathlib import Path

from door.bulletins.formats import without_sauce
from door.errors import Problem
from door.files import Draft, share_like


def replace_files(folder: Path, files: dict[str, bytes], data: Path) -> None:
    """All are drafted before any is replaced, so a full disk leaves the old set whole."""
    target = folder
    try:
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            share_like(folder, data, also=0o055)
        with ExitStack() as stack:
            drafts: list[Draft] = []
            for name, content in files.items():
                target = folder / name
                if not _already_holds(target, content):
                    drafts.append(stack.enter_context(Draft(target, content, sole_writer=True)))
            for draft in drafts:
                target = draft.target
                with suppress(OSError):  # not every file system has permissions
                    draft.path.chmod(0o644)
                draft.commit()
    except OSError as error:
        raise Problem(f"Cannot write {target}: {error.strerror}.") from None


def _already_holds(file: Path, content: bytes) -> bool:
    """Boards announce a bulletin as new by its date, so a change of SAUCE date is no change."""
    try:
        old = file.read_bytes()
    except OSError:
        return False
    return len(old) == len(content) and without_sauce(old) == without_sauce(content)
