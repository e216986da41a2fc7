"""A test call by the real door, to a copy of the hall that is then thrown away."""

import asyncio
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from door.base.config import Config
from door.base.errors import Problem
from door.bbs.doctor.finding import Finding
from door.bbs.doctor.hall import has_database
from door.db.backups import copying
from door.db.connect import snapshot
from door.db.existence import FILE_NAME
from door.db.tx import Tx
from engine.drafts import Draft

_DROP_FILE = b"0\n-1\n38400\nDice Hall\n0\nTest Call\nTest Call\n10\n5\n0\n1\n"
_PATIENCE = 30  # seconds
_ON_THE_WAY, _AT_THE_MENU = b"Press Enter", b"Pick a game"


def trial_findings(config: Config, door: list[str]) -> Iterator[Finding]:
    try:
        with tempfile.TemporaryDirectory(prefix="dicehall-", ignore_cleanup_errors=True) as folder:
            failure = _try_in(Path(folder), config, door)
    except (OSError, Problem) as error:
        failure = str(error)
    if failure:
        yield Finding(
            f"The test call did not reach the menu. {failure}",
            "Mend that and anything above. If the hall is closed, `sysop open` opens it.",
        )


def _try_in(copy: Path, config: Config, door: list[str]) -> str:
    """Why the call failed, if it did."""
    if has_database(config):
        with snapshot(config) as tx:
            _copy_database(tx, copy / FILE_NAME)
    (copy / "door32.sys").write_bytes(_DROP_FILE)
    shown = asyncio.run(_call([*door, str(copy / "door32.sys"), "--trial", str(copy)], copy))
    logged = ""
    with suppress(OSError):
        logged = (copy / "dicehall.log").read_text("utf-8", "replace")
    if _AT_THE_MENU in shown:
        return ""
    if error := re.search(r" ERROR (.*)", logged):
        return error[1]
    lines = shown.decode("cp437").strip().splitlines()
    return f"Its last words were: {' '.join(lines[-2:])[:300]}" if lines else "It showed nothing."


def _copy_database(tx: Tx, target: Path) -> None:
    """Not as a backup, which would hold the host keys, and need the books to balance."""
    with Draft(target) as draft:
        copying.copy(tx, draft)
        draft.commit()


async def _call(command: list[str], copy: Path) -> bytes:
    """All that the door showed, as far as the menu."""
    # In case a sysop's own script passes on only the drop file.
    variables = os.environ | {"DICEHALL_TRIAL": str(copy)}
    pipe = asyncio.subprocess.PIPE
    door = await asyncio.create_subprocess_exec(
        *command, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.STDOUT, env=variables
    )
    assert door.stdin and door.stdout
    shown, answered = b"", 0
    try:
        async with asyncio.timeout(_PATIENCE):
            while _AT_THE_MENU not in shown and (more := await door.stdout.read(4096)):
                shown += more
                if shown.count(_ON_THE_WAY) > answered:
                    answered += 1
                    await asyncio.sleep(0.4)  # any sooner, and it would pass for the last Enter
                    door.stdin.write(b"\r")
            door.stdin.close()
            await door.communicate()
    except TimeoutError:
        with suppress(ProcessLookupError):
            door.kill()
        door.stdin.close()
    return shown
