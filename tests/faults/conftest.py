import pytest

from tests.support.faults.premises import open_premises


@pytest.fixture
async def premises(tmp_path):
    async with open_premises(tmp_path) as opened:
        yield opened
