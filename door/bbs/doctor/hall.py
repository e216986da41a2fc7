"""The doctor's look at the settings, the shipped tables and the database."""

import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from door.bbs.doctor.finding import Finding
from door.config import Config
from door.errors import StoreFailure
from door.store.clock.fault import clock_fault
from door.store.db import audit, locks
from door.store.db.connect import database_path, open_database, open_to_read, transaction
from door.sysop.audit import config_faults
from engine import _tables
from engine.games import GAMES

_RESTORE = "Put a backup in its place with `sysop restore`."


def settings_findings(config: Config) -> Iterator[Finding]:
    for fault in config_faults(config):
        yield Finding(fault, "Correct that setting, or empty it.", stops_play=False)
    for node in config.nodes:
        if not Path(node.folder).is_dir():
            yield Finding(
                f"The node on port {node.port} names {node.folder}, which is not a folder.",
                "Set folder under [[nodes]] to where that node writes its drop file.",
                stops_play=False,
            )
    if not any(map(config.offers, GAMES)):
        yield Finding("Every game is closed.", "Change closed_games or games under [hall].")


def table_findings() -> Iterator[Finding]:
    for fault in _tables.faults():
        yield Finding(fault, "Install Dice Hall again, with `pip install --force-reinstall`.")


def has_database(config: Config) -> bool:
    """The first call makes one, or fills an empty file."""
    try:
        return database_path(config).stat().st_size > 0
    except OSError:
        return False


def database_findings(config: Config) -> Iterator[Finding]:
    if not has_database(config):
        if os.path.lexists(path := database_path(config)):
            trouble = f"{path} is empty or out of reach. If empty, the next call starts a new hall."
            yield Finding(trouble, _RESTORE, stops_play=False)
        return
    try:
        with closing(open_to_read(config)) as db, transaction(db, config) as tx:
            if damage := audit.file_faults(tx):
                yield Finding(f"{database_path(config)}: {damage[0]}", _RESTORE)
                return
            if fault := clock_fault(tx):
                yield Finding(fault, "Set the clock, or see `sysop fix-clock`.", stops_play=False)
            is_up_to_date = bool(db.filename)  # an older format is read through a copy
        locks.require_same_files(config)
        if is_up_to_date:  # to open it for writing would upgrade it
            with closing(open_database(config)) as db, transaction(db, config, write=True):
                pass
    except StoreFailure as failure:
        yield Finding(str(failure), f"Put that right. If the file is damaged: {_RESTORE}")
