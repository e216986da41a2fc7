"""The two halls that tests use. A folder, a file or a test may override what they are made from."""

import gc
import logging
import os
from functools import lru_cache
from unittest.mock import patch

import pytest

from engine.solvers import yahtsee
from tests.support.clock import Clock
from tests.support.every_game import register_pig
from tests.support.hall import open_hall
from tests.support.hall_parts.ready_made import ReadyMade
from tests.support.installed import install_hall


def pytest_configure():
    os.environ.pop("DICEHALL_CONFIG", None)  # which may name a real hall
    # Seeded dice bring the same cards again in test after test, and there is memory to spare.
    yahtsee._turn = lru_cache(maxsize=8192)(yahtsee._turn.__wrapped__)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The browser's tests are the longest, so they start first, in one worker's Chromium."""
    items.sort(key=lambda item: "chromium" not in item.fixturenames)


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


@pytest.fixture(autouse=True)
def own_log():
    """A command that is run in this process starts its hall's log."""
    handlers = logging.root.handlers[:]
    yield
    logging.root.handlers[:] = handlers


@pytest.fixture(scope="session")
def ready_made(tmp_path_factory):
    return ReadyMade(tmp_path_factory)


@pytest.fixture
async def hall(request, tmp_path, settings, clock, ready_made):
    # A patch may change what a new hall holds, and another fixture may have brought the data.
    if "monkeypatch" not in request.fixturenames and not (tmp_path / "data").exists():
        ready_made.copy_to(tmp_path, settings, clock.now)
    async with open_hall(tmp_path, settings, clock=clock) as opened:
        yield opened
        # The test is over, and nobody would read them.
        with patch("door.features.bulletins.service._publish"):
            await opened.close()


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
