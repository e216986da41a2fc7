import pytest

from tests.ways.premises import Premises


@pytest.fixture
async def premises(tmp_path):
    premises = Premises(tmp_path)
    yield premises
    await premises.clear()
