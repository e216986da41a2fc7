"""Make this release's sample database, and a note of what it holds.

python -m tests.releases.make [--again]

`--again` replaces them, which is only for a version that has not been released yet.
"""

import asyncio
import gzip
import json
import sys
import tempfile
from pathlib import Path

from tests.releases import sample
from tests.support.clock import Clock
from tests.support.hall import open_hall
from tests.support.releases import RELEASES, VERSION, contents
from tests.support.skill.cup import MONDAY


async def main():
    database = RELEASES / f"{VERSION}.db.gz"
    if database.exists() and sys.argv[1:] != ["--again"]:
        sys.exit(f"{database} exists. If {VERSION} has not been released, add --again.")
    with tempfile.TemporaryDirectory() as folder:
        async with open_hall(Path(folder), sample.SETTINGS, clock=Clock(MONDAY)) as hall:
            await sample.fill(hall)
            hall.sysop.ok("check")
            note = {"at": hall.clock(), **await contents(hall.store)}
        database.write_bytes(gzip.compress(hall.database.read_bytes()))
    (RELEASES / f"{VERSION}.json").write_text(json.dumps(note, indent=1) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
