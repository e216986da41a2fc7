"""A server has loaded all that its calls will need, before the first of them."""

import subprocess
import sys

from tests.support.hall import config_in

_WARM = """
import asyncio, sys
from pathlib import Path
from door.base.config_file import load_config
from door.core.hall.hall import Hall
from door.server.warm_up import warm_up

async def main():
    async with Hall.open(load_config(Path(sys.argv[1]))) as hall:
        warm_up(hall)
        print(*sys.modules, *(f'has-{name}' for name in vars(hall)))
        from engine import odds
        known = odds._nets.cache_info().misses
        odds.odds_of("craps")
        print("craps-is-known" if odds._nets.cache_info().misses == known else "")

asyncio.run(main())
"""


def test_screens_solvers_and_odds_are_ready(tmp_path):
    config_in(tmp_path)
    command = [sys.executable, "-c", _WARM, tmp_path / "config.toml"]
    assert set(subprocess.check_output(command, text=True).split()) >= {
        *("door.tables.coach", "door.tables.games.liar", "door.features.puzzles.service"),
        *("engine.liar.strong", "engine.solvers.yahtsee", "engine.grade", "craps-is-known"),
        *("door.core.seasons", "door.features.cup.store.turning", "hmac", "segno"),
        *("door.features.main_hall.service", "door.features.cup.service.solving", "has-passwords"),
    }
