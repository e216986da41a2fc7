"""Starting a process that no caller and no board waits for."""

import os
import pickle
import subprocess
import sys
import threading

from door.base.config import Config


def start_detached(module: str, config: Config, job: object) -> None:
    """The module reads `config` and `job` from its input, as one pickle.

    It holds none of the caller's line, and a signal to the door's group does not reach it.
    """
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=config.data.anchor,  # and not a node's folder, which the board may want to remove
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        start_new_session=True,
        creationflags=flags,
    )
    threading.Thread(target=process.wait, daemon=True).start()
    assert process.stdin is not None
    with process.stdin:
        pickle.dump((config, job), process.stdin)
