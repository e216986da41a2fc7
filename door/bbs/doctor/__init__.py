"""Finding out whether a caller could play, and what to mend if not."""

from collections.abc import Iterator
from pathlib import Path

from door.base.config import Config
from door.bbs.doctor import hall, launchers, permissions, server
from door.bbs.doctor.finding import Finding
from door.bbs.doctor.trial import trial_findings
from door.db import locks


def examine(config: Config, config_file: Path | None) -> Iterator[tuple[str, list[Finding]]]:
    """What was looked at, and what was found there."""
    doors = launchers.launchers_of(config, config_file)
    yield "Settings", list(hall.settings_findings(config))
    yield "Permissions", list(permissions.findings(config, config_file, doors))
    yield "Tables", list(hall.table_findings())
    yield "Database", (found := list(hall.database_findings(config)))
    can_call = not any(finding.stops_play for finding in found)  # a copy could hide such a fault
    if server.is_configured(config) or not (doors or hall.has_door_players(config)):
        yield from server.examine(config)
    elif not locks.any_running(config):
        yield "Server: it is not running, and the door does not need it", []
    if can_call and not doors:
        yield "Test call", list(trial_findings(config, launchers.bare_door(config_file)))
    for door in doors:
        found = list(launchers.findings(config, door))
        yield f"Launcher {door}", found
        if can_call and not any(finding.stops_play for finding in found):
            yield "Test call", list(trial_findings(config, [str(door)]))
