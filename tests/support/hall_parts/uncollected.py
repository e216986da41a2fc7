"""The `dicehall` command with the collector off. At SIGUSR1 it prints a line of JSON.

`garbage` counts what only the collector could free, by type. `held` names what is left of calls.
"""

import asyncio
import gc
import json
import signal
from collections import Counter

from door.cli import main


def report():
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    gc.set_debug(0)
    garbage = Counter(type(each).__qualname__ for each in gc.garbage)
    gc.garbage.clear()
    gc.collect()
    # What was loaded at the start is frozen, and so is not listed.
    kinds = (type(each).__qualname__ for each in gc.get_objects())
    held = [kind for kind in kinds if kind.endswith(("Link", "Console", "Wire", "RequestHandler"))]
    print(json.dumps({"held": held, "garbage": garbage}), flush=True)


if __name__ == "__main__":
    gc.disable()
    signal.signal(
        signal.SIGUSR1, lambda *_: asyncio.get_running_loop().call_soon_threadsafe(report)
    )
    main()
