"""The halls that are put to the test, each with every way in open, on loopback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.rig import DICEHALL, LOOPBACK_BOARD, Served, listening

# No limit on play may stop a nuisance before it has been measured.
_SETTINGS = """
[money]
start = 1000000
rounds_per_day = 0
[limits]
sign_ups_per_address = 100000
wrong_passwords_per_address = 100000
free_rounds_per_day = 0
"""
_ANY_INPUT = "input_burst_bytes = 1000000\ninput_bytes_per_second = 1000000\n"
_WITHOUT_SHARES = """
from door import share
from door.cli import main
share.BURST = share._SPRINT = 1e9
main()
"""
_PORTS = ("--port", "--rlogin-port", "--ssh-port", "--web-port")


@contextmanager
def serving(folder: Path, *, rations: bool) -> Iterator[Served]:
    """Without `rations`, a caller's input and time are not held back, so a search is quick."""
    config = folder / "config.toml"
    config.write_text(_SETTINGS + ("" if rations else _ANY_INPUT) + LOOPBACK_BOARD)
    command = [
        *(DICEHALL if rations else (sys.executable, "-c", _WITHOUT_SHARES)),
        *("serve", "--config", str(config), "--data", str(folder / "data"), "--host", "127.0.0.1"),
        *(word for option in _PORTS for word in (option, "0")),
    ]
    with listening(command, ports=len(_PORTS)) as (pid, ports):
        yield Served(pid, *ports)
