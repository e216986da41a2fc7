import pytest

from tests.support.hall import open_venue
from tests.support.installed import Premises


@pytest.fixture
async def premises(tmp_path):
    premises = Premises(tmp_path)
    yield premises
    await premises.clear()


@pytest.fixture
async def venue(tmp_path):
    async with open_venue(tmp_path) as opened:
        yield opened


@pytest.fixture
async def pip(venue):
    """A caller at the menu."""
    return await venue.call()
