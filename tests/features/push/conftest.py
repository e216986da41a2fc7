import asyncio
import logging

import pytest

from door.core.accounts.calls import ActiveCall
from tests.support.web.push_service import push_service
from tests.support.web.visitor import visitors


@pytest.fixture
async def service():
    async with push_service() as opened:
        yield opened


@pytest.fixture
def settings(service):
    return service.settings


@pytest.fixture
async def visit(hall, caplog):
    async with visitors(await hall.serve_web()) as make:
        yield make
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@pytest.fixture
async def phone(visit):
    """Pip's, signed in and with no page open."""
    await (visitor := visit()).form("/sign-up")
    return visitor


@pytest.fixture
async def inbox(service, phone):
    return await service.subscribe(phone)


@pytest.fixture
def challenge(hall):
    """Has somebody challenge Pip. Returns the challenger's table."""

    async def challenge(name="Zed", game="dice21", stake=40, best_of=1, whom="Pip"):
        caller = await hall.tables.caller(name)
        pip = ActiveCall(await hall.player(whom), 0)
        return await hall.tables.seat(
            caller, await hall.tables.offer(caller, pip, game, stake, best_of)
        )

    return challenge


@pytest.fixture
def lull():
    """Long enough for the server to send whatever it is going to."""
    return lambda: asyncio.sleep(8)
