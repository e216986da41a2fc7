import os
import random

import pytest

from tests.support.clock import Clock
from tests.support.league import mosquitto
from tests.support.league.boards import NOON, Board, write_config

USERS = ("attic", "barn", "cellar")


def _require_mosquitto():
    if not mosquitto.INSTALLED:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Needs Mosquitto and openssl.")


@pytest.fixture
def broker(tmp_path):
    _require_mosquitto()
    with mosquitto.Mosquitto(tmp_path / "broker", USERS) as running:
        yield running


@pytest.fixture
def open_broker(tmp_path):
    _require_mosquitto()
    with mosquitto.Mosquitto(tmp_path / "open-broker") as running:
        yield running


@pytest.fixture
def clock():
    return Clock(NOON, stopped=True)


@pytest.fixture
def rng():
    return random.Random(7)


@pytest.fixture
async def join(tmp_path, clock):
    """Opens a board's hall; again with the same folder, it is that hall with new settings."""
    boards = []

    def join(broker, board, /, *, folder=None, clock=clock, **settings):
        file = write_config(tmp_path / (folder or board), board, **(broker.login(board) | settings))
        boards.append(Board(file.parent, clock=clock))
        return boards[-1]

    yield join
    for board in boards:
        board.close_store()
