"""The doctor's look at the settings, the shipped tables and the database."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from door.base.config import Config
from door.base.errors import StoreFailure
from door.bbs.doctor.finding import Finding
from door.core.clock_fault import clock_fault
from door.db import locks, soundness
from door.db.connect import snapshot, transaction
from door.db.existence import database_path, require_not_lost
from door.db.opening import open_database
from door.features.bulletins.publish import files_left_alone, scores_of_a_new_hall
from door.sysop import roster
from door.sysop.audit.settings import config_faults
from engine import tables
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
    for note in files_left_alone(config, scores_of_a_new_hall(config)):
        yield Finding(note, "Move it, or change folder under [bulletins].", stops_play=False)
    if config.announcements.to:
        from door.features.announcements.sender import address_faults

        for fault in address_faults(config):
            yield Finding(fault, "Correct it, and try `sysop announce`.", stops_play=False)
    if config.server.public_url and not config.how_to_reach_sysop:
        trouble = "A caller who cannot sign in is not told how to reach you."
        yield Finding(trouble, "Set contact under [hall].", stops_play=False)
    if not any(map(config.offers, GAMES)):
        yield Finding("Every game is closed.", "Change closed_games under [hall].")


def table_findings() -> Iterator[Finding]:
    for fault in tables.faults():
        yield Finding(fault, "Install Dice Hall again, with `pip install --force-reinstall`.")


def has_database(config: Config) -> bool:
    try:
        return database_path(config).stat().st_size > 0
    except OSError:
        return False


def has_door_players(config: Config) -> bool:
    """Which shows a board that runs `dicehall door` with no launcher."""
    with suppress(StoreFailure), snapshot(config) as tx:
        tag = config.door.board.casefold()
        return any(player.board.casefold() == tag for player in roster.everyone(tx))
    return False


def database_findings(config: Config) -> Iterator[Finding]:
    if has_database(config):
        yield from _findings_in_database(config)
        return
    try:
        require_not_lost(config)
    except StoreFailure as failure:
        yield Finding(str(failure), _RESTORE)
    else:
        yield Finding(
            f"There is no database at {database_path(config)}, so the next call starts a new hall.",
            "Nothing, if it is new. If it has had players, correct --config or --data, "
            "or restore a backup.",
            stops_play=False,
        )


def _findings_in_database(config: Config) -> Iterator[Finding]:
    try:
        with snapshot(config) as tx:
            if damage := soundness.file_faults(tx):
                yield Finding(f"{database_path(config)}: {damage[0]}", _RESTORE)
                return
            if fault := clock_fault(tx):
                yield Finding(fault, "Set the clock, or see `sysop fix-clock`.", stops_play=False)
            is_up_to_date = bool(tx.db.filename)  # an older format is read through a copy
        locks.require_same_files(config)
        if is_up_to_date:  # to open it for writing would upgrade it
            with closing(open_database(config)) as db, transaction(db, config, write=True):
                pass
    except StoreFailure as failure:
        yield Finding(str(failure), f"Put that right. If the file is damaged: {_RESTORE}")
