import pytest

from tests.support.clock import MARCH_10_2027


@pytest.fixture
def start_time():
    return MARCH_10_2027


@pytest.fixture
async def ann(hall):
    """A player with no screens."""
    return await hall.tables.caller("Ann")
