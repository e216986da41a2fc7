import pytest

from tests.support.clock import MARCH_10_2030


@pytest.fixture
def start_time():
    return MARCH_10_2030


@pytest.fixture
def settings():
    return '[hall]\ntimezone = "UTC"'
