import logging

import pytest

from tests.support.web.visitor import visitors


@pytest.fixture
async def visit(hall, caplog):
    """Makes a visitor to `hall`'s web port. Nothing that one does may log a fault."""
    async with visitors(await hall.serve_web()) as make:
        yield make
    assert not [each for each in caplog.get_records("call") if each.exc_info]
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]


@pytest.fixture
async def visitor(visit):
    return visit()


@pytest.fixture
async def tab(visitor):
    """Pip, at the menu."""
    return await visitor.come_in()
