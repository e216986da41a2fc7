"""`dicehall` on a calendar that can be moved: the first argument names a file of seconds to add."""

import mmap
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    with Path(sys.argv.pop(1)).open("rb") as file:
        ahead = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)).cast("d")
    real = time.time
    time.time = lambda: real() + ahead[0]

    from door.cli import main

    main()
