import pytest

from tests.support.clock import MARCH_10_2027


@pytest.fixture
def start_time():
    return MARCH_10_2027


@pytest.fixture
def settings():
    return 'hall.timezone = "UTC"'
