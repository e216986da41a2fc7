"""New halls' data folders, made once and copied: the migrations take longer than most tests."""

import shutil

from door.db.opening import open_database
from tests.support.hall import config_in


class ReadyMade:
    def __init__(self, tmp_path_factory):
        self._folders, self._made = tmp_path_factory, {}

    def copy_to(self, folder, settings, now):
        """A hall that was founded with these settings, as the minute of `now` began."""
        key = _, founded = settings, now // 60 * 60
        if key not in self._made:
            config = config_in(self._folders.mktemp("ready-made"), settings)
            open_database(config, create=True, clock=lambda: founded).close()
            self._made[key] = config.data
        shutil.copytree(self._made[key], folder / "data")
