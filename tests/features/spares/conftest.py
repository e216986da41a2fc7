import pytest

from tests.support.skill.cup import MONDAY
from tests.support.web.visitor import visitors


@pytest.fixture
def settings():
    return '[hall]\ntimezone = "UTC"\n[server]\nproxies = ["127.0.0.1"]'


@pytest.fixture
def start_time():
    return MONDAY


@pytest.fixture
async def browser_at(hall):
    """Makes a browser that reaches the hall from that address, through its proxy."""
    async with visitors(await hall.serve_web()) as visit:
        yield lambda address, **how: visit({"X-Forwarded-For": address}, **how)
