"""The hall's one time zone. It is stored, so that no process's own can turn the day."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones

from door.db.tx import Tx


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
    """One that keeps this process's time all year, since TZ may give rules and no name."""
    year = [time.time() + month * 30 * 86400 for month in range(12)]
    here = list(map(datetime.fromtimestamp, year))
    for name in _candidates():
        with suppress(KeyError, OSError, ValueError):
            there = [datetime.fromtimestamp(at, ZoneInfo(name)).replace(tzinfo=None) for at in year]
            if there == here:
                return name
    return "UTC"


def _candidates() -> Iterator[str]:
    from tzlocal import get_localzone_name

    yield os.environ.get("TZ", "").removeprefix(":").removeprefix("posix/")
    with suppress(KeyError, OSError, ValueError):  # the machine's settings may disagree
        yield get_localzone_name() or "UTC"
    yield from sorted(available_timezones())
