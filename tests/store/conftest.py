from contextlib import ExitStack

import pytest

from tests.support.backroom import Backroom


@pytest.fixture
async def room(tmp_path):
    with ExitStack() as cleanup:
        yield Backroom(tmp_path, cleanup)
