"""Everything that touches the world."""

from door import app
from door.base import hooks

hooks.install(app.FEATURES)  # here, so that no program can open a hall without them
