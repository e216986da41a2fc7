"""Two callers with a round in play, for others to watch."""

import pytest

from tests.support.watching import Pair


@pytest.fixture
async def pair(hall):
    await hall.serve()
    pair = await Pair.arrive(hall)
    await pair.begin()
    return pair
