"""The nuisance benchmark still finds the screens by itself, and knows them by every way in."""

import sys

import pytest

from benchmarks.nuisance.explorer import explore
from benchmarks.nuisance.halls import serving
from benchmarks.nuisance.lines import WAYS
from benchmarks.nuisance.walker import Walker
from engine.games import GAMES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it calls from 127.1.0.0/16")


async def test_it_finds_every_game_and_its_way_back_to_one(tmp_path):
    wanted = {game.title for game in GAMES.values()} | {"Options", "The ladder"}

    def has_found(atlas):
        return wanted <= {screen.title for screen in atlas.moves} and len(atlas.moves) >= 40

    with serving(tmp_path, rations=False) as hall:
        atlas, _ = await explore(hall, 100, enough=has_found)
        assert has_found(atlas), sorted(atlas.moves)
        table = next(screen for screen in atlas.moves if screen.title == "Barbudi")
        for way in WAYS.values():
            async with Walker(hall, way, atlas) as walker:
                assert await walker.reach(table)
                assert "barbudi" in walker.line.seen and "pickagame" not in walker.line.seen
