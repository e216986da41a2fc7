"""The two halls that tests use. A folder, a file or a test may override what they are made from."""

import gc
import logging

import pytest

from tests.support.clock import Clock
from tests.support.every_game import register_pig
from tests.support.hall import open_hall
from tests.support.installed import install_hall


def pytest_collection_finish():
    gc.freeze()  # or each full collection would go through every module and test


@pytest.fixture
def settings():
    """The text of `hall`'s config file."""
    return ""


@pytest.fixture
def start_time():
    """None is the real time."""
    return


@pytest.fixture
def clock(start_time):
    return Clock(start_time)


@pytest.fixture
async def hall(tmp_path, settings, clock):
    handlers = logging.root.handlers[:]
    async with open_hall(tmp_path, settings, clock=clock) as opened:
        yield opened
    logging.root.handlers[:] = handlers  # the commands start the hall's own log


@pytest.fixture
async def pip(hall):
    """A caller at `hall`'s menu."""
    return await hall.call()


@pytest.fixture
def pig(monkeypatch):
    """A twelfth game, registered as any other is."""
    register_pig(monkeypatch)


@pytest.fixture
async def installed(tmp_path, start_time):
    async with install_hall(tmp_path, start_time) as opened:
        yield opened
