"""The hall's one time zone. It is stored, so that no process's own can turn the day."""

from door.store.db.tx import Tx


def follow_config(tx: Tx) -> None:
    """A config that names no zone leaves the hall's as it is."""
    wanted = tx.config.hall.timezone
    if wanted and wanted != tx.value("SELECT name FROM time_zone"):
        tx.run("UPDATE time_zone SET name = ?", wanted)


def settle(tx: Tx) -> None:
    """If the hall has no zone yet, it takes this process's for good."""
    if tx.zone is None:
        tx.run("UPDATE time_zone SET name = ?", tx.config.hall.timezone or _local_zone())


def _local_zone() -> str:
    from tzlocal import get_localzone_name

    try:
        return get_localzone_name() or "UTC"
    except (KeyError, OSError, ValueError):  # the machine's settings name none, or disagree
        return "UTC"
