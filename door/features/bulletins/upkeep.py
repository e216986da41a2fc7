"""Refreshing the bulletins after each of the sysop's acts."""

import time

from door.base.config import Config
from door.db.connect import LOCK_WAIT
from door.features.bulletins.publish import publish
from door.sysop import events


@events.sysop_acted.handler
def _refresh(config: Config) -> None:
    publish(config, time.time(), LOCK_WAIT)
