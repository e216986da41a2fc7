import pytest

from tests.venue import open_venue


@pytest.fixture
async def venue(tmp_path):
    async with open_venue(tmp_path) as opened:
        yield opened


@pytest.fixture
async def pip(venue):
    """A caller at the menu."""
    return await venue.call()
