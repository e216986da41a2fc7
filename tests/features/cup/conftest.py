import pytest

from tests.support.skill.cup import MONDAY, Cup


@pytest.fixture
def settings():
    return '[hall]\ntimezone = "UTC"'


@pytest.fixture
def start_time():
    return MONDAY


@pytest.fixture
def cup(hall):
    return Cup(hall)
