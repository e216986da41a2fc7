"""Node ports: a connection is the caller in that node's drop file, once, while it is fresh."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

from door.base.config import Config, Node
from door.base.ticket import Ticket, ticket_for
from door.server.rejection import Rejected
from dropfiles.caller import BadDropFile
from dropfiles.find import drop_files_in, find
from dropfiles.reader import read

_FRESH_SECONDS = 60
_REMEMBERED_SECONDS = 10 * _FRESH_SECONDS
_SORRY = "Sorry, the board has not said who you are. Please try again from its menu."


def node_ticket(config: Config, node: Node) -> Ticket:
    """Reads and writes files, so call it off the event loop."""
    try:
        file = find(Path(node.folder))
        version = _version_of(file)
        if abs(time.time() - file.stat().st_mtime) > _FRESH_SECONDS:
            raise Rejected(_SORRY, f"{file} was not written in the last minute")
        caller = read(file, config.limits.drop_file_bytes)
        if _version_of(file) != version:
            raise Rejected(_SORRY, f"{file} changed while it was being read")
        _mark_used(file, version, config.data / "admitted")
        board = node.board or config.door.board
        return ticket_for(caller, "node", board, config.door.charset, node.node)
    except (BadDropFile, OSError) as error:
        raise Rejected(_SORRY, str(error)) from None


def _version_of(file: Path) -> str:
    status = file.stat()
    facts = (file.resolve(), status.st_mtime_ns, status.st_size)
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]


def _mark_used(file: Path, version: str, marks: Path) -> None:
    """Creating a file succeeds for exactly one claimant, and outlives a restart."""
    marks.mkdir(parents=True, exist_ok=True)
    try:
        (marks / version).touch(exist_ok=False)
    except FileExistsError:
        raise Rejected(_SORRY, f"{file} has already admitted a caller") from None
    # Another format in the folder names this caller too, or an earlier one.
    for other in drop_files_in(file.parent):
        with suppress(FileNotFoundError):
            (marks / _version_of(other)).touch()
    for mark in marks.iterdir():
        with suppress(OSError):
            if time.time() - mark.stat().st_mtime > _REMEMBERED_SECONDS:
                mark.unlink()
