"""The copy that the earlier release can restore, which every upgrade leaves."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager

from door.base.config import Config
from door.base.errors import UnsoundBackup
from door.db.backups import copying, folder
from door.db.backups.drafts import drafting
from door.db.connect import db_version, open_as_stored, transaction

log = logging.getLogger(__name__)


@contextmanager
def keeping_a_copy(config: Config) -> Iterator[None]:
    """Inside the upgrade's transaction. One that fails, as it may at every call, leaves no copy."""
    with closing(open_as_stored(config)) as db, transaction(db, config) as old:
        stem = f"before-upgrade-from-format-{db_version(db)}"
        target = folder.dated(folder.default_folder(config), stem, copying.zone_of(old))
        with drafting(config, target) as draft:
            copying.copy(old, draft)
            yield
            try:
                copying.commit_if_sound(config, draft)
            except UnsoundBackup as unsound:  # the hall opens all the same, as it did before
                log.error("%s", unsound)
            else:
                log.info("The hall as it was before this upgrade is kept as %s", target)
