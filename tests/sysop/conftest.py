import logging
from contextlib import ExitStack, closing

import pytest

from door.config import load_config
from door.store.db import locks
from door.store.store import Store
from tests.support.desk import Clock, Scene


@pytest.fixture
def settings():
    return ""


@pytest.fixture
async def hall(tmp_path, settings):
    file = tmp_path / "config.toml"
    file.write_text(f'[hall]\ndata = "data"\n{settings}')
    config, handlers = load_config(file), logging.root.handlers[:]
    with ExitStack() as cleanup:
        store = cleanup.enter_context(closing(Store(config, Clock())))
        scene = Scene(store, cleanup.enter_context(locks.running(config)), file)
        scene.stop = cleanup.close
        yield scene
    logging.root.handlers[:] = handlers  # the commands start the hall's own log
